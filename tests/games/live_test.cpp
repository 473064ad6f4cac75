// Complete turns over real servers, with TLS for both IMAP and SMTP.

#include <csignal>

#include "game_helpers.hpp"
#include "live_daemon_fixture.hpp"
#include "support/catch.hpp"

namespace fieldpost::test {
namespace {

using std::chrono::hours;
using std::chrono::seconds;

std::string get_force_place(const DaemonFixture& fixture, const std::string& player, const std::string& force) {
  return find_item(fixture.get_view(player)["forces"], "name", force)["at"].get_text();
}

void check_live_turn(ServerSoftware software) {
  const MailHost host(software);
  LiveDaemonFixture fixture(host);
  fixture.start_game();
  std::optional<Subprocess> daemon(fixture.make_command_line({"serve"}));
  for (const char* name : {"ana", "ben", "cleo"}) CHECK(fixture.wait_for_mail(name, "report").contains_text("turn 1"));

  const ProcessResult second_daemon_result = fixture.run_command({"serve"});
  CHECK(second_daemon_result.status == 1);
  CHECK(second_daemon_result.err.find("already serving") != std::string::npos);

  fixture.send_reply("ana", "Hi!\n\nMove iron fists to B3 style advance.\nmove Outriders to E4 style recon\n\nAna");
  fixture.send_reply("ben", "orders:\n  - move: Sky Hoppers\n    to: F4\n    style: blitz\n");
  CHECK(fixture.wait_for_mail("ana", "receipt").contains_text("» move Iron Fists to B3 style advance"));
  CHECK(fixture.wait_for_mail("ben", "receipt").contains_text("» move Sky Hoppers to F4 style blitz"));
  CHECK(get_force_place(fixture, "Ana", "Iron Fists") == "C3");

  // After the restart, only the deadline timer can wake the daemon.
  daemon->send_signal(SIGTERM);
  CHECK(daemon->wait().status == 0);
  fixture.advance_to_deadline();
  fixture.now -= seconds(2);
  daemon.emplace(fixture.make_command_line({"serve"}));

  const SentMail ana_report = fixture.wait_for_mail("ana", "report");
  CHECK(ana_report.contains_text("B3"));
  CHECK(get_force_place(fixture, "Ana", "Iron Fists") == "B3");
  CHECK(get_force_place(fixture, "Ana", "Outriders") == "E4");
  CHECK(get_force_place(fixture, "Ben", "Sky Hoppers") == "F4");
  CHECK(find_item(fixture.get_view("Ana")["sightings"], "at", "F4")["owner"].get_text() == "Ben");
  CHECK(ana_report.contains_text("F4"));
  for (const SentMail& report : {ana_report, fixture.wait_for_mail("ben", "report")}) {
    for (const char* secret : {"Cleo", "Lady Morrow", "Night Riders", "K3", "L7", "777"}) {
      CHECK((report.text + report.html).find(secret) == std::string::npos);
    }
  }
  CHECK(fixture.wait_for_mail("cleo", "forfeit").contains_text("warning"));
  CHECK(get_force_place(fixture, "Cleo", "Night Riders") == "L7");

  daemon->send_signal(SIGTERM);
  CHECK(daemon->wait().status == 0);
  CHECK(fixture.run_command({"verify", "spring"}).status == 0);
}

TEST_CASE("the running daemon takes orders by mail, and runs the turn at its deadline", "[C15][H12]") {
  check_live_turn(ServerSoftware::dovecot);
}

TEST_CASE("the running daemon plays a turn over Cyrus and Postfix", "[root]") {
  if (!can_run_cyrus()) return skip_test("Cyrus and Postfix need root and scripts/unpack-servers");
  check_live_turn(ServerSoftware::cyrus_and_postfix);
}

TEST_CASE("battles are reported, disputed, forfeited and undone by mail",
          "[C16][C17][C18][C22][C25][H24][H27][H28][H29]") {
  const MailHost host;
  LiveDaemonFixture fixture(host);
  const std::vector<std::string> recipients{"ana", "ben", "cleo", "referee"};
  const auto get_item_id = [&](const char* kind) {
    return find_item(fixture.run_json({"queue", "spring"}), "kind", kind)["id"].get_text();
  };
  fixture.start_game();
  fixture.serve_and_fetch(recipients);

  INFO("contact at C4 and at E4, and a sheet for each");
  fixture.send_reply("ana", "move Iron Fists to C4 style advance\nmove Outriders to E4 style recon\nready");
  fixture.send_reply("ben", "move Rust Mob to C4 style blitz\nmove Sky Hoppers to E4 style recon\nready");
  fixture.send_reply("cleo", "ready");
  Mails mails = fixture.serve_and_fetch(recipients);
  REQUIRE(filter_mails(mails, "ana", "battle").size() == 2);
  CHECK(filter_mails(mails, "ana", "battle").front().contains_text("breakthrough"));
  CHECK(filter_mails(mails, "ana", "battle").front().contains_text("Rust Mob"));
  CHECK_FALSE(filter_mails(mails, "ana", "battle").front().contains_text("Sky Hoppers"));
  CHECK(filter_mails(mails, "cleo", "battle").empty());
  CHECK(get_single_mail(mails, "referee", "queue").contains_text("H24"));

  INFO("the referee changes a mission");
  fixture.send_reply("referee", "rule " + get_item_id("mission") + " mission night raid attacker Ana");
  mails = fixture.serve_and_fetch(recipients);
  CHECK(get_single_mail(mails, "ben", "battle").contains_text("night raid"));
  CHECK(find_item(fixture.get_view("Ben")["battles"], "at", "C4")["attacker"].get_text() == "Ana");

  INFO("a result comes with the next move, which the opponent never sees");
  fixture.send_reply("ana",
                     "result C4 winner Ana\nlosses Iron Fists models 7\nmove Captain Voss to B1 style "
                     "blitz\nGood game, Ben!");
  mails = fixture.serve_and_fetch(recipients);
  const SentMail result_mail = get_single_mail(mails, "ben");
  CHECK(result_mail.contains_text("Ana won"));
  for (const char* secret : {"Captain Voss", "B1", "Good game"}) {
    CHECK((result_mail.text + result_mail.html + fixture.run_checked({"show", "spring", "--as", "Ben", "--json"}))
              .find(secret) == std::string::npos);
  }

  INFO("it is disputed, and the referee rules by reply");
  fixture.now += hours(2);
  fixture.send_reply("ben", "dispute C4 because I held the bridge\navailable E4 any evening");
  mails = fixture.serve_and_fetch(recipients);
  CHECK(get_single_mail(mails, "referee", "queue").contains_text("I held the bridge"));
  fixture.send_reply("referee", "approve " + get_item_id("dispute"));
  fixture.serve_and_fetch(recipients);
  CHECK(find_item(fixture.get_view("Ana")["forces"], "name", "Iron Fists")["models"].get_text() == "7");
  fixture.send_reply("ben", "losses Rust Mob models 4");
  fixture.serve_and_fetch(recipients);

  INFO("only Ben offered to play at E4, so Ana forfeits it");
  fixture.advance_to_deadline();
  mails = fixture.serve_and_fetch(recipients);
  CHECK(get_single_mail(mails, "ana", "forfeit").contains_text("E4"));
  CHECK(get_single_mail(mails, "cleo", "forfeit").contains_text("for orders, you are removed"));
  CHECK(get_single_mail(mails, "cleo", "report").contains_text("Ben beat Ana by forfeit"));
  CHECK(get_force_place(fixture, "Ana", "Outriders") == "E3");
  CHECK(get_force_place(fixture, "Ben", "Rust Mob") == "C5");

  INFO("a second miss removes Cleo");
  fixture.send_reply("ana", "move Outriders to E4 style blitz");
  fixture.send_reply("ben", "ready");
  fixture.serve_and_fetch(recipients);
  fixture.advance_to_deadline();
  mails = fixture.serve_and_fetch(recipients);
  CHECK(get_single_mail(mails, "cleo", "forfeit").contains_text("removed"));
  CHECK(fixture.get_view("Cleo")["out"].get_text() == "true");

  INFO("nobody attends the new battle at E4");
  fixture.send_reply("ana", "ready");
  fixture.send_reply("ben", "ready");
  fixture.serve_and_fetch(recipients);
  fixture.advance_to_deadline();
  mails = fixture.serve_and_fetch(recipients);
  CHECK(get_single_mail(mails, "ben", "forfeit").contains_text("Nobody played"));
  CHECK(get_force_place(fixture, "Ana", "Outriders") == "E3");
  CHECK(get_force_place(fixture, "Ben", "Sky Hoppers") != "E4");

  INFO("they did play after all, so the referee undoes the turn");
  fixture.send_reply("referee", "undo");
  fixture.serve_and_fetch(recipients);
  CHECK(fixture.run_json({"status", "spring"})["paused"].get_text() == "true");
  fixture.send_reply("referee",
                     "settle E4 winner Ana\nfor Ana losses E4 of Ana none\nfor Ben losses E4 of Ben none\nrun");
  mails = fixture.serve_and_fetch(recipients);
  for (const char* name : {"ana", "ben"}) {
    CHECK(get_single_mail(mails, name, "report").get_header("Subject").find("Correction") != std::string::npos);
    CHECK(filter_mails(mails, name, "forfeit").empty());
  }
  CHECK(get_force_place(fixture, "Ana", "Outriders") == "E4");
  CHECK(fixture.get_view("Ana")["turn"].get_text() == "5");
  CHECK(fixture.run_command({"verify", "spring"}).status == 0);
}

TEST_CASE("a wrong password or unreachable server gives an actionable error and loses no mail", "[C12]") {
  MailHost host;
  LiveDaemonFixture fixture(host);
  fixture.start_game();
  fixture.serve_and_fetch({"ana"});
  fixture.send_reply("ana", "move Iron Fists to B3 style advance");
  fixture.advance_to_deadline();

  const std::string config = read_file(fixture.get_data_directory() / "fieldpost.yaml");
  const std::string password_path = host.get_imap_account("turns@example.org").password_file.string();
  std::string invalid_config = config;
  invalid_config.replace(invalid_config.find(password_path), password_path.size(),
                         fixture.write_temp_file("wrong.password", "hunter2\n"));
  write_file(fixture.get_data_directory() / "fieldpost.yaml", invalid_config);
  ProcessResult result = fixture.run_command({"serve", "--once"});
  CHECK(result.status == 1);
  CHECK(result.err.find("inbox.password_file") != std::string::npos);
  CHECK(result.err.find("hunter2") == std::string::npos);

  write_file(fixture.get_data_directory() / "fieldpost.yaml", config);
  host.stop();
  result = fixture.run_command({"serve", "--once"});
  CHECK(result.status == 1);
  CHECK(result.err.find("inbox.url") != std::string::npos);
  CHECK(fixture.run_checked({"status"}).find("failing since") != std::string::npos);
  CHECK(fixture.run_command({"referee", "spring"}, "run").status == 1);
  CHECK(fixture.get_view("Ana")["turn"].get_text() == "1");

  host.start();
  CHECK(filter_mails(fixture.serve_and_fetch({"ana"}), "ana", "forfeit").empty());
  CHECK(get_force_place(fixture, "Ana", "Iron Fists") == "B3");
}

}  // namespace
}  // namespace fieldpost::test
