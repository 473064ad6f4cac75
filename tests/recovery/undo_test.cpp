#include "recovery/assertions.hpp"

namespace fieldpost::test {

TEST_CASE("undo keeps the changes and the open questions that came after the turn", "[C25]") {
  DaemonFixture fixture;
  fixture.start_game();
  fixture.run_checked({"orders", "spring", "--as", "Cleo"}, "ask Is this answered?");
  send_commands(fixture, "run");
  fixture.run_checked({"orders", "spring", "--as", "Ana"}, "ask May bikes cross rivers?\nrename Outriders to Hawks");
  send_commands(fixture,
                "rule 1 say It is.\n"
                "amend sight to 3 because of the telescopes\n"
                "amend messages_a_turn to 7\n"
                "set Ben force Rust Mob models 11 because of a miscount\n"
                "admit Dan email dan@example.org");
  send_commands(fixture,
                "add Dan force Rangers at G7 type foot slot troops models 5 cost 9 because they are new\n"
                "extend 2 days");
  fixture.run_checked({"orders", "spring", "--as", "Dan"}, "ask Where am I?");
  fixture.serve_once();

  const std::string receipt = send_commands(fixture, "undo");
  const std::size_t dropped_offset = receipt.find("NOT KEPT");
  REQUIRE(dropped_offset != std::string::npos);
  CHECK_THAT(receipt.substr(0, dropped_offset),
             Contains("amend sight to 3") && Contains("models 11") && Contains("add Dan"));
  CHECK_THAT(receipt.substr(dropped_offset), Contains("extend 2 days"));
  CHECK_THAT(join_mail_text(fixture.serve_once(), "ana", "message"),
             Contains("question to the referee is still open") && Contains("no longer applies"));
  fixture.run_checked({"verify", "spring"});

  send_commands(fixture, "run");
  CHECK(find_item(fixture.get_view("Ben")["forces"], "name", "Rust Mob")["models"].get_text() == "11");
  CHECK(find_item(fixture.get_view("Dan")["forces"], "name", "Rangers")["at"].get_text() == "G7");
  CHECK(find_item(fixture.get_view("Ana")["forces"], "name", "Outriders")["at"].get_text() == "E2");
  // It was announced in turn 2, for turn 3.
  CHECK_THAT(unwrap_lines(fixture.run_checked({"show", "spring", "--as", "Ana"})),
             Contains("From turn 3, “sight” is 3") && Contains("From turn 3, “messages a turn” is 7"));
  CHECK_THAT(fixture.run_checked({"queue", "spring"}),
             Contains("May bikes") && Contains("Where am I?") && !Contains("answered?"));
  fixture.serve_once();
  send_commands(fixture, "rule 2 say Yes, slowly.");
  CHECK_THAT(join_mail_text(fixture.serve_once(), "ana", "message"), Contains("Yes, slowly."));
  fixture.run_checked({"verify", "spring"});
}

TEST_CASE("two undos in a row apply each change once", "[C25]") {
  const DaemonFixture fixture;
  fixture.start_game();
  send_commands(fixture, "run\nadd Ana force Reserve at B2 type foot slot troops models 5 cost 9 because of a gift");
  send_commands(fixture,
                "run\nadd Ben force Reserve at B7 type foot slot troops models 5 cost 9 because of "
                "a gift\nundo");
  CHECK_THAT(send_commands(fixture, "undo"), Contains("add Ana") && Contains("add Ben") && !Contains("NOT KEPT"));
  CHECK(get_turn(fixture) == "1");
  for (const char* player : {"Ana", "Ben"}) CHECK(fixture.get_view(player)["forces"].get_items().size() == 4);
  fixture.run_checked({"verify", "spring"});
}

TEST_CASE("undo names a command whose battle the turn had created", "[C25]") {
  DaemonFixture fixture;
  fixture.start_game();
  fixture.run_checked({"orders", "spring", "--as", "Ana"}, "move Iron Fists to C4 style advance");
  fixture.run_checked({"orders", "spring", "--as", "Ben"}, "move Rust Mob to C4 style advance");
  send_commands(fixture, "run");
  send_commands(fixture, "settle C4 winner Ana");
  CHECK_THAT(send_commands(fixture, "undo"), Catch::Matchers::Matches(".*NOT KEPT.*settle C4 winner Ana.*"));
  fixture.run_checked({"verify", "spring"});
}

TEST_CASE("the receipt for undo shows no secret to a referee who plays", "[C25][C28]") {
  const DaemonFixture fixture;
  fixture.start_game();
  send_commands(fixture, "run\nset Ben force Rust Mob at D5 because of a miscount\nreferee-plays Ana");
  CHECK_THAT(send_commands(fixture, "undo"), Contains("set Ben") && !Contains("D5") && !Contains("Rust Mob"));
}

}  // namespace fieldpost::test
