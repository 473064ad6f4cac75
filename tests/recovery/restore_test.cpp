#include "daemon/store/store.hpp"
#include "recovery/assertions.hpp"

namespace fieldpost::test {
namespace {

constexpr const char* move_order = "move Iron Fists to D3 style advance";

bool has_move_order(const DaemonFixture& fixture) {
  return fixture.run_checked({"show", "spring", "--as", "Ana"}).contains("Iron Fists to D3");
}

}  // namespace

TEST_CASE("restore notifies all players of a turn that it reopens, and of no other", "[restore]") {
  DaemonFixture fixture;
  fixture.start_game();
  fixture.serve_once();
  const std::string file = fixture.write_temp_file("club.backup", "");
  fixture.run_checked({"backup", file});
  fixture.run_checked({"restore", "--replace", file});
  CHECK(fixture.serve_once().empty());

  send_commands(fixture, "run");
  fixture.serve_once();
  CHECK_THAT(fixture.run_checked({"restore", "--replace", file}), Contains("turn 1 had run and is open again"));
  const Mails mails = fixture.serve_once();
  for (const char* name : {"ana", "ben", "cleo"})
    CHECK_THAT(join_mail_text(mails, name, "message"), Contains("reopens turn 1"));

  DaemonFixture other_fixture;
  other_fixture.run_checked({"restore", file});
  CHECK_THAT(join_mail_text(other_fixture.serve_once(), "ben", "message"),
             Contains("If you already have that turn's results"));
}

TEST_CASE("restore re-enables no access that was revoked after the backup", "[restore][C27]") {
  const std::string revocation = GENERATE("new-token Ana", "address Ana ana2@example.org",
                                          "hand-over Ana to dan@example.org", "remove Ana because she cheated");
  const bool is_damaged = GENERATE(false, true);
  CAPTURE(revocation, is_damaged);
  DaemonFixture fixture;
  fixture.start_game();
  const SentMail old_report = get_single_mail(fixture.serve_once(), "ana", "report");
  const std::string file = fixture.write_temp_file("club.backup", "");
  fixture.run_checked({"backup", file});
  send_commands(fixture, revocation);
  fixture.serve_once();
  if (is_damaged)
    Store(fixture.get_data_directory() / "fieldpost.db").execute_script("UPDATE worlds SET world = x'00'");

  CHECK_THAT(fixture.run_checked({"restore", "--replace", file}), Contains("are kept, for Ana"));
  fixture.deliver_reply(old_report, move_order);
  const Mails mails = fixture.serve_once();
  CHECK_FALSE(has_move_order(fixture));
  if (revocation.starts_with("remove")) CHECK(fixture.get_view("Ana")["forces"].get_items().empty());
  if (!revocation.starts_with("new-token")) CHECK(filter_mails(mails, "ana", "message").empty());
  fixture.run_checked({"verify", "spring"});
}

TEST_CASE("orders that were sent before a revocation survive a restore, and the deputy does not", "[restore][C27]") {
  DaemonFixture fixture;
  fixture.start_game();
  const SentMail report = get_single_mail(fixture.serve_once(), "ana", "report");
  const std::string file = fixture.write_temp_file("club.backup", "");
  fixture.run_checked({"backup", file});
  fixture.deliver_reply(report, "deputy sam@example.org until 20 January");
  fixture.deliver_reply(get_single_mail(fixture.serve_once(), "sam"), "confirm");
  const SentMail deputy_report = get_single_mail(fixture.serve_once(), "sam", "report");
  fixture.deliver_reply(deputy_report, move_order);
  fixture.serve_once();
  fixture.run_checked({"orders", "spring", "--as", "Ana"}, "deputy none");
  send_commands(fixture, "address Ana ana2@example.org");
  const SentMail new_report = get_single_mail(fixture.serve_once(), "ana2", "report");

  fixture.run_checked({"restore", "--replace", file});
  fixture.deliver_reply(deputy_report, "cancel all");
  const Mails mails = fixture.serve_once();
  CHECK(has_move_order(fixture));
  CHECK(filter_mails(mails, "sam", "report").empty());
  CHECK(filter_mails(mails, "ana").empty());
  fixture.deliver_reply(new_report, "cancel all");
  fixture.serve_once();
  CHECK_FALSE(has_move_order(fixture));
  fixture.run_checked({"verify", "spring"});
}

TEST_CASE("restore keeps a deadline that was postponed after the backup", "[restore]") {
  DaemonFixture fixture;
  fixture.start_game();
  const SentMail referee_mail = get_single_mail(fixture.serve_once(), "referee");
  const std::string file = fixture.write_temp_file("club.backup", "");
  fixture.run_checked({"backup", file});
  SECTION("extend on the command line") { send_commands(fixture, "extend 7 days"); }
  SECTION("extend by mail") { fixture.deliver_reply(referee_mail, "extend 7 days"); }
  SECTION("pause and resume") {
    send_commands(fixture, "pause");
    fixture.now += std::chrono::days(7);
    send_commands(fixture, "resume");
  }
  fixture.serve_once();
  const std::string deadline = fixture.run_json({"status", "spring"})["deadline"].get_text();
  fixture.advance_to_deadline();
  fixture.now -= std::chrono::days(6);

  CHECK_THAT(fixture.run_checked({"restore", "--replace", file}), Contains("after the backup is kept"));
  CHECK(filter_mails(fixture.serve_once(), "ben", "forfeit").empty());
  CHECK(get_turn(fixture) == "1");
  CHECK(fixture.run_json({"status", "spring"})["deadline"].get_text() == deadline);
  fixture.run_checked({"verify", "spring"});
}

TEST_CASE("restore keeps a pause that began after the backup", "[restore]") {
  DaemonFixture fixture;
  fixture.start_game();
  fixture.serve_once();
  const std::string file = fixture.write_temp_file("club.backup", "");
  fixture.run_checked({"backup", file});
  send_commands(fixture, GENERATE("pause", "run\npause"));
  fixture.now += std::chrono::days(30);
  CHECK_THAT(fixture.run_checked({"restore", "--replace", file}), Contains("spring stays paused"));
  fixture.serve_once();
  send_commands(fixture, "resume");
  fixture.serve_once();
  CHECK(get_turn(fixture) == "1");
  fixture.run_checked({"verify", "spring"});
}

TEST_CASE("restore names each game that the backup lacks", "[restore]") {
  DaemonFixture fixture;
  const std::string file = fixture.write_temp_file("club.backup", "");
  fixture.run_checked({"backup", file});
  fixture.start_game();
  CHECK_THAT(fixture.run_checked({"restore", "--replace", file}),
             Contains("The game spring is not in the backup") &&
                 Contains("set aside in " + (fixture.get_data_directory() / "replaced-").string()));
}

TEST_CASE("restore keeps a fieldpost.yaml that names a new referee", "[restore]") {
  const DaemonFixture fixture;
  const std::string file = fixture.write_temp_file("club.backup", "");
  fixture.run_checked({"backup", file});
  std::string config = read_file(fixture.get_data_directory() / "fieldpost.yaml");
  config.insert(config.find("referee@"), "new-");
  write_file(fixture.get_data_directory() / "fieldpost.yaml", config);
  fixture.run_checked({"restore", file});
  CHECK(read_file(fixture.get_data_directory() / "fieldpost.yaml") == config);
}

}  // namespace fieldpost::test
