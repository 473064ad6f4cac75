#include <algorithm>
#include <format>
#include <fstream>
#include <ranges>
#include <sstream>

#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/daemon_fixture.hpp"
#include "support/workbook_writer.hpp"

namespace fieldpost::test {
namespace {

using Strings = std::vector<std::string>;

const std::string list_directory = FIELDPOST_SOURCE_DIR "/tests/roster/lists/";

std::string read_file(const std::string& path) {
  std::ostringstream content;
  content << std::ifstream(path).rdbuf();
  return content.str();
}

std::string read_list(const std::string& name) { return read_file(list_directory + name); }

void deliver_attachment(DaemonFixture& fixture, const SentMail& invitation, const std::string& text,
                        const std::string& name, const std::string& bytes) {
  std::string encoded;
  for (const unsigned char byte : bytes) encoded += std::format("={:02X}=\n", byte);
  fixture.deliver_mail(std::format(
      "From: {}\nTo: {}\nSubject: My list\nMIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=part\n\n"
      "--part\nContent-Type: text/plain\n\n{}\n--part\nContent-Type: application/octet-stream\n"
      "Content-Disposition: attachment; filename=\"{}\"\nContent-Transfer-Encoding: quoted-printable\n\n{}\n--part--\n",
      invitation.get_address("To"), invitation.get_address("Reply-To"), text, name, encoded));
}

// Returns "NAME|TYPE|SLOT|MODELS|POINTS" for each of `forces`.
Strings format_forces(const Value& forces) {
  Strings lines;
  for (const Value& force : forces.get_items()) {
    lines.push_back(std::format("{}|{}|{}|{}|{}", force["name"].get_text(), force["type"].get_text(),
                                force["slot"].get_text(), force["models"].get_text(), force["points"].get_text()));
  }
  return lines;
}

// A game in which Ana and Ben have yet to send their lists.
struct ListFixture : DaemonFixture {
  ListFixture() {
    start_game(R"(
map: {hexes: {columns: 8, rows: 8}}
players:
  - {name: Ana, email: ana@example.org, start: B2}
  - {name: Ben, email: ben@example.org, start: G7})");
    invitations = serve_once();
  }

  SentMail send_text(const std::string& text) {
    deliver_reply(get_single_mail(invitations, "ana", "invitation"), text);
    return get_single_mail(serve_once(), "ana");
  }

  Strings get_lines() const {
    return get_view("Ana")["first_list"]["lines"].get_items() | std::views::transform(&Value::get_text) |
           std::ranges::to<Strings>();
  }
  bool is_submitted() const { return get_view("Ana")["first_list"]["lodged"].get_text() == "true"; }

