// Tests which actions are a conflict of interest for a playing referee, in each kind of campaign.

#include "game_helpers.hpp"
#include "support/catch.hpp"

namespace fieldpost::test {
namespace {

void start_sample_game(const DaemonFixture& fixture, const std::string& campaign) {
  fixture.run_checked({"new", "spring", "--campaign", campaign, "--seed", "test"});
}

std::string run_referee_command(const DaemonFixture& fixture, const std::string& command) {
  return boost::replace_all_copy(fixture.run_command({"referee", "spring"}, command).out, "\n", " ");
}

std::size_t get_queue_length(const DaemonFixture& fixture) {
  return fixture.run_json({"queue", "spring"}).get_items().size();
}

// Ana's banner is one move from natives, and she has a monster pick. Ben and Cleo are not involved.
constexpr const char* natives_setup = R"(
rules: {purchase_review_time: 0 hours}
map:
  places:
    - {name: Home, x: 0, y: 0, size: 1000, picks: {rare: 2, monster: 2, character: 9},
       borders: [Wilds]}
    - {name: Wilds, x: 10, y: 0, size: 500, natives: true, borders: [Lair, Den]}
    - {name: Lair, x: 20, y: 0, size: 900, picks: {character: 9}}
    - {name: Den, x: 20, y: 10, size: 900, picks: {character: 9}}
players:
  - name: Ana
    email: ana@example.org
    capital: Home
    treasury: 400
    forces:
      - name: Host
        at: Home
        units:
          - {name: Marshal, type: hero, cost: 100}
          - {name: Spears, models: 40, cost: 10}
          - {name: Bows, models: 30, cost: 10}
  - name: Ben
    email: ben@example.org
    capital: Lair
    forces:
      - name: Guard
        at: Lair
        units:
          - {name: Captain, type: hero, cost: 100}
          - {name: Pikes, models: 40, cost: 10}
          - {name: Slings, models: 30, cost: 10}
  - name: Cleo
    email: cleo@example.org
    capital: Den
    forces:
      - name: Guard
        at: Den
        units:
          - {name: Captain, type: hero, cost: 100}
          - {name: Pikes, models: 40, cost: 10}
          - {name: Slings, models: 30, cost: 10}
)";

void start_natives_game(const DaemonFixture& fixture, const std::string& referee_player) {
  fixture.run_checked({"new", "spring", "--campaign", "banners", "--seed", "test", "--setup",
                       fixture.write_temp_file("setup.yaml", natives_setup)});
  if (!referee_player.empty()) fixture.run_checked({"referee", "spring"}, "referee-plays " + referee_player);
}

TEST_CASE("the referee cannot submit orders for their opponent in a battle", "[C28]") {
  DaemonFixture fixture;
  advance_to_battle(fixture, make_setup_with("ana@example.org", "referee@example.org"));
  CHECK(run_referee_command(fixture, "for Ben hold Boss Krag\nfor Ben concede C4").contains("your own side"));
  CHECK(fixture.get_view("Ana")["battles"].get_items().size() == 1);
  CHECK(count_orders(fixture, "Ben") == 0);
  fixture.run_checked({"referee", "spring"}, "for Ben hold Boss Krag");
}

TEST_CASE("the referee cannot change a place that their side holds", "[C28]") {
  const auto [campaign, command] = GENERATE(table<std::string, std::string>(
      {{"realms", "tile C2 has fortress"}, {"horishnaga", "stock Saltpans food 90"}, {"third-age", "grant Reedham"}}));
  DaemonFixture fixture;
  start_sample_game(fixture, campaign);
  fixture.run_checked({"referee", "spring"}, "referee-plays Ana");
  CHECK(run_referee_command(fixture, command + " because I can").contains("your own side"));
  fixture.run_checked({"referee", "spring"}, "hand-over Ana to dan@example.org");
  CHECK(run_referee_command(fixture, command + " because I can").contains("ACCEPTED"));
}

TEST_CASE("natives and monsters are a conflict of interest for whoever meets or buys them", "[C28]") {
  const std::string referee_player = GENERATE("", "Ana", "Cleo");
  DaemonFixture fixture;
  start_natives_game(fixture, referee_player);
  fixture.run_checked({"orders", "spring", "--as", "Ana"},
                      "move Host to Wilds\nbuy Worm at Home slot rare models 1 cost 100 monster Hydra");
  const std::size_t expected_count = referee_player == "Ana" ? 0 : 1;
  CHECK(get_queue_length(fixture) == expected_count);
  fixture.run_checked({"referee", "spring"}, "run");
  CHECK(get_queue_length(fixture) == expected_count);
  const std::string output =
      fixture.run_checked({"queue", "spring"}) + fixture.run_checked({"queue", "spring", "--json"});
  CHECK(output.contains("Wilds") == referee_player.empty());
  CHECK(output.contains("750") == referee_player.empty());
}

TEST_CASE("the referee cannot rule on a house order against their side", "[C28]") {
  DaemonFixture fixture;
  const auto campaign = fixture.get_data_directory().parent_path() / "plots";
  fixture.run_checked({"campaign", "copy", "hex-war", campaign.string()});
  write_file(campaign / "campaign.yaml", read_file(campaign / "campaign.yaml") + R"(
new_orders:
  plot:
    help: Sends a force's spies against a player.
    subject: force
    fields: {against: player}
    if_referee_silent: refuse
)");
  fixture.run_checked(
      {"new", "spring", "--campaign", campaign.string(), "--setup",
       fixture.write_temp_file("setup.yaml", make_setup_with("cleo@example.org", "referee@example.org"))});
  fixture.run_checked({"orders", "spring", "--as", "Ana"}, "plot Iron Fists against Ben");
  fixture.run_checked({"orders", "spring", "--as", "Ben"}, "plot Rust Mob against Cleo");
  fixture.run_checked({"referee", "spring"}, "run");
  const std::string output =
      fixture.run_checked({"queue", "spring"}) + fixture.run_checked({"queue", "spring", "--json"});
  CHECK(output.contains("plot Iron Fists against Ben"));
  CHECK_FALSE(output.contains("Rust Mob"));
  CHECK_FALSE(output.contains("C3"));
}

TEST_CASE("players are notified when the referee stops and resumes playing", "[C28]") {
  DaemonFixture fixture;
  fixture.start_game(make_setup_with("cleo@example.org", "referee@example.org"));
  CHECK_FALSE(any_mail_contains(fixture.serve_once(), "Until now"));
  fixture.run_checked({"referee", "spring"},
                      "hand-over Cleo to dan@example.org\nreport\nhand-over Cleo to referee@example.org");
  const Mails notifications = filter_mails(fixture.serve_once(), "ana");
  CHECK(any_mail_contains(notifications, "The referee no longer plays"));
  CHECK(any_mail_contains(notifications, "Until now they could see and change the whole game"));

  fixture.run_checked({"referee", "spring"}, "new-token Ben");
  CHECK(any_mail_contains(filter_mails(fixture.serve_once(), "ana"), "“new-token”, which concerned Ben"));
}

TEST_CASE("run reports when it has ended only a phase") {
  DaemonFixture fixture;
  start_sample_game(fixture, "third-age");
  CHECK(run_referee_command(fixture, "run").contains("Turn 1 has gone on to its next phase"));
  fixture.run_checked({"referee", "spring"}, "run");
  CHECK(run_referee_command(fixture, "run").contains("Turn 1 has run"));
}

}  // namespace
}  // namespace fieldpost::test
