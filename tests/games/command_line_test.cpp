#include "support/catch.hpp"
#include "support/daemon_fixture.hpp"

namespace fieldpost::test {
namespace {

bool contains_text(const std::string& text, std::string_view substring) {
  return text.find(substring) != std::string::npos;
}

std::string replace_first(std::string text, std::string_view old_text, std::string_view new_text) {
  return text.replace(text.find(old_text), old_text.size(), new_text);
}

TEST_CASE("every command has help, and wrong usage is status 2") {
  const DaemonFixture fixture;
  for (const char* command :
       {"init", "new", "serve", "status", "show", "orders", "queue", "referee", "verify", "campaign", "simulate"}) {
    CHECK(contains_text(fixture.run_checked({command, "--help"}), std::string("usage: fieldpost ") + command));
    CHECK(contains_text(fixture.run_checked({"--help"}), command));
    CHECK(fixture.run_command({command, "--nonsense"}).status == 2);
  }
  CHECK(fixture.run_command({}).status == 2);
  CHECK(fixture.run_command({"show"}).status == 2);
  CHECK(contains_text(fixture.run_command({"stauts"}).err, "did you mean status"));
  CHECK(run_process({FIELDPOST_PROGRAM, "--now", "soon", "status"}).status == 2);
  CHECK(contains_text(fixture.run_checked({"campaign", "list"}), "hex-war"));
}

TEST_CASE("an unknown data directory, game or player lists the alternatives") {
  const DaemonFixture fixture;
  CHECK(contains_text(
      run_process({FIELDPOST_PROGRAM, "status"}, "", {{"FIELDPOST_HOME", fixture.get_data_directory() / "none"}}).err,
      "fieldpost init"));
  CHECK(fixture.run_command({"init", "--address", "a@example.org", "--referee", "b@example.org"}).status == 1);
  CHECK(contains_text(fixture.run_command({"show", "spring"}).err, "fieldpost new"));
  fixture.start_game();
  CHECK(contains_text(fixture.run_command({"show", "sprnig"}).err, "Did you mean spring?"));
  CHECK(contains_text(fixture.run_command({"show", "spring", "--as", "Zed"}).err, "Ana, Ben, Cleo"));
  CHECK(contains_text(fixture.run_command({"show", "spring", "--turn", "2"}).err, "turns 1 to 1"));
  CHECK(contains_text(fixture.run_command({"new", "Spring", "--campaign", "hex-war"}).err, "already"));
  CHECK(fixture.run_command({"new", "../spring", "--campaign", "hex-war"}).status == 1);
}

TEST_CASE("an invalid setup is rejected with its line number, and creates no game", "[H1][H2]") {
  DaemonFixture fixture;
  const std::vector<std::array<std::string, 3>> invalid_cases{
      {"at: C3", "at: C9", "setup.yaml:12: “C9” is not on the map"},
      {"type: bike", "type: bkie", "Did you mean bike?"},
      {"treasury: 200", "tresury: 200", "setup.yaml:9: “tresury” is not known"},
      {"models: 10", "models: ten", "setup.yaml:12: “models” takes a whole number"},
      {"name: Outriders", "name: IRON  FISTS", "setup.yaml:13: “IRON FISTS” is used twice"},
      {"cost: 15", "cost: 150", "(rule H2)"},
      {"ben@example.org", "Ana@Example.org", "setup.yaml:14: Ana@Example.org is another player's"},
      {"ben@example.org", "ben at example", "not an email address"},
      {"Europe/London", "Europe/Londres", "setup.yaml:1: “Europe/Londres” is not a time zone"},
      {"map:", "rules: {shedule: 3 days}\nmap:", "Did you mean schedule?"},
      {"map:", "rules: {schedule: fortnightly}\nmap:", "setup.yaml:2: Write “schedule” as"}};
  for (const auto& [valid_text, invalid_text, message] : invalid_cases) {
    const std::string file =
        fixture.write_temp_file("setup.yaml", replace_first(three_player_setup, valid_text, invalid_text));
    const ProcessResult result = fixture.run_command({"new", "spring", "--campaign", "hex-war", "--setup", file});
    INFO(result.err);
    CHECK(result.status == 1);
    CHECK(contains_text(result.err, message));
  }
  CHECK(fixture.run_json({"status"})["games"].get_items().empty());
  CHECK(fixture.serve_once().empty());
}

TEST_CASE("an invalid order reports its line, rule and fix, and valid orders are accepted", "[C2]") {
  DaemonFixture fixture;
  fixture.start_game();
  fixture.run_checked({"orders", "spring", "--as", "ana"}, "move Outriders to E3 style recon");
  const ProcessResult result = fixture.run_command({"orders", "spring", "--as", "Ana"},
                                                   "move Iron Fists to C4 style advance\nmove Outriders to "
                                                   "E4\nmove Captain Vos to C3 style blitz");
  CHECK(result.status == 1);
  for (const char* expected :
       {"Line 2", "still needs its “style”", "Line 3", "Did you mean “move Captain Voss to C3 style blitz”?"})
    CHECK(contains_text(result.out, expected));
  const Value orders = fixture.get_view("Ana")["orders"];
  CHECK(orders.get_items().size() == 2);
  CHECK(find_item(orders, "move", "Outriders")["to"].get_text() == "E3");
  CHECK(find_item(orders, "move", "Iron Fists")["style"].get_text() == "advance");

  fixture.serve_once();
  CHECK(
      contains_text(fixture.run_checked({"orders", "spring", "--as", "Ana", "--check"}, "cancel all"), "only a check"));
  CHECK(fixture.get_view("Ana")["orders"] == orders);
  CHECK(fixture.serve_once().empty());
}

TEST_CASE("one mailbox serves several games, each with its own copy of its campaign") {
  DaemonFixture fixture;
  const std::string directory = (fixture.get_data_directory() / "ours").string();
  fixture.run_checked({"campaign", "copy", "hex-war", directory});
  write_file(directory + "/campaign.yaml",
             replace_first(read_file(directory + "/campaign.yaml"), "foot: {speed: 1", "foot: {speed: 2"));
  fixture.run_checked(
      {"new", "autumn", "--campaign", directory, "--setup", fixture.write_temp_file("setup.yaml", three_player_setup)});
  const SentMail autumn_report = get_single_mail(fixture.serve_once(), "ana", "report");
  std::filesystem::remove_all(directory);
  fixture.start_game();
  const SentMail spring_report = get_single_mail(fixture.serve_once(), "ana", "report");

  fixture.deliver_reply(autumn_report, "move Iron Fists to A3 style advance");
  fixture.deliver_reply(spring_report, "move Iron Fists to A3 style advance");
  CHECK(filter_mails(fixture.serve_once(), "ana", "receipt").size() == 2);
  CHECK(fixture.get_view("Ana", "autumn")["orders"].get_items().size() == 1);
  CHECK(fixture.get_view("Ana", "spring")["orders"].get_items().empty());
}

TEST_CASE("show gives an earlier turn, and verify detects a modified journal") {
  const DaemonFixture fixture;
  fixture.start_game();
  fixture.run_checked({"referee", "spring"}, "for Ana move Iron Fists to B3 style advance\nfor Ben ready\nrun");
  CHECK(find_item(fixture.run_json({"show", "spring", "--as", "Ana", "--turn", "1"})["forces"], "name",
                  "Iron Fists")["at"]
            .get_text() == "C3");
  CHECK(contains_text(fixture.run_checked({"verify", "spring"}), "1, 2"));

  const auto tamper_and_verify = [&](const std::string& sql) {
    REQUIRE(run_process({"/usr/bin/python3", "-c",
                         "import sqlite3, sys\nwith sqlite3.connect(sys.argv[1]) as store: "
                         "store.execute(sys.argv[2])",
                         (fixture.get_data_directory() / "fieldpost.db").string(), sql})
                .status == 0);
    return fixture.run_command({"verify", "spring"});
  };
  CHECK(tamper_and_verify("UPDATE journal SET input = (SELECT input FROM journal WHERE number = 2) WHERE "
                          "number = 1")
            .status == 1);
  const ProcessResult older_version_result = tamper_and_verify("UPDATE snapshots SET engine = '0.0.1' WHERE turn = 1");
  CHECK(older_version_result.status == 0);
  CHECK(contains_text(older_version_result.out, "another version of fieldpost, not replayed: 1"));
}

}  // namespace
}  // namespace fieldpost::test