  Mails invitations;
};

TEST_CASE("roster prints a list as JSON, and names the file that it cannot read") {
  const DaemonFixture fixture;
  const Value roster = fixture.run_json({"roster", list_directory + "typed.txt"});
  CHECK(roster["points"].get_text() == "520");
  const Value& unit = find_item(roster["units"], "name", "Blight Marines");
  CHECK(unit["models"].get_text() + unit["category"].get_text() + unit["points"].get_text() == "7troops140");
  CHECK_THROWS_WITH(fixture.run_checked({"roster", list_directory + "oversized.rosz"}),
                    Catch::Contains("oversized.rosz: An army list can be at most 8 MB"));
}

TEST_CASE("an assumption withholds ready, and a partial enlist corrects it") {
  ListFixture fixture;
  const SentMail receipt = fixture.send_text(read_list("typed.txt") + "Total: 600\nGore Fiend - heavy - 80pts\nready");
  CHECK(receipt.contains_text("» enlist Gore Fiend type vehicle"));
  CHECK(receipt.contains_text("was left out"));
  CHECK_FALSE(fixture.is_submitted());
  fixture.send_text("enlist gore fiend type foot points 90\nready");
  CHECK(std::ranges::contains(fixture.get_lines(), "enlist Gore Fiend type foot slot heavy models 1 points 90"));
  CHECK(fixture.is_submitted());
}

TEST_CASE("a truncated list withholds ready, and the whole list then replaces it") {
  ListFixture fixture;
  const std::string list = read_list("app.txt");
  const SentMail receipt = fixture.send_text(list.substr(0, list.find("Furnace Tank")) + "ready");
  CHECK(receipt.contains_text("total as 995 points, but its units add up to 755"));
  CHECK_FALSE(fixture.is_submitted());
  fixture.send_text(list + "\nenlist Kiln Wardens at C2\nready");
  CHECK(fixture.get_lines().size() == 7);
  CHECK(
      std::ranges::contains(fixture.get_lines(), "enlist Kiln Wardens at C2 type foot slot elite models 5 points 200"));
  CHECK(fixture.is_submitted());

  fixture.send_text(read_list("tournament.txt"));
  CHECK(fixture.get_lines().size() == 5);
  fixture.send_text("5 Mud Scouts - fast - 70pts\nTotal: 690 pts");
  CHECK(fixture.get_lines().size() == 6);
  fixture.send_text("Silt Riders (60 points)\n  • 1x Rider Sergeant\n    • 1x Lance");
  CHECK(fixture.get_lines().size() == 7);
}

TEST_CASE("a damaged attachment or a message about points leaves the list as it was") {
  ListFixture fixture;
  fixture.send_text(read_list("typed.txt"));
  const Strings lines = fixture.get_lines();
  deliver_attachment(fixture, get_single_mail(fixture.invitations, "ana", "invitation"), "ready", "army.rosz",
                     read_list("battlescribe.rosz").substr(0, 300));
  CHECK(get_single_mail(fixture.serve_once(), "ana").contains_text("army.rosz was not read"));
  CHECK_FALSE(fixture.is_submitted());
  fixture.send_text("Thanks! I have 30 points left over.\n\ntell Ben: these are good:\n5 Brutes - elite - 90pts");
  CHECK(fixture.send_text("ask Is Ben's list legal?\n\n" + read_list("app.txt")).contains_text("not taken as yours"));
  CHECK(fixture.get_lines() == lines);
}

TEST_CASE("a setup and a sheet name list files, and a campaign without list_import has the built-in rules") {
  const DaemonFixture fixture;
  fixture.write_temp_file("ana.rosz", read_list("battlescribe.rosz"));
  fixture.write_temp_file("ben.json", read_list("new-recruit.json"));
  const Strings expected = {"Forge Thane|foot|hq|1|85", "Delvers 1|foot|troops|10|100", "Delvers 2|foot|troops|10|100",
                            "Seam Runners|bike|fast|3|80", "Bore Engine|vehicle|heavy|1|225"};
  const std::string setup = R"(
rules: {list_import: []}
map: {hexes: {columns: 8, rows: 8}}
players:
  - {name: Ana, email: ana@example.org, start: B2, list: ana.rosz}
  - {name: Ben, email: ben@example.org, start: G7, list: )";
  fixture.start_game(setup + "ben.json}");
  CHECK(format_forces(fixture.get_view("Ben")["forces"]) == expected);
  CHECK(fixture.get_view("Ben")["faction"].get_text() == "Deep Holds");
  CHECK_THROWS_WITH(fixture.start_game(setup + "bne.json}", "summer"),
                    Catch::Contains(":6: The list of Ben: There is no file"));

  const std::string sheet = fixture.write_temp_file(
      "players.csv", "Player,Email,List\nZoë,zoe@example.org,ana.rosz\nRaj,raj@example.org,ben.json\n");
  fixture.run_checked({"new", "autumn", "--campaign", "hex-war", "--players", sheet});
  CHECK(format_forces(fixture.get_view("Raj", "autumn")["forces"]) == expected);
}

TEST_CASE("an Old World list becomes a banner") {
  DaemonFixture fixture;
  const std::string setup = fixture.write_temp_file("banners.yaml", R"(
map:
  places:
    - {name: Fen, x: 100, y: 100, borders: [Crag], picks: {character: 3, special: 1, rare: 1, war-machine: 1}}
    - {name: Crag, x: 300, y: 100, picks: {character: 3, special: 1, rare: 1, war-machine: 1}}
players:
  - {name: Ana, email: ana@example.org, capital: Fen, start: Fen}
  - {name: Ben, email: ben@example.org, capital: Crag, start: Crag, list: ben.txt})");
  fixture.write_temp_file("ben.txt", read_list("old-world.txt"));
  fixture.run_checked({"new", "spring", "--campaign", "banners", "--setup", setup});
  const SentMail invitation = get_single_mail(fixture.serve_once(), "ana", "invitation");
  fixture.deliver_reply(invitation, read_list("old-world.txt") + "enlist Reed Baron type hero\nready");
  fixture.serve_once();
  for (const char* player : {"Ana", "Ben"}) {
    CHECK(format_forces(fixture.get_view(player)["forces"].get_items().at(0)["units"]) ==
          Strings{"Reed Baron|hero|core|1|150", "Bog Seer|wizard-2|core|1|110", "Fen Spears|troops|core|24|244",
                  "Fen Bows|troops|core|17|170", "Heron Knights|troops|special|5|205",
                  "Peat Trebuchet|war-machine|rare|1|125"});
  }
}

TEST_CASE("six players start from a form's workbook, a JPEG and lists mailed in six formats") {
  DaemonFixture fixture;
  const std::vector<std::array<std::string, 4>> players = {
      {"Ana", "B2", "battlescribe.rosz", "542"}, {"Ben", "G2", "new-recruit.json", "590"},
      {"Cleo", "B5", "app.txt", "995"},          {"Dev", "G5", "tournament.txt", "620"},
      {"Eve", "B8", "new-recruit.txt", "565"},   {"Finn", "G8", "typed.txt", "520"}};
  std::vector<Strings> rows = {{"Timestamp", "What is your name?", "Your email address", "Start"}};
  for (const auto& [name, start, file, points] : players)
    rows.push_back({"2030-01-02 09:00", name, fold_case(name) + "@example.org", start});
  fixture.write_temp_file("map.jpg", read_file(FIELDPOST_SOURCE_DIR "/tests/map_image/images/orientation-6.jpg"));
  fixture.run_checked({"new", "spring", "--campaign", "hex-war", "--setup",
                       fixture.write_temp_file("map.yaml", "map: {hexes: {columns: 8, rows: 9}, picture: map.jpg}"),
                       "--players", fixture.write_temp_file("form.xlsx", make_xlsx(rows))});

  const Mails invitations = fixture.serve_once();
  for (const auto& [name, start, file, points] : players) {
    const SentMail invitation = get_single_mail(invitations, fold_case(name), "invitation");
    if (file.ends_with(".txt")) {
      fixture.deliver_reply(invitation,
                            "Hi,\n\nHere is my list.\n\n" + read_list(file) + "\nready\n\nCheers,\n" + name);
    } else {
      deliver_attachment(fixture, invitation, "ready", file, read_list(file));
    }
  }
  const Mails mails = fixture.serve_once();
  for (const auto& [name, start, file, points] : players) {
    INFO(name);
    CHECK(get_single_mail(mails, fold_case(name), "receipt").contains_text("which is its own total"));
    const Value view = fixture.get_view(name);
    std::int64_t total = 0;
    for (const Value& force : view["forces"].get_items()) total += parse_number(force["points"].get_text()).value();
    CHECK(std::to_string(total) == points);
  }
  CHECK(format_forces(fixture.get_view("Cleo")["forces"]) ==
        Strings{"Marshal Orrin, the Unbowed|foot|hq|1|115", "Cinder Guard 1|foot|troops|10|180",
                "Cinder Guard 2|foot|troops|5|95", "Slag Hauler|vehicle|fast|1|85", "Spark Bikers|bike|fast|3|80",
                "Kiln Wardens|foot|elite|5|200", "Furnace Tank|vehicle|heavy|1|240"});

  fixture.deliver_reply(get_single_mail(mails, "cleo", "report"),
                        "move Marshal Orrin, the Unbowed, Cinder Guard 2 to B4 style advance");
  fixture.serve_once();
  fixture.advance_to_deadline();
  fixture.serve_once();
  const Value forces = fixture.get_view("Cleo")["forces"];
  CHECK(find_item(forces, "name", "Marshal Orrin, the Unbowed")["at"].get_text() == "B4");
  CHECK(find_item(forces, "name", "Cinder Guard 1")["at"].get_text() == "B5");
  CHECK(find_item(forces, "name", "Cinder Guard 2")["at"].get_text() == "B4");
}

}  // namespace
}  // namespace fieldpost::test
