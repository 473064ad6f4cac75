// Which players are excused for sending no orders, and how they are notified beforehand.

#include "daemon/config/config.hpp"
#include "daemon/store/inbound_mail.hpp"
#include "recovery/assertions.hpp"
#include "timing_fixture.hpp"

namespace fieldpost::test {

TEST_CASE_METHOD(StrictGame, "a mail with nothing accepted sends the miss to the referee", "[C13]") {
  const SentMail report = get_report("ana");
  const std::string token_address = report.get_address("Reply-To");
  SECTION("prose") { deliver_reply(report, "The iron fists should head south"); }
  SECTION("a refused order") { deliver_reply(report, "move Iron Fists to L8 style advance"); }
  SECTION("another address") { deliver_mail(make_mail("ana@work.example", token_address, "ready")); }
  SECTION("automated") {
    deliver_mail(make_mail("ana@example.org", "turns@example.org", "ready", "Auto-Submitted: auto-generated\n"));
  }
  SECTION("unconfirmed, before a pause") {
    deliver_mail(make_mail("ana@example.org", "turns@example.org", "ready"));
    serve_once();
    run_commands("pause");
    now += 72h;
    run_commands("resume");
  }
  submit_orders("Ben", "ready");
  serve_once();
  const Mails mails = serve_at_deadline();
  CHECK_THAT(get_single_mail(mails, "ana", "forfeit").text, contains_text("A letter came in time"));
  CHECK_THAT(get_single_mail(mails, "referee", "queue").text, contains_text("Ana sent no orders for turn 1"));
  now += 49h;
  serve_once();
  CHECK(get_view_field("Ana", "out") == "false");
  CHECK(get_view_field("Cleo", "out") == "true");
}

TEST_CASE_METHOD(StrictGame, "a mail excuses only the window in which it arrived", "[C13]") {
  deliver_reply(get_report("ana"), "Thanks!");
  for (int turn = 1; turn <= 2; ++turn) {
    submit_orders("Ben", "ready");
    submit_orders("Cleo", "ready");
    serve_at_deadline();
    CHECK(get_view_field("Ana", "out") == (turn == 1 ? "false" : "true"));
  }
}

TEST_CASE_METHOD(StrictGame, "a failed mail with no sender excuses everybody", "[C13]") {
  now += 1h;
  {
    Store store(DataDirectory{get_data_directory()}.get_store_path());
    add_inbound_mail(store, {.fingerprint = "lost", .arrival_time = now, .state = InboundState::failed},
                     {"unreadable"});
  }
  advance_to_deadline();
  run_commands("run");
  for (const char* player : {"Ana", "Ben", "Cleo"}) CHECK(get_view_field(player, "out") == "false");
  CHECK(get_view_field("Ana", "turn") == "2");
}

TEST_CASE("only a line about the battle excuses a player whose move was accepted", "[C13][C19]") {
  DaemonFixture fixture;
  const Mails mails = advance_to_battle(fixture);
  const bool mentions_battle = GENERATE(false, true);
  fixture.run_checked({"orders", "spring", "--as", "Ana"}, "available C4");
  fixture.deliver_reply(get_single_mail(mails, "ben", "report"),
                        std::string("move Sky Hoppers to E7 style advance\n\n") +
                            (mentions_battle ? "I can fight C4 on any Sunday" : "Cheers"));
  fixture.serve_once();
  fixture.advance_to_deadline();
  CHECK_THAT(get_single_mail(fixture.serve_once(), "ben", "forfeit").text,
             contains_text(mentions_battle ? "referee" : "Missing another battle would cost the same"));
}

TEST_CASE("losses that are first asked for at the last minute are waived", "[C13][C17]") {
  DaemonFixture fixture;
  advance_to_battle(fixture);
  fixture.advance_to_deadline();
  fixture.now -= 2min;
  fixture.run_checked({"referee", "spring"}, "settle C4 winner Ana");
  fixture.serve_once();
  fixture.advance_to_deadline();
  CHECK_THAT(get_single_mail(fixture.serve_once(), "ben", "forfeit").text, !contains_text("standard losses"));
  CHECK(find_item(fixture.get_view("Ben")["forces"], "name", "Rust Mob")["models"].get_text() == "20");
}

TEST_CASE_METHOD(StrictGame, "a line that looks like an order withholds ready", "[C2]") {
  const auto [line, is_withheld] =
      GENERATE(table<std::string, bool>({{"The iron fists should head south", true},
                                         {"Everybody else to C4 please", true},
                                         {"Move them all north", true},
                                         {"» move Outriders to E3 style recon", false},
                                         {std::string(300, 'x') + " and so do the Outriders", true},
                                         {"Good luck all, see you on Sunday\nAna", false}}));
  INFO(line);
  submit_orders("Ben", "ready");
  submit_orders("Cleo", "ready");
  serve_once();
  const Mails mails = reply_and_serve(*this, get_report("ana"), "ready\n\n" + line);
  CHECK(get_single_mail(mails, "ana", "receipt").contains_text("You are not marked ready") == is_withheld);
  CHECK(get_view_field("Ana", "turn") == (is_withheld ? "1" : "2"));
}

TEST_CASE_METHOD(StrictGame, "a failed order clears an earlier ready", "[C2]") {
  submit_orders("Ana", "ready");
  serve_once();
  const Mails mails = reply_and_serve(*this, get_report("ana"), "Actually, Iron Fists go south");
  CHECK_THAT(get_single_mail(mails, "ana", "receipt").text, contains_text("no longer marked ready"));
  CHECK(get_view_field("Ana", "ready") == "false");
}

TEST_CASE("a battle reminder gives an away or available player the right default", "[C10][C18][C19][C27]") {
  const bool carried_over = GENERATE(false, true);
  DaemonFixture fixture;
  advance_to_battle(fixture);
  if (carried_over) {
    fixture.run_checked({"referee", "spring"}, "settle C4 carry");
    fixture.advance_to_deadline();
    fixture.serve_once();
  }
  fixture.run_checked({"orders", "spring", "--as", "Ana"}, "available C4");
  fixture.run_checked({"orders", "spring", "--as", "Ben"}, "away for 3 weeks");
  fixture.serve_once();
  fixture.advance_to_deadline();
  fixture.now -= 48h;
  const Mails mails = fixture.serve_once();
  if (carried_over) {
    for (const char* name : {"ana", "ben"}) {
      CHECK_THAT(join_mail_text(mails, name, "reminder"), contains_text("may be settled by dice") &&
                                                              !contains_text("you lose nothing") &&
                                                              !contains_text("nothing is held against you"));
    }
    return;
  }
  CHECK_THAT(get_single_mail(mails, "ana", "reminder").text, !contains_text("you forfeit"));
  CHECK_THAT(get_single_mail(mails, "ben", "reminder").text,
             !contains_text("you forfeit") && !contains_text("remove") && contains_text("you are away"));
  CHECK_THAT(get_single_mail(mails, "cleo", "reminder").text, contains_text("remove"));
}

TEST_CASE("a reminder shows the answers to each of several similar questions", "[C10]") {
  DaemonFixture fixture;
  fixture.start_game();
  fixture.run_checked({"orders", "spring", "--as", "Ana"},
                      "move Iron Fists to C4 style advance\nmove Outriders to E4 style advance");
  fixture.run_checked({"orders", "spring", "--as", "Ben"},
                      "move Rust Mob to C4 style blitz\nmove Sky Hoppers to E4 style blitz");
  fixture.run_checked({"referee", "spring"}, "run");
  fixture.serve_once();
  fixture.advance_to_deadline();
  fixture.now -= 48h;
  const SentMail reminder = get_single_mail(fixture.serve_once(), "ana", "reminder");
  for (const std::string& body : {reminder.text, reminder.html})
    CHECK_THAT(body, contains_text("result C4 winner Ana") && contains_text("result E4 winner Ana"));
}

}  // namespace fieldpost::test
