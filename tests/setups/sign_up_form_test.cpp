#include "base/yaml.hpp"
#include "daemon/game_service/new_game.hpp"
#include "daemon/setup/player_sheet.hpp"
#include "support/catch.hpp"
#include "support/daemon_fixture.hpp"
#include "support/workbook_writer.hpp"

namespace fieldpost::test {
namespace {

Value parse_form(const std::string& bytes) {
  static const auto campaign = [] {
    const CampaignFiles files = open_campaign("hex-war");
    return load_setup_campaign(files, read_setup_file(files, std::nullopt), "");
  }();
  return PlayerSheet(*campaign, "form.csv", bytes, {"Orks"}).get_players();
}

// Returns the cell and the key of the error, as in "C1 sheet-column-unclear".
std::string get_form_error(const std::string& bytes) {
  try {
    parse_form(bytes);
    return "";
  } catch (const ValidationError& error) {
    const Value& cell = error.diagnostics.front().cause.arguments;
    return cell["column"].get_text() + cell["row"].get_text() + " " + cell["why"]["$note"].get_text();
  }
}

TEST_CASE("a form's export gives the same players whatever its questions") {
  const Value expected = read_yaml(R"(
- {name: Zoë Vale, email: z@example.org, faction: Orks}
- {name: Raj Patel, email: r@example.org, faction: Eldar})");
  for (const char* form :
       {"Timestamp,What is your first name?,Last name,Where should we email your reports?,Which army will you play?,"
        "Second choice of faction,What is your army called?,Have you played this faction much?\n"
        "1/2/2030 9:00:00,Zoë,Vale,z@example.org,Orks,Tau,Da Boyz,No\n"
        "1/2/2030 9:05:00,Raj Patel,Patel,r@example.org,Eldar,Orks,Host,Yes\n",
        "ID,Start time,Completion time,Email,Name,Your name,May we email you?,Your e-mail address,Faction\n"
        "1,47000.1,47000.2,anonymous,,Zoë Vale,Yes,z@example.org,Orks\n"
        "2,47001.1,47001.2,anonymous,,Raj Patel,Yes,r@example.org,Eldar\n",
        "Timestamp,Username,What should we call you?,Army,Army name\n"
        "2030/01/02 9:00:00 AM GMT,z@example.org,Zoë Vale,Orks,Da Boyz\n"
        "2030/01/02 9:05:00 AM GMT,r@example.org,Raj Patel,Eldar,Host\n",
        "Surname,Name,Address,Email,Faction,Email address\n"
        "Vale,Zoë,1 High St,z@example.org,Orks,z@example.org\nPatel,Raj,2 Low "
        "St,r@example.org,Eldar,r@example.org\n"}) {
    INFO(form);
    CHECK(parse_form(form) == expected);
  }
}

TEST_CASE("a person's latest response replaces the earlier, in whichever order the rows are") {
  const auto make_form = [](const std::string& first_time, const std::string& second_time) {
    return "Timestamp,Name,Email,Faction,Start\n" + first_time + ",Zoë,z@example.org,Orks,A1\n" + second_time +
           ",Zoë Vale,Z@example.org,Tau,\n,Raj,r@example.org\n";
  };
  const auto get_faction = [&](const std::string& first_time, const std::string& second_time) {
    const Value players = parse_form(make_form(first_time, second_time));
    REQUIRE(players.get_items().size() == 2);
    CHECK(players.get_items()[0]["start"].get_text() == "A1");
    return players.get_items()[0]["faction"].get_text();
  };
  CHECK(get_faction("05/01/2030 10:00", "04/02/2030 10:00") == "Tau");
  CHECK(get_faction("13/02/2030 10:00", "14/01/2030 10:00") == "Orks");
  CHECK(get_faction("1/2/2030 1:00:00 PM", "1/2/2030 12:30:00 PM") == "Orks");
  CHECK(get_faction("47000.75", "47000.5") == "Orks");
  CHECK(get_faction("Monday", "Tuesday") == "Tau");
  CHECK(get_form_error(make_form("05/01/2030", "04/02/2030") + "01/01/2030,Al,a@example.org\n") ==
        "A3 sheet-timestamp-ambiguous");
}

TEST_CASE("a column that matters and cannot be assigned stops the sheet, with its cell") {
  const std::string rows = "\nZoë,z@example.org,Orks,B2\nRaj,r@example.org,Tau,C3\n";
  CHECK(get_form_error("Name,Email,What are you bringing?,Start" + rows) == "C1 sheet-column-unclear");
  CHECK(get_form_error("Name,Email,# What are you bringing?,Start" + rows).empty());
  CHECK(get_form_error("Name,Email,Faction,Pick a spot" + rows) == "D1 sheet-column-unclear");
  CHECK(get_form_error("Name,Email,Which army?,Which faction?" + rows) == "D1 sheet-questions-compete");
  CHECK(get_form_error("Player,Unit,How many wounds?\nZoë,Hale,3\nRaj,Boss,2\n") == "C1 sheet-column-unclear");
  CHECK(get_form_error("Timestamp,Name,Treasury\n1,Zoë,5\n2,Raj,\nTotal,,5\n") == "B4 sheet-response-nameless");
  CHECK(get_form_error("Timestamp,Name,Email\n1,Dave,d@example.org\n2,Dave,e@example.org\n") == "C3 sheet-namesakes");
}

TEST_CASE("a game starts from a form's workbook and an imported map, and a hex's name works in orders") {
  const DaemonFixture fixture;
  const std::string map_file = fixture.write_temp_file("isle.tmx", R"(
<map orientation="hexagonal" staggeraxis="y" width="3" height="2" tilewidth="32" tileheight="32" hexsidelength="16">
<tileset firstgid="1"><tile id="0" type="Ocean"/></tileset><layer><data encoding="csv">0,0,0,0,0,1</data></layer>
<objectgroup><object name="Hive Primus" type="City" x="32" y="40"/></objectgroup></map>)");
  fixture.run_checked({"map", "import", map_file, "--campaign", "hex-war", "--output", map_file + ".yaml"});
  const std::string sheet = fixture.write_temp_file(
      "form.xlsx",
      make_xlsx({{"First name", "Last name", "Email", "Unit", "At", "Type", "Slot", "Models", "Cost", "Traits"},
                 {"Zoë", "Vale", "z@example.org", "Hale", "B1", "foot", "hq", "1", "100", "character, general"},
                 {"", "", "", "First", "B1", "foot", "troops", "10", "15"},
                 {"", "", "", "Second", "B1", "foot", "troops", "10", "15"},
                 {"Raj", "Patel", "r@example.org", "Boss", "C1", "foot", "hq", "1", "100", "character, general"},
                 {"", "", "", "Mob", "C1", "foot", "troops", "10", "15"},
                 {"", "", "", "Lads", "C1", "foot", "troops", "10", "15"}}));
  fixture.run_checked({"new", "spring", "--campaign", "hex-war", "--setup", map_file + ".yaml", "--players", sheet});
  fixture.run_checked({"orders", "spring", "--as", "Zoë Vale"},
                      "move First to hive primus style advance\nmove Second to A2 style advance");
  CHECK(fixture.run_command({"orders", "spring", "--as", "Raj Patel"}, "move Mob to C2 style advance").status == 1);
  fixture.run_checked({"referee", "spring"}, "run");
  const Value view = fixture.get_view("Zoë Vale");
  CHECK(view["forces"].get_items().at(1)["at"].get_text() == "Hive Primus");
  CHECK(view["forces"].get_items().at(2)["at"].get_text() == "Hive Primus");
}

}  // namespace
}  // namespace fieldpost::test
