// Price lists through the program: files, mail, and the referee's digest.

#include "game_helpers.hpp"
#include "support/catch.hpp"

namespace fieldpost::test {
namespace {

constexpr const char* priced_setup = R"(
prices: prices.csv
map:
  hexes: {columns: 8, rows: 8}
  terrain: {B3: urban, G7: urban}
players:
  - name: Ana
    email: ana@example.org
    faction: Marines
    treasury: 400
    forces:
      - {name: Captain Voss, at: B3, type: foot, slot: hq, models: 1, cost: 100, traits: [general]}
      - {name: Outriders, at: B3, type: bike, slot: troops, models: 3, points: 83}
      - {name: Iron Fists, at: B3, type: foot, slot: troops, models: 10, cost: 15}
  - name: Ben
    email: ben@example.org
    faction: Marines
    treasury: 400
    forces:
      - {name: Captain Grey, at: G7, type: foot, slot: hq, models: 1, cost: 100, traits: [general]}
      - {name: Grey Claws, at: G7, type: foot, slot: troops, models: 10, cost: 15}
      - {name: Red Claws, at: G7, type: foot, slot: troops, models: 10, cost: 15}
)";

void start_priced_game(const DaemonFixture& fixture) {
  fixture.write_temp_file("prices.csv",
                          "Faction,Unit,Models,Points,Type,Slot\nMarines,Terminators,5,170,foot,Elites\n");
  fixture.start_game(priced_setup);
}

TEST_CASE("a unit of a price sheet is bought by its name and number", "[H16]") {
  DaemonFixture fixture;
  start_priced_game(fixture);
  fixture.deliver_reply(filter_mails(fixture.serve_once(), "ana").back(), "buy 5 Terminators at B3");
  CHECK(filter_mails(fixture.serve_once(), "referee").empty());
  fixture.run_checked({"referee", "spring"}, "run");
  const Value view = fixture.get_view("Ana");
  const Value& unit = find_item(view["forces"], "name", "Terminators");
  CHECK(unit["points"].get_text() == "170");
  CHECK(unit["slot"].get_text() == "elite");
}

TEST_CASE("a first list's prices are hidden from an opponent of the same faction", "[H12]") {
  DaemonFixture fixture;
  start_priced_game(fixture);
  const auto send_orders = [&](const std::string& player) {
    return fixture.run_command({"orders", "spring", "--as", player}, "prices\nbuy Outrider at G7").out;
  };
  CHECK(send_orders("Ana").contains("3 × Outriders: 83"));
  const std::string receipt = send_orders("Ben");
  CHECK(receipt.contains("5 × Terminators: 170"));
  CHECK_FALSE(receipt.contains("Outriders"));
  CHECK_FALSE(receipt.contains("83"));
}

TEST_CASE("a referee who plays sees an unlisted purchase without its buyer or place", "[C28]") {
  const std::string referee_player = GENERATE("", "Ana", "Ben");
  DaemonFixture fixture;
  start_priced_game(fixture);
  if (!referee_player.empty()) fixture.run_checked({"referee", "spring"}, "referee-plays " + referee_player);
  fixture.run_checked({"orders", "spring", "--as", "Ana"}, "buy Swarm at B3 type jump slot fast models 120 cost 1");
  CHECK(fixture.run_checked({"queue", "spring"}).contains("Swarm") == referee_player.empty());
  fixture.run_checked({"referee", "spring"}, "run");
  const std::string queue =
      fixture.run_checked({"queue", "spring"}) + fixture.run_checked({"queue", "spring", "--json"});
  CHECK(queue.contains("120 × Swarm") == (referee_player != "Ana"));
  CHECK(queue.contains("Ana buys") == referee_player.empty());
  if (referee_player == "Ben") CHECK_FALSE(queue.contains("Ana"));
  CHECK_FALSE(queue.contains("B3"));
  const std::string ruling = fixture.run_command({"referee", "spring"}, "rule 1 refuse").out;
  CHECK(ruling.contains("is refused, and its buyer") == (referee_player != "Ana"));
}

TEST_CASE("a price sheet is read as people save it, or refused at its cell") {
  const auto [sheet, expected] = GENERATE(table<std::string, std::string>(
      {{"Our prices\r\n\r\nUnit name;Size;Pts;Role\r\nTitan;1;1.500;Heavy Support\r\n", "Titan: 1500 points (heavy)"},
       {"Unit,Models,Cost each\nBoyz,10,9 pts\nTotal,10,9\n", "10 × Boyz: 90 points"},
       {"Unit,Models,Points\nBoyz,10-20,85\n", "row 2, column B"},
       {"Unit,Models,Points\nBoyz,,85\n", "row 2, column B"},
       {"Unit,Modles,Points\nBoyz,10,85\n", "row 1, column B"},
       {"Unit,How many,Points\nBoyz,10,85\n", "row 1, column B"},
       {"Faction,Unit,Points\nOrks,Boyz,85\n,Nobz,105\n", "row 3, column A"},
       {"Unit,Points\nBoyz,85\nboyz,90\n", "row 3, column B"}}));
  const DaemonFixture fixture;
  const ProcessResult result =
      fixture.run_command({"prices", fixture.write_temp_file("prices.csv", sheet), "--campaign", "hex-war"});
  CAPTURE(result.out, result.err);
  CHECK((result.out + result.err).contains(expected));
}

}  // namespace
}  // namespace fieldpost::test
