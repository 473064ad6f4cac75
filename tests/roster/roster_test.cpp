#include <filesystem>
#include <format>
#include <fstream>
#include <map>
#include <sstream>

#include "base/message.hpp"
#include "base/text.hpp"
#include "roster/roster_file.hpp"
#include "roster/text_roster.hpp"
#include "support/catch.hpp"

namespace fieldpost {
namespace {

using Strings = std::vector<std::string>;

std::string read_fixture(const std::string& name) {
  std::ostringstream content;
  content << std::ifstream(FIELDPOST_SOURCE_DIR "/tests/roster/lists/" + name).rdbuf();
  return content.str();
}

// Returns "MODELS|NAME|POINTS|CATEGORY" for each unit, with "|general" for the general.
Strings format_units(const Roster& roster) {
  Strings lines;
  for (const RosterUnit& unit : roster.units) {
    lines.push_back(std::format("{}|{}|{}|{}{}", unit.models, unit.name, unit.points, unit.category,
                                unit.is_general ? "|general" : ""));
  }
  return lines;
}

std::string get_error_key(std::string_view bytes) {
  try {
    parse_roster_file(bytes);
  } catch (const ValidationError& error) {
    return error.what();
  }
  return "";
}

std::string repeat_text(std::string_view text, std::size_t count) {
  std::string result;
  for (std::size_t index = 0; index < count; ++index) result += text;
  return result;
}

std::string transform_lines(std::string_view text, auto transform) {
  std::string result;
  for (const std::string_view line : split_lines(text)) result += transform(line);
  return result;
}

std::string wrap_line(std::string_view line) {
  constexpr std::size_t width = 72;
  std::string result;
  while (line.size() > width) {
    const std::size_t space = line.rfind(' ', width);
    result.append(line.substr(0, space)).push_back('\n');
    line.remove_prefix(space + 1);
  }
  return result.append(line) + "\n";
}

struct ExpectedRoster {
  std::string file;
  RosterFormat format;
  std::string faction;
  Strings units;
};

const Strings battlescribe_units = {"1|Prism Seer|102|HQ|general", "10|Shard Guard|105|Troops",
                                    "5|Shard Guard|50|Troops", "1|Mirror Barge|160|Heavy Support",
                                    "5|Briar Wings|125|Fast Attack"};

const std::vector<ExpectedRoster> expected_rosters = {
    {"battlescribe.ros", RosterFormat::battlescribe, "Glass Court", battlescribe_units},
    {"battlescribe.rosz", RosterFormat::battlescribe, "Glass Court", battlescribe_units},
    {"new-recruit.json",
     RosterFormat::new_recruit_json,
     "Deep Holds",
     {"1|Forge Thane|85|Character|general", "10|Delvers|100|Battleline", "10|Delvers|100|Battleline",
      "3|Seam Runners|80|Mounted", "1|Bore Engine|225|Vehicle"}},
    {"app.txt",
     RosterFormat::warhammer_app,
     "Cinder Legion",
     {"1|Marshal Orrin, the Unbowed|115|CHARACTERS|general", "10|Cinder Guard|180|BATTLELINE",
      "5|Cinder Guard|95|BATTLELINE", "1|Slag Hauler|85|DEDICATED TRANSPORTS", "3|Spark Bikers|80|OTHER DATASHEETS",
      "5|Kiln Wardens|200|OTHER DATASHEETS", "1|Furnace Tank|240|OTHER DATASHEETS"}},
    {"tournament.txt",
     RosterFormat::new_recruit_tournament,
     "Tide Swarm",
     {"1|Brine Mother|140|Character|general", "20|Skitterlings|130|", "10|Skitterlings|70|", "3|Reef Brutes|110|",
      "1|Trench Crawler|170|"}},
    {"new-recruit.txt",
     RosterFormat::new_recruit_text,
     "Lantern Order",
     {"1|Abbess Ilse|90|Character|general", "10|Wick Sisters|115|Battleline", "10|Wick Sisters|100|Battleline",
      "3|Dawn Riders|80|Mounted", "1|Beacon Engine|180|Vehicle"}},
    {"old-world.txt",
     RosterFormat::old_world_builder,
     "Marsh Kingdoms",
     {"1|Reed Baron|150|Characters|general", "1|Bog Seer|110|Characters", "24|Fen Spears|244|Core Units",
      "17|Fen Bows|170|Core Units", "5|Heron Knights|205|Special Units", "1|Peat Trebuchet|125|Rare Units"}},
    {"old-world-short.txt",
     RosterFormat::old_world_builder,
     "Marsh Kingdoms",
     {"1|Maud, the Drowned Queen|150||general", "24|Fen Spears|244|", "17|Fen Bows|170|", "1|Peat Trebuchet|125|"}},
    {"mesbg.txt",
     RosterFormat::mesbg_builder,
     "Wardens of the Ford",
     {"1|Aldric, Warden of the Ford|120|Warband 1|general", "12|Ford Spearman|108|Warband 1",
      "1|Ford Captain|56|Warband 2", "6|Ford Archer|54|Warband 2"}},
    {"typed.txt",
     RosterFormat::plain_text,
     "",
     {"1|Rust Lord|95|hq", "7|Blight Marines|140|troops", "10|Rot Walkers|60|troops", "3|Carrion Bikes|80|fast",
      "1|Bile Tank|145|heavy"}}};

void check_roster(const Roster& roster, const ExpectedRoster& expected) {
  CHECK(roster.format == expected.format);
  CHECK(roster.faction == expected.faction);
  CHECK(format_units(roster) == expected.units);
  CHECK(roster.stated_points == roster.get_points());
  CHECK(roster.unread_lines.empty());
}

TEST_CASE("each format gives its units, faction and stated total") {
  for (const ExpectedRoster& expected : expected_rosters) {
    INFO(expected.file);
    check_roster(parse_roster_file(read_fixture(expected.file)), expected);
  }
}

TEST_CASE("a text list gives the same units after a mail client has changed it") {
  for (const ExpectedRoster& expected : expected_rosters) {
    if (!expected.file.ends_with(".txt")) continue;
    const std::string text = read_fixture(expected.file);
    const std::map<std::string, std::string> variants = {
        {"wrapped", transform_lines(text, wrap_line)},
        {"unindented", transform_lines(text, [](auto line) { return std::string(trim(line)) + "\r\n"; })},
        {"paragraphs", transform_lines(text, [](auto line) { return std::string(line) + "\n\n"; })},
        {"quoted", transform_lines(text, [](auto line) { return "> " + std::string(line) + "\n"; })},
        {"greetings", "Hi Sam,\n\nHere is my 1000 points list. I left out the tank (150 points).\n\n" + text +
                          "\nThanks, I dropped a squad (90 points)\nAna\n-- \nTel - 555\n"}};
    for (const auto& [name, variant] : variants) {
      INFO(expected.file << ", " << name);
      check_roster(parse_roster_file(variant), expected);
    }
  }
}

TEST_CASE("a BattleScribe roster gives names, wounds, allies and assumed model counts") {
  const Roster roster = parse_roster_file(read_fixture("battlescribe.ros"));
  CHECK(roster.units[0].custom_name == "Ysolde");
  CHECK(roster.units[0].wounds == 4);
  CHECK(roster.units[0].keywords == Strings{"Character", "Infantry"});
  CHECK_FALSE(roster.units[0].is_model_count_assumed);
  CHECK(roster.units[3].is_model_count_assumed);
  CHECK(roster.units[4].faction == "Thorn Kin");
  CHECK(parse_roster_file(read_fixture("new-recruit.json")).units[0].wounds == 5);
}

TEST_CASE("a typed line has its fields in any order and notation") {
  for (const char* line : {"7 Blight Marines - troops - 140pts", "7x Blight Marines, troops, 140 points",
                           "troops: Blight Marines x7 – 140 pts.", "- Blight Marines (7) (troops) [140pts]",
                           "1. 7 Blight Marines troops 140pts", "140pts - 7 Blight Marines - troops",
                           "7 Blight Marines - troops - 20pts each", "Blight Marines\t7\ttroops\t140 pts",
                           "troops (140 pts)\n7 Blight Marines (140\npts)"}) {
    INFO(line);
    CHECK(format_units(parse_roster_file(line)) == Strings{"7|Blight Marines|140|troops"});
  }
}

TEST_CASE("a typed title is not a unit, and an expensive first unit is not a title") {
  const Roster titled = parse_roster_file("Rust Host (300 pts)\n\nLord - 100\n20 Walkers - 120\nTank - 80");
  CHECK(titled.title == "Rust Host");
  CHECK(titled.get_points() == 300);
  CHECK(parse_roster_file("Titan - 400pts\n10 Guard - 200pts\n10 Guard - 200pts").get_points() == 800);
}

TEST_CASE("a line that resembles a unit is counted or reported") {
  const Roster roster =
      parse_roster_file("Lord - 100pts\n + axe 10pts\n5 Brutes - elite\n2 x 10 Walkers - 170pts\nTank - 80pts");
  CHECK(roster.get_points() == 180);
  CHECK(roster.unread_lines.size() == 3);
  CHECK(parse_roster_file("Lord - 100pts\n + axe 10pts\nTank - 80pts\nTotal 190").units[0].points == 110);
}

TEST_CASE("a truncated export keeps its stated total") {
  const std::string text = read_fixture("app.txt");
  const Roster roster = parse_roster_file(text.substr(0, text.find("Furnace Tank")));
  CHECK(roster.stated_points == 995);
  CHECK(roster.get_points() == 755);
}

TEST_CASE("pasted JSON occupies only its own lines") {
  const Roster roster = parse_pasted_roster("Hi,\n" + read_fixture("new-recruit.json") + "ready\n");
  CHECK(roster.first_line == 2);
  CHECK(roster.last_line == 9);
}

TEST_CASE("sentences and quoted mail hold no list") {
  CHECK(parse_roster_text("I will send it on March 15\nIt is 1000 points.\nRoom 101").units.empty());
  CHECK(parse_roster_text("ready\n> 7 Blight Marines - troops - 140pts").units.empty());
}

TEST_CASE("input that is damaged or exceeds a limit is rejected with its cause") {
  CHECK(get_error_key("") == "roster-no-units");
  CHECK(get_error_key("%PDF-1.7") == "roster-unknown-format");
  CHECK(get_error_key("<html><br></html>") == "roster-unknown-format");
  CHECK(get_error_key(R"({"core": []})") == "roster-unknown-format");
  CHECK(get_error_key(read_fixture("battlescribe.rosz").substr(0, 300)) == "roster-damaged-zip");
  CHECK(get_error_key(read_fixture("battlescribe.ros").substr(0, 900)) == "roster-syntax");
  CHECK(get_error_key(read_fixture("new-recruit.json").substr(0, 300)) == "roster-syntax");
  CHECK(get_error_key(R"(<roster><costs><cost name="pts" value="nan"/></costs></roster>)") == "roster-bad-number");
  CHECK(get_error_key(read_fixture("oversized.rosz")) == "roster-too-large");
  CHECK(get_error_key(repeat_text("<roster>", 65) + repeat_text("</roster>", 65)) == "roster-too-deep");
  CHECK(get_error_key(repeat_text(R"({"a":)", 65)) == "roster-too-deep");
  CHECK(get_error_key(repeat_text("5 Guard - 10pts\n", 500)).empty());
  CHECK(get_error_key(repeat_text("5 Guard - 10pts\n", 501)) == "roster-too-many-units");
  CHECK(get_error_key(repeat_text("\n", 10'001)) == "roster-text-too-long");
  CHECK(get_error_key("10001 Guard - 10pts") == "roster-too-many-models");
  CHECK(get_error_key("5 Guard - 99999999999999999999pts") == "roster-too-many-points");
}

}  // namespace
}  // namespace fieldpost
