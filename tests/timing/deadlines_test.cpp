// Deadlines that the referee, a holiday or the system clock has moved.

#include "daemon/mail_gateway/clock_monitor.hpp"
#include "timing_fixture.hpp"

namespace fieldpost::test {

TEST_CASE_METHOD(StrictGame, "a deadline that is brought forward carries no penalty", "[C24]") {
  SECTION("directly") { run_commands("deadline 2030-01-07 12:02"); }
  SECTION("in a pause that outlasts the first deadline") {
    run_commands("pause");
    now += 24h * 20;
    run_commands("deadline 2030-01-27 12:02\nresume");
  }
  CHECK(any_mail_contains(filter_mails(serve_once(), "ben"), "nobody is penalised for missing it"));
  serve_at_deadline();
  CHECK(get_view_field("Ben", "turn") == "2");
  CHECK(get_view_field("Ben", "out") == "false");
}

TEST_CASE_METHOD(StrictGame, "a deadline that is extended still carries its penalty", "[C24]") {
  run_commands("pause\nextend 2 days\nresume");
  serve_once();
  serve_at_deadline();
  CHECK(get_view_field("Ben", "out") == "true");
}

TEST_CASE_METHOD(StrictGame, "a schedule amended to minutes removes nobody", "[C13]") {
  run_commands("amend quick_schedule to 2 minutes\nrun");
  serve_once();
  serve_at_deadline();
  CHECK(get_view_field("Ben", "turn") == "3");
  CHECK(get_view_field("Ben", "out") == "false");
}

TEST_CASE_METHOD(StrictGame, "a long pause ends with a day's notice", "[C24]") {
  advance_to_deadline();
  now -= 5min;
  run_commands("pause");
  now += 24h * 10 + 5min;
  run_commands("resume");
  CHECK(get_view_field("Ana", "deadline") == "2030-02-01T12:00:00+00:00");
}

TEST_CASE_METHOD(StrictGame, "players who were not notified of a resume are excused", "[C13]") {
  run_commands("pause");
  serve_once();
  now += 24h;
  run_commands("resume");
  CHECK_THAT(get_single_mail(serve_at_deadline(), "ben", "forfeit").text, contains_text("the pause was over"));
  CHECK(get_view_field("Ben", "out") == "false");
}

TEST_CASE("an amended holiday moves the open deadline", "[C9]") {
  const auto [schedule, holiday, expected_deadline] = GENERATE(table<std::string, std::string, std::string>(
      {{"14 days", "2030-01-20 to 2030-01-23", "2030-01-25T12:00:00+00:00"},
       {"14 days", "2030-01-10 to 2030-01-11", "2030-01-23T12:00:00+00:00"},
       {"14 days", "2030-03-01", "2030-01-21T12:00:00+00:00"},
       {"Sunday 20:00", "2030-01-19 to 2030-01-22", "2030-01-27T20:00:00+00:00"}}));
  StrictGame game(schedule);
  game.run_commands("amend holidays to [" + holiday + "]");
  CHECK(game.get_view_field("Ana", "deadline") == expected_deadline);
}

TEST_CASE("the time to answer a report does not end in a holiday", "[C9][C17]") {
  DaemonFixture fixture;
  advance_to_battle(fixture, std::string("rules: {holidays: [2030-01-09 to 2030-01-10]}\n") + three_player_setup);
  fixture.run_checked({"orders", "spring", "--as", "Ana"}, "result C4 winner Ana");
  CHECK(find_item(fixture.get_view("Ben")["owed"], "kind", "agree")["due"].get_text() == "2030-01-11T12:00:00+00:00");
}

TEST_CASE_METHOD(StrictGame, "a reinstated player does not delay the turn", "[C11][C27]") {
  run_commands("remove Cleo because she left\nrun\nreinstate Cleo");
  submit_orders("Ana", "ready");
  submit_orders("Ben", "ready");
  serve_once();
  CHECK(get_view_field("Cleo", "turn") == "3");
}

TEST_CASE_METHOD(StrictGame, "a clock that was a year ahead costs no miss and no reminder", "[C10][C12]") {
  now += 24h * 365;
  serve_once();
  CHECK(get_view_field("Ben", "out") == "false");
  now -= 24h * 364;
  const Mails mails = serve_once();
  CHECK(any_mail_contains(filter_mails(mails, "ben"), "The game's clock was wrong"));
  CHECK(any_mail_contains(filter_mails(mails, "referee"), "has been corrected"));
  CHECK(get_view_field("Ben", "deadline") == "2030-01-22T12:00:00+00:00");
  advance_to_deadline();
  now -= 48h;
  CHECK(filter_mails(serve_once(), "ben", "reminder").size() == 1);
  serve_at_deadline();
  CHECK(get_view_field("Ben", "out") == "true");
}

TEST_CASE_METHOD(StrictGame, "a clock step on a running machine suspends deadlines", "[C12]") {
  {
    AppContext app(DataDirectory{get_data_directory()}, [&] { return now; });
    check_clock(app, {now + 1h, "boot", 1h});
    now += 24h * 30;
    check_clock(app, {now, "boot", 1h + 4min});
  }
  CHECK_THAT(get_single_mail(serve_once(), "referee").text, contains_text("clock jumped"));
  CHECK(get_view_field("Ben", "turn") == "1");
  SECTION("it is corrected") {
    now -= 24h * 29;
    serve_once();
    CHECK(get_view_field("Ben", "deadline") == "2030-01-21T12:00:00+00:00");
  }
  SECTION("it stays") {
    now += 24h;
    serve_once();
    CHECK(get_view_field("Ben", "turn") == "2");
    CHECK(get_view_field("Ben", "out") == "false");
  }
}

}  // namespace fieldpost::test
