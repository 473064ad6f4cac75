#include "daemon/setup/player_sheet.hpp"

#include "base/yaml.hpp"
#include "daemon/game_service/new_game.hpp"
#include "daemon/setup/positions.hpp"
#include "support/catch.hpp"
#include "support/daemon_fixture.hpp"

namespace fieldpost::test {
namespace {

std::shared_ptr<const Campaign> load_builtin_campaign(const std::string& name) {
  const CampaignFiles files = open_campaign(name);
  return load_setup_campaign(files, read_setup_file(files, std::nullopt), "");
}

Value parse_players(const std::string& bytes, const std::string& campaign = "hex-war") {
  return PlayerSheet(*load_builtin_campaign(campaign), "club.csv", bytes).get_players();
}

TEST_CASE("a sheet parses identically in every encoding and dialect") {
  const Value expected = read_yaml(R"(
- name: Zoe
  email: z@example.org
  treasury: "1500"
  forces: [{name: 'The "Old" Guard', models: "5", traits: [scout, champion]}, {name: Mule, models: "1"}]
- {name: Raj, email: r@example.org})");
  const std::string plain_csv =
      "Player,Email,Treasury,Force,Models,Traits\n"
      "Zoe,z@example.org,\"1,500\",\"The \"\"Old\"\" Guard\",5,\"scout, champion\"\n"
      ",,,Mule,1,\nRaj,r@example.org\n";
  std::string utf16 = "\xFF\xFE";
  for (const char character : plain_csv) utf16 += {character, '\0'};
  const std::vector<std::string> sheets{
      plain_csv, "\xEF\xBB\xBF" + plain_csv, utf16,
      "sep=;\r\nSpring, 2030: players;;\r\n;;\r\n"
      "NAME;E-mail address;Treasury (points);Unit;Modles;Traits;Notes\r\n"
      "Zoe;z@example.org;1.500;The \"Old\" Guard;5,00;\"scout\nchampion\";paid\r\n;;;;;;\r\n"
      "zoe;Z@example.org;1 500;Mule;1;;\r\nRaj;r@example.org;;;;;",
      "\tplayer\temail\ttreasury\tarmy\tqty\ttraits\r"
      "1\t Zoe \tz@example.org\t1'500\tThe \"Old\" Guard\t5.0\tscout; champion\r\r"
      "2\tRaj\tr@example.org\r3\tZoe\t\t\tMule\t1\r"};
  for (const std::string& sheet : sheets) {
    INFO(sheet);
    CHECK(parse_players(sheet) == expected);
  }
}

TEST_CASE("a club's sign-up sheet gives players, and no forces") {
  const Value expected = read_yaml(R"(
- {name: Zoe, email: z@example.org, faction: Orks, start: A1}
- {name: Raj, email: r@example.org, faction: Elves, start: H6})");
  for (const std::string headings :
       {"Timestamp,Your name,Your email address,Army,Hex", "Club,First name,Email,Army,Start"}) {
    CHECK(parse_players(headings + "\nx,Zoe,Zoe <z@example.org>,Orks,A1\n"
                                   "y,Raj,r@example.org,Elves,H6\n") == expected);
  }
  // This campaign has no starts.
  CHECK(parse_players("Name,Army,At\nZoe,Host,A1\nRaj\n", "realms") ==
        read_yaml("[{name: Zoe, forces: [{name: Host, at: A1}]}, {name: Raj}]"));
}

TEST_CASE("units join the force above them, and cells are converted to their keys' types") {
  CHECK(parse_players("Player,Banner,At,Unit,Cost\nZoe,Host,Ash,Spears,10\n,,,Bows,12\n"
                      ",Guard,Elm,Axes,9\n,Host,,Horse,20\nRaj,,,,\n",
                      "banners") == read_yaml(R"(
- name: Zoe
  forces:
    - {name: Host, at: Ash, units: [{name: Spears, cost: 10}, {name: Bows, cost: 12}, {name: Horse, cost: 20}]}
    - {name: Guard, at: Elm, units: [{name: Axes, cost: 9}]}
- name: Raj)"));
}

TEST_CASE("players take over positions in order, by team, or by name") {
  const Value setup = read_yaml(R"(
map: {hexes: {columns: 4, rows: 4}, details: {A1: {lord: Ana}, A2: {lord: Ben}}}
players:
  - {name: Ana, email: a@example.org, team: East, forces: [{name: Hawks, at: A1}]}
  - {name: Ben, team: East, start: A2}
  - {name: Cleo, team: West, start: D4})");
  const auto assign_players = [&](const std::string& sheet) {
    std::vector<Message> warnings;
    return replace_players(Tables(), setup, parse_players(sheet).get_items(), warnings);
  };
  const Value ordered_setup = assign_players("Player,Force\nBen\nRaj,Owls\n");
  CHECK(ordered_setup["players"] == read_yaml(R"(
- {name: Ben, team: East, forces: [{name: Hawks, at: A1}]}
- {name: Raj, forces: [{name: Owls, at: D4}], team: West})"));
  CHECK(ordered_setup["map"]["details"] == read_yaml("{A1: {lord: Ben}, A2: {}}"));
  CHECK(assign_players("Player,Side\nZoe,west\nRaj,East\n")["players"].get_items().at(0)["start"].get_text() == "D4");
  CHECK(assign_players("Player\nCleo\nAna\n")["players"].get_items().at(1)["email"].get_text() == "a@example.org");
}

TEST_CASE("a player without a faction gets the position's only with its forces, and is reported") {
  const Value setup = read_yaml(R"(
map: {hexes: {columns: 4, rows: 4}}
players:
  - {name: Ana, faction: Chaos, start: A1}
  - {name: Ben, faction: Orks, forces: [{name: Mob, at: D4}]}
  - {name: Cleo, faction: Eldar, forces: [{name: Host, at: A4}]}
  - {name: Dev, faction: Tau, start: D1})");
  std::vector<Message> warnings;
  const Value sheet = parse_players("Player,Race,Force\nZoe\nRaj\nMia,,Owls\nAl,Necrons\n");
  const Value assigned_setup = replace_players(Tables(), setup, sheet.get_items(), warnings);
  std::vector<std::string> factions;
  for (const Value& player : assigned_setup["players"].get_items()) factions.push_back(player["faction"].get_text());
  CHECK(factions == std::vector<std::string>{"", "Orks", "", "Necrons"});
  std::vector<std::string> reported_names;
  for (const Message& warning : warnings) reported_names.push_back(warning.arguments["name"].get_text());
  CHECK(reported_names == std::vector<std::string>{"Zoe", "Raj", "Mia"});
  CHECK(parse_players("Player,Which faction will you play?\nZoe,Necrons\nRaj,Orks\n")
            .get_items()
            .front()["faction"]
            .get_text() == "Necrons");
}

TEST_CASE("the sample sheet starts a game, and an error in it is reported with its cell") {
  const DaemonFixture fixture;
  const std::string sample_csv = read_file(FIELDPOST_SOURCE_DIR "/campaigns/hex-war/players.csv");
  const auto start_game_with = [&](const std::string& old_text, const std::string& new_text) {
    std::string text = sample_csv;
    text.replace(text.find(old_text), old_text.size(), new_text);
    return fixture.run_command(
        {"new", "spring", "--campaign", "hex-war", "--players", fixture.write_temp_file("club.csv", text)});
  };
  const std::vector<std::array<std::string, 3>> invalid_cases{
      {"bike", "bkie", "row 5, column G (Type): “bkie” is not a choice"},
      {"B3", "Z3", "row 4, column F (At):"},
      {",15,9", ",1.500,9", "row 7, column I (Models):"},
      {",3,30", ",3,", "row 5: Pathfinders needs “points”"},
      {"raj@", "raj ", "row 6, column B (Email):"},
      {",,,,Big", ",,Elves,,Big", "row 7, column C (Faction): Row 6 gives Raj another"},
      {"Big Mob", "", "row 7, column F (At): This row names no force"},
      {"champion", "champion,scout", "row 3, column M: This cell is past"},
      {"Rattler", "\"Rattler", "row 9, column E: The quote"},
      {"Wounds", "Cost each", "row 1, column K (Cost each): This heading means the same"},
      {"Player", "Who", "None of the first 20 rows"},
      {"Mia,", "Al,al@example.org\nBo,bo@example.org\nMia,", "row 12, column A (Player): The setup has 4"}};
  for (const auto& [old_text, new_text, message] : invalid_cases) {
    const ProcessResult result = start_game_with(old_text, new_text);
    INFO(result.err);
    CHECK(result.status == 1);
    CHECK(result.err.find("club.csv: " + message) != std::string::npos);
  }
  REQUIRE(start_game_with("Mia", "Mia").status == 0);
  CHECK(fixture.get_view("Zoë")["treasury"].get_text() == "1200");
  CHECK(find_item(fixture.get_view("Raj")["forces"], "name", "Rattler")["at"].get_text() == "F2");
  CHECK(find_item(fixture.get_view("Mia")["forces"], "name", "Lady Morrow")["at"].get_text() == "B7");
}

}  // namespace
}  // namespace fieldpost::test
