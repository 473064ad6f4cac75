// A playing referee's command is authorized by what it changes, and is denied by default.

#include "daemon/game_service/new_game.hpp"
#include "engine/commands/access/parties.hpp"
#include "games/game_helpers.hpp"
#include "support/catch.hpp"

namespace fieldpost::test {
namespace {

// Runs `commands` as the referee and returns the receipt, on one line.
std::string send_commands(const DaemonFixture& fixture, const std::string& commands) {
  return boost::replace_all_copy(fixture.run_command({"referee", "spring"}, commands).out, "\n", " ");
}

void start_referee_battle(DaemonFixture& fixture) {
  advance_to_battle(fixture, make_setup_with("ana@example.org", "referee@example.org"));
}

TEST_CASE("no command of a playing referee changes their own battle", "[C28]") {
  DaemonFixture fixture;
  start_referee_battle(fixture);
  if (GENERATE(false, true)) {
    fixture.run_checked({"orders", "spring", "--as", "Ben"}, "result C4 winner Ben");
    fixture.run_checked({"orders", "spring", "--as", "Ana"}, "agree C4");
  }
  const Value initial_view = fixture.get_view("Ana");
  for (const std::string command :
       {"remove Ben force Rust Mob because so", "set Ben force Rust Mob at H8 because so",
        "set Ben force Rust Mob models -5 because so", "remove Ben because so",
        "set Cleo force Ash Choir at C4 because so", "set Cleo force Ash Choir at C2 because so",
        "add Ben force Spare at C4 type foot slot troops models 5 cost 5 because so", "terrain C4 is urban because so",
        "for Ben losses Rust Mob models 20", "for Ben hold Rust Mob", "rename Iron Fists to Steel Fists",
        "settle C4 draw", "run"}) {
    INFO(command);
    CHECK_THAT(send_commands(fixture, command), Catch::Contains("own side"));
  }
  CHECK_THAT(send_commands(fixture, "for Ben share Cleo"), Catch::Contains("only the player"));
  CHECK(fixture.get_view("Ana") == initial_view);
  fixture.run_checked({"referee", "spring"}, "set Ben force Sky Hoppers at H8 because so\nrename Ben to Bo");
}

TEST_CASE("a playing referee cannot correct their own past battle", "[C28]") {
  DaemonFixture fixture;
  start_referee_battle(fixture);
  fixture.run_checked({"orders", "spring", "--as", "Ana"}, "concede C4");
  fixture.run_checked({"referee", "spring"}, "run");
  CHECK_THAT(send_commands(fixture, "settle C4 winner Ana"), Catch::Contains("own side"));
}

TEST_CASE("undo does not carry a playing referee's change back into their battle", "[C28]") {
  DaemonFixture fixture;
  start_referee_battle(fixture);
  fixture.run_checked({"orders", "spring", "--as", "Ana"}, "concede C4");
  fixture.run_checked({"referee", "spring"}, "run");
  fixture.run_checked({"referee", "spring"},
                      "remove Ben force Rust Mob because so\nset Ben treasury 7 because so\nundo");
  const Value view = fixture.get_view("Ben");
  CHECK(find_item(view["forces"], "name", "Rust Mob")["at"].get_text() == "C4");
  CHECK(view["treasury"].get_text() == "7");
}

TEST_CASE("undo does not replay a removal into a playing referee's battle", "[C28]") {
  DaemonFixture fixture;
  start_referee_battle(fixture);
  fixture.run_checked({"orders", "spring", "--as", "Ana"}, "concede C4");
  fixture.run_checked({"referee", "spring"}, "run");
  SECTION("the opponent was removed") {
    const Value forces = fixture.get_view("Ana")["forces"];
    CHECK_THAT(send_commands(fixture, "remove Ben because so\nundo\nrun\nreinstate Ben"),
               Catch::Contains("would reopen a battle of your own side"));
    CHECK_THAT(send_commands(fixture, "undo"), Catch::Contains("would reopen a battle"));
    CHECK(fixture.run_json({"status", "spring"})["turn"].get_text() == "3");
    CHECK(fixture.get_view("Ana")["forces"] == forces);
  }
  SECTION("a player outside the battle was removed") {
    fixture.run_checked({"referee", "spring"}, "remove Cleo because so\nundo");
    CHECK(fixture.run_json({"status", "spring"})["turn"].get_text() == "2");
  }
  fixture.run_checked({"verify", "spring"});
}

TEST_CASE("a playing referee's deadline cannot waive their own penalties", "[C28]") {
  DaemonFixture fixture;
  const auto rejection_matcher = Catch::Contains("waives every penalty");
  SECTION("a forfeit") {
    start_referee_battle(fixture);
    fixture.run_checked({"orders", "spring", "--as", "Ana"}, "ready");
    fixture.run_checked({"referee", "spring"}, "amend holidays to [2030-03-01 to 2030-03-05]");
    CHECK_THAT(send_commands(fixture, "deadline 2030-01-10 12:00"), rejection_matcher);
    CHECK_THAT(send_commands(fixture, "deadline 2030-03-02 12:00"), rejection_matcher);
    fixture.run_checked({"referee", "spring"}, "deadline 2030-02-20 12:00");
    CHECK_THAT(send_commands(fixture, "deadline 2030-02-20 11:59"), rejection_matcher);
  }
  SECTION("a miss") {
    fixture.start_game(make_setup_with("ana@example.org", "referee@example.org"));
    CHECK_THAT(send_commands(fixture, "deadline 2030-01-08 09:00"), rejection_matcher);
    fixture.run_checked({"orders", "spring", "--as", "Ana"}, "ready");
    fixture.run_checked({"referee", "spring"}, "deadline 2030-01-08 09:00");
  }
}

TEST_CASE("resume moves the deadline out of a holiday that was added in the pause", "[C28]") {
  DaemonFixture fixture;
  start_referee_battle(fixture);
  fixture.run_checked({"referee", "spring"}, "pause\namend holidays to [2030-01-15 to 2030-01-31]\nresume");
  CHECK_THAT(fixture.run_json({"status", "spring"})["deadline"].get_text(), Catch::StartsWith("2030-02"));
}

TEST_CASE("a playing referee's commands are checked and announced after the end", "[C28]") {
  DaemonFixture fixture;
  start_referee_battle(fixture);
  fixture.run_checked({"orders", "spring", "--as", "Ana"}, "concede C4");
  fixture.run_checked({"referee", "spring"}, "run\nend because time is up");
  fixture.serve_once();
  CHECK_THAT(send_commands(fixture, "settle C4 winner Ana"), Catch::Contains("own side"));
  fixture.run_checked({"referee", "spring"}, "report");
  fixture.run_checked({"show", "spring", "--as", "Ben"});
  CHECK(filter_mails(fixture.serve_once(), "cleo").empty());
  fixture.run_checked({"referee", "spring"}, "new-token Ben");
  CHECK(any_mail_contains(filter_mails(fixture.serve_once(), "cleo"), "new-token"));
}

TEST_CASE("a rename cannot change the dice of an undone turn", "[C25]") {
  DaemonFixture fixture;
  fixture.start_game();
  fixture.run_checked({"referee", "spring"}, "run");
  fixture.run_checked({"referee", "spring"},
                      "run\nrename Ana to Anka\nrename Cleo to Zenobia\nrename Rust Mob to Rust");
  fixture.run_checked({"referee", "spring"},
                      "set Anka treasury 7 because so\nremove Zenobia because so\n"
                      "set Ben force Rust models 11 because so");
  const std::string receipt = send_commands(fixture, "undo");
  const std::size_t dropped_offset = receipt.find("NOT KEPT");
  REQUIRE(dropped_offset != std::string::npos);
  CHECK_THAT(receipt.substr(0, dropped_offset),
             Catch::Contains("set Ana treasury 7") && Catch::Contains("remove Cleo"));
  CHECK_THAT(receipt.substr(dropped_offset), Catch::Contains("rename Ana to Anka") && Catch::Contains("models 11"));
  const auto rejection_matcher = Catch::Contains("was undone");
  CHECK_THAT(send_commands(fixture, "rename Ana to Anka"), rejection_matcher);
  CHECK_THAT(fixture.run_command({"orders", "spring", "--as", "Ana"}, "rename Outriders to Hawks").out,
             rejection_matcher);
  fixture.run_checked({"referee", "spring"}, "undo\nrun");
  CHECK_THAT(send_commands(fixture, "rename Ana to Anka"), rejection_matcher);
  fixture.run_checked({"referee", "spring"}, "run\nrename Ana to Anka");
  fixture.run_checked({"verify", "spring"});
}

TEST_CASE("a playing referee can still change an opponent in every campaign", "[C28]") {
  DaemonFixture fixture;
  const std::string campaign = GENERATE(from_range(list_builtin_campaigns()));
  INFO(campaign);
  fixture.run_checked({"new", "spring", "--campaign", campaign, "--seed", "test"});
  const Value status = fixture.run_json({"status", "spring"});
  const std::string referee_player = status["players"].get_items().front()["name"].get_text();
  const std::string opponent = status["players"].get_items().back()["name"].get_text();
  fixture.run_checked({"referee", "spring"}, "run\nreferee-plays " + referee_player);
  CHECK_THAT(send_commands(fixture, "set " + opponent + " misses +1 because so"), Catch::Contains("Done"));
  CHECK_THAT(send_commands(fixture, "set " + referee_player + " misses +1 because so"), Catch::Contains("own side"));
}

TEST_CASE("a receipt shows old and new values, except to a playing referee", "[C24][C28]") {
  DaemonFixture fixture;
  fixture.start_game();
  CHECK_THAT(send_commands(fixture, "set Cleo treasury +50 because so"),
             Catch::Contains("treasury was 777, and is now 827"));
  fixture.run_checked({"referee", "spring"}, "referee-plays Ana");
  CHECK_THAT(send_commands(fixture, "set Cleo treasury +0 because so\nset Cleo treasury -900 because so"),
             Catch::Contains("Done") && !Catch::Contains("827"));
}

TEST_CASE("an earlier view is disclosed under its player's current name", "[C28]") {
  DaemonFixture fixture;
  fixture.start_game();
  for (const char* command : {"run", "rename Ben to Benno", "referee-plays Ana"})
    fixture.run_checked({"referee", "spring"}, command);
  fixture.serve_once();
  fixture.run_checked({"show", "spring", "--as", "Ben", "--turn", "1"});
  CHECK(get_single_mail(fixture.serve_once(), "ben").contains_text("what Benno knows"));
}

TEST_CASE("every built-in question has parties, and one without concerns all players", "[C28]") {
  for (const std::string& name : list_builtin_campaigns()) {
    const CampaignFiles files = open_campaign(name);
    const Value setup = read_setup_file(files, {});
    const auto campaign = load_setup_campaign(files, setup, "setup.yaml");
    for (const auto& [kind, rule] : campaign->question_rules) {
      INFO(name << " " << kind);
      CHECK((!rule.on_ruling || rule.access.get_parties));
    }
    const World world = build_world_plan(files, setup, "setup.yaml").world;
    CHECK(get_question_parties(*campaign, world, {.kind = "orders"}) == world.get_active_players());
  }
}

TEST_CASE("any ruling can carry a reason", "[C22]") {
  DaemonFixture fixture;
  fixture.start_game();
  fixture.run_checked({"orders", "spring", "--as", "Ben"}, "ask May I?\nask And again?");
  fixture.serve_once();
  fixture.run_checked({"referee", "spring"},
                      "rule 1 noted because it is in the book\nrule 2 say No, because it is a hill.");
  const Mails mails = filter_mails(fixture.serve_once(), "ben");
  CHECK(any_mail_contains(mails, "ruling: it is in the book"));
  CHECK(any_mail_contains(mails, "No, because it is a hill."));
}

TEST_CASE("settle corrects the published standings, also after the game", "[C24]") {
  DaemonFixture fixture;
  advance_to_battle(fixture);
  fixture.run_checked({"referee", "spring"}, "settle C4 winner Ana\nrun");
  fixture.run_checked({"referee", "spring"}, "end because time is up");
  CHECK_THAT(send_commands(fixture, "settle C4 draw because it was one"),
             Catch::Contains("a draw between Ana, Ben") && Catch::Contains("Not put right"));
  const auto site_directory = fixture.get_data_directory().parent_path() / "site";
  fixture.run_checked({"publish", "spring", site_directory.string()});
  CHECK_THAT(read_file(site_directory / "index.html"), Catch::Contains("0–1–0") && !Catch::Contains("1–0–0"));
  CHECK_THAT(read_file(site_directory / "gazettes.html"), !Catch::Contains("Ana beat Ben"));
  fixture.run_checked({"verify", "spring"});
}

// The fixture has a past battle at D4, which Cleo won, and a dispute at E5 between Ben and Dev.
TEST_CASE("a format-1 game's past battles can be corrected, and its queue is redacted", "[C24][C28]") {
  DaemonFixture fixture;
  fixture.now += std::chrono::days(83);
  fixture.run_checked({"restore", "--replace", FIELDPOST_SOURCE_DIR "/tests/fixtures/format-1/hex-war.backup"});
  CHECK_THAT(fixture.run_checked({"referee", "demo"}, "settle D4 winner Ben"), Catch::Contains("Ben beat Ana, Cleo"));
  fixture.run_checked({"referee", "demo"}, "referee-plays Cleo");
  CHECK(fixture.run_command({"referee", "demo"}, "settle D4 winner Cleo").status == 1);
  CHECK_THAT(fixture.run_checked({"queue", "demo"}) + fixture.run_checked({"queue", "demo", "--json"}),
             Catch::Contains("I held the hill") && !Catch::Contains("E5") && !Catch::Contains("55 points"));
  fixture.run_checked({"referee", "demo"}, "referee-plays Dev");
  CHECK(fixture.run_json({"queue", "demo"}).get_items().empty());
}

}  // namespace
}  // namespace fieldpost::test
