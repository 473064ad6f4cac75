// Server and clock failures.

#include <algorithm>
#include <csignal>
#include <thread>

#include "robustness/robustness_helpers.hpp"
#include "support/catch.hpp"
#include "support/mail_host.hpp"

namespace fieldpost::test {
namespace {

using namespace std::chrono_literals;
using std::chrono::days;

constexpr const char* mailbox_address = "turns@example.org";
constexpr std::array<std::pair<const char*, const char*>, 3> moves{{{"ana", "move Iron Fists to D3 style advance"},
                                                                    {"ben", "move Rust Mob to B5 style advance"},
                                                                    {"cleo", "move Ash Choir to K4 style advance"}}};

std::string get_force_place(const DaemonFixture& fixture, const std::string& player, const std::string& force) {
  return find_item(fixture.get_view(player)["forces"], "name", force)["at"].get_text();
}

Mails fetch_inbox(const MailHost& host, const std::string& name) {
  Mails mails;
  for (const std::string& message : host.fetch_mail(name + "@example.org")) mails.emplace_back(message);
  return mails;
}

// Returns the state and context switch counts of each thread of `process`.
std::string get_thread_activity(const Subprocess& process) {
  std::string activity;
  for (const auto& thread : list_files("/proc/" + std::to_string(process.get_pid()) + "/task"))
    activity += run_process({"grep", "ctxt_switches\\|^State", (thread / "status").string()}).out;
  return activity;
}

}  // namespace

TEST_CASE("with a real server: an outage across a deadline, a full mailbox, and the daemon", "[faults][C8][C12]") {
  MailHost host;
  DaemonFixture fixture;
  configure_servers(fixture, host.get_imap_account(mailbox_address), host.get_smtp_account(mailbox_address));
  fixture.start_game();
  fixture.run_checked({"serve", "--once"});
  std::map<std::string, std::string> replies;
  for (const auto& [name, text] : moves)
    replies[name] = make_reply(get_single_mail(fetch_inbox(host, name), name, "report"), text,
                               "Date: Mon, 1 Jan 2035 00:00:00 +0000\n");
  fixture.advance_to_deadline();
  host.append_mail(mailbox_address, "INBOX", replies["ana"], get_unix_time(fixture) - 60);
  for (int count = 0; count < select_by_soak(2'000, 20'000); ++count) {
    const auto file = host.get_maildir(mailbox_address) / "new" / ("offer" + std::to_string(count));
    write_file(file, make_mail("shop" + std::to_string(count) + "@example.org", mailbox_address, "Buy now"));
    std::filesystem::permissions(file, std::filesystem::perms::others_read, std::filesystem::perm_options::add);
  }
  host.append_mail(mailbox_address, "INBOX", replies["ben"], get_unix_time(fixture));
  host.append_mail(mailbox_address, MailHost::junk_mailbox, replies["cleo"], get_unix_time(fixture) - 1);

  host.stop();
  for (const auto delay : {1h, 168h}) {
    fixture.now += delay;
    CHECK(fixture.run_command({"serve", "--once"}).status == 1);
    CHECK(get_turn_number(fixture) == "1");
  }
  CHECK(fixture.run_command({"referee", "spring"}, "run").status == 1);
  host.start();
  fixture.run_checked({"serve", "--once"});
  const auto recovery_time = fixture.now;
  CHECK(get_turn_number(fixture) == "2");
  CHECK(get_force_place(fixture, "Ana", "Iron Fists") == "D3");
  CHECK(get_force_place(fixture, "Ben", "Rust Mob") == "B5");
  CHECK(get_force_place(fixture, "Cleo", "Ash Choir") == "K4");
  const Mails ana_mails = fetch_inbox(host, "ana");
  CHECK(filter_mails(ana_mails, "ana", "forfeit").empty());
  CHECK(get_single_mail(fetch_inbox(host, "referee"), "referee", "alert").contains_text("unreadable"));
  CHECK_FALSE(fixture.run_json({"status"})["mail"]["strangers"].get_items().empty());
  fixture.advance_to_deadline();
  CHECK(fixture.now - recovery_time == 48h);
  fixture.now = recovery_time;

  Subprocess daemon(fixture.make_command_line({"serve"}));
  const SentMail report = filter_mails(ana_mails, "ana", "report").back();
  host.submit_mail("ana@example.org", report.get_address("Reply-To"),
                   make_reply(report, "move Iron Fists to D4 style advance"));
  CHECK(wait_until([&] { return fetch_inbox(host, "ana").size() == ana_mails.size() + 1; }));
  CHECK(get_destination(fixture, "Ana", "Iron Fists") == "D4");
  CHECK(fixture.run_command({"serve", "--once"}).err.find("already serving") != std::string::npos);
  CHECK(wait_until([&] {
    const std::string previous_activity = get_thread_activity(daemon);
    std::this_thread::sleep_for(1200ms);
    return previous_activity.find("running") == std::string::npos && get_thread_activity(daemon) == previous_activity;
  }));
  daemon.send_signal(SIGTERM);
  const ProcessResult result = daemon.wait(20s);
  CHECK(result.status == 0);
  for (const std::string& secret :
       {std::string("secret"), std::string("Iron Fists"), report.get_address("Reply-To").substr(6, 24)})
    CHECK((result.out + result.err).find(secret) == std::string::npos);
}

TEST_CASE("a failing IMAP server loses no mail and duplicates none", "[faults][C12]") {
  ServerFixture fixture;
  fixture.start_game();
  const Mails first_mails = fixture.serve_and_collect();
  fixture.append_to_inbox(
      make_reply(get_single_mail(first_mails, "ana", "report"), "move Iron Fists to D3 style advance"));
  REQUIRE(filter_mails(fixture.serve_and_collect(), "ana", "receipt").size() == 1);
  fixture.append_to_inbox(
      make_reply(get_single_mail(first_mails, "ben", "report"), "move Rust Mob to B5 style advance"));
  fixture.advance_to_deadline();

  mail::Account short_timeout_account = fixture.imap.get_account();
  short_timeout_account.timeout = 1s;
  configure_servers(fixture, short_timeout_account, fixture.smtp.get_account());
  for (const char* action : {"cut", "hang", "drop", "NO Try later"}) {
    INFO(action);
    fixture.imap.inject_failure("BODY.PEEK", action, MockServer::always);
    CHECK(fixture.run_command({"serve", "--once"}).status == 1);
    CHECK(get_turn_number(fixture) == "1");
    fixture.imap.clear_failures();
  }
  configure_servers(fixture, fixture.imap.get_account(), fixture.smtp.get_account());
  fixture.imap.renumber_uids();
  const Mails mails = fixture.serve_and_collect();
  CHECK(filter_mails(mails, "ana", "receipt").empty());
  CHECK(filter_mails(mails, "ben", "receipt").size() == 1);
  CHECK(get_force_place(fixture, "Ben", "Rust Mob") == "B5");
}

TEST_CASE("an unreadable mailbox delays deadlines for a day, and nothing else", "[faults][C12]") {
  ServerFixture fixture;
  fixture.start_game();
  const Mails first_mails = fixture.serve_and_collect();
  fixture.append_to_inbox(
      make_reply(get_single_mail(first_mails, "ben", "report"), "move Rust Mob to B5 style advance"), "Junk");
  fixture.imap.inject_failure("EXAMINE \"Junk", "NO Broken", MockServer::always);
  fixture.advance_to_deadline();
  fixture.now -= 1h;
  fixture.append_to_inbox(
      make_reply(get_single_mail(first_mails, "ana", "report"), "move Iron Fists to D3 style advance"));
  CHECK(filter_mails(fixture.serve_and_collect(), "ana", "receipt").size() == 1);

  fixture.now += 2h;
  CHECK(filter_mails(fixture.serve_and_collect(), "referee", "alert").size() == 1);
  CHECK(get_turn_number(fixture) == "1");
  SECTION("the referee runs the turn") {
    fixture.append_to_inbox(make_reply(get_single_mail(first_mails, "referee", "invitation"), "run"));
  }
  SECTION("the day passes") { fixture.now += 22h; }
  CHECK(get_single_mail(fixture.serve_and_collect(), "ben", "forfeit").contains_text("not count as a missed turn"));
  CHECK(get_turn_number(fixture) == "2");
}

TEST_CASE("SIGTERM does not wait for servers that hang", "[faults]") {
  ServerFixture fixture;
  fixture.start_game();
  fixture.imap.inject_failure("EXAMINE", "hang");
  fixture.smtp.inject_failure("RCPT", "hang");
  Subprocess daemon(fixture.make_command_line({"serve"}));
  REQUIRE(wait_until([&] {
    return fixture.imap.get_transcript().find("EXAMINE") != std::string::npos &&
           fixture.smtp.get_transcript().find("RCPT") != std::string::npos;
  }));
  daemon.send_signal(SIGTERM);
  CHECK(daemon.wait(20s).status == 0);
  CHECK(fixture.run_json({"status"})["mail"]["inbox"]["ok"].get_text() == "true");
  CHECK(filter_mails(fixture.serve_and_collect(), "ana").size() == 2);
}

TEST_CASE("each kind of SMTP rejection is handled separately", "[faults][C13]") {
  ServerFixture fixture;
  fixture.start_game();
  const auto get_forfeit_mail = [&] {
    fixture.smtp.clear_failures();
    fixture.advance_to_deadline();
    const Mails mails = fixture.serve_and_collect();
    CHECK_FALSE(get_single_mail(mails, "ben", "forfeit").contains_text("not count as a missed turn"));
    return get_single_mail(mails, "ana", "forfeit");
  };
  SECTION("a 4xx is retried, at growing intervals and in order") {
    fixture.smtp.inject_failure("RCPT TO:<ana", "451 4.3.0 Try later", 2);
    CHECK(filter_mails(fixture.serve_and_collect(), "ben").size() == 2);
    for (const auto delay : {59s, 1s, 119s}) {
      fixture.now += delay;
      CHECK(fixture.serve_and_collect().empty());
    }
    fixture.now += 1s;
    const Mails mails = fixture.serve_and_collect();
    REQUIRE(mails.size() == 2);
    CHECK(mails.front().get_header("X-Fieldpost-Kind") == "invitation");
  }
  SECTION("unsent mail causes no miss, and the referee is alerted") {
    fixture.smtp.inject_failure("RCPT TO:<ana", "452 4.2.2 Mailbox full", MockServer::always);
    std::size_t alert_count = 0;
    for (int hour = 0; hour < 8; ++hour, fixture.now += 1h)
      alert_count += filter_mails(fixture.serve_and_collect(), "referee", "alert").size();
    CHECK(alert_count == 1);
    CHECK(get_forfeit_mail().contains_text("never sent"));
  }
  SECTION("nor does mail that was sent late") {
    fixture.smtp.inject_failure("RCPT TO:<ana", "451 4.3.0 Try later");
    fixture.serve_and_collect();
    fixture.now += 25h;
    CHECK(filter_mails(fixture.serve_and_collect(), "ana", "report").size() == 1);
    CHECK(get_forfeit_mail().contains_text("less than half"));
  }
  SECTION("a 5xx is a bounce") {
    fixture.smtp.inject_failure("RCPT TO:<ana", "550 5.1.1 No such user", MockServer::always);
    CHECK(get_single_mail(fixture.serve_and_collect(), "referee", "alert").contains_text("No such user"));
    CHECK(get_forfeit_mail().contains_text("bounced"));
  }
  SECTION("a policy rejection for one address blocks no other") {
    fixture.smtp.inject_failure("RCPT TO:<ana", "550 5.7.1 Relaying denied", MockServer::always);
    Mails mails = fixture.serve_and_collect();
    for (SentMail& mail : fixture.serve_and_collect()) mails.push_back(std::move(mail));
    CHECK(filter_mails(mails, "cleo").size() == 2);
  }
  SECTION("sending resumes after a quota error, and the referee is alerted") {
    fixture.smtp.inject_failure("DOT", "550 5.4.5 Daily user sending limit exceeded", MockServer::always);
    CHECK(fixture.run_command({"serve", "--once"}).status == 1);
    fixture.now += 1h;
    CHECK(fixture.serve_and_collect().empty());
    fixture.smtp.clear_failures();
    const Mails mails = fixture.serve_and_collect();
    CHECK(filter_mails(mails, "ana").size() == 2);
    CHECK(get_single_mail(mails, "referee", "alert").contains_text("5.4.5"));
  }
  SECTION("after a drop at the final dot, the same mail is resent") {
    fixture.smtp.inject_failure("DOT", "drop");
    const SentMail first_attempt = fixture.serve_and_collect().at(0);
    fixture.now += 1min;
    const SentMail second_attempt = fixture.serve_and_collect().at(0);
    CHECK(second_attempt.headers == first_attempt.headers);
    CHECK(second_attempt.text == first_attempt.text);
  }
}

TEST_CASE("configured quotas are enforced, and reports are sent before receipts", "[faults]") {
  ServerFixture fixture("  per_minute: 4\n  per_day: 10\n");
  fixture.start_game();
  CHECK(fixture.serve_and_collect().size() == 4);
  CHECK(fixture.serve_and_collect().empty());
  fixture.now += 1min;
  const Mails first_mails = fixture.serve_and_collect();
  for (const auto& [name, text] : moves)
    fixture.append_to_inbox(make_reply(get_single_mail(first_mails, name, "report"), std::string(text) + "\nready"));
  fixture.now += 1min;
  const Mails priority_mails = fixture.serve_and_collect();
  CHECK(priority_mails.size() == 4);
  CHECK(std::ranges::count(priority_mails, "report",
                           [](const SentMail& mail) { return mail.get_header("X-Fieldpost-Kind"); }) == 3);
  CHECK(get_single_mail(priority_mails, "referee", "alert").contains_text("outbox.per_day"));
  fixture.now += days(1);
  const Mails remaining_mails = fixture.serve_and_collect();
  CHECK_NOTHROW(get_single_mail(remaining_mails, "cleo", "receipt"));
}

TEST_CASE("token_command runs in the data directory", "[settings]") {
  MockServer smtp("smtps");
  const DaemonFixture fixture(
      {"--smtp", smtp.get_account().url, "--ca-file", smtp.get_account().ca_file, "--token-command", "cat 'my token'"});
  write_file(fixture.get_data_directory() / "my token", "secret\n");
  fixture.start_game();
  fixture.run_checked({"serve", "--once"});
  CHECK(smtp.get_received_messages().size() == 7);
  add_setting(fixture, "  password_file: mail.password");
  CHECK(fixture.run_command({"status"}).err.find("only one of") != std::string::npos);
}

TEST_CASE("a clock set back runs no turn twice, and later orders still win", "[faults][C1]") {
  DaemonFixture fixture;
  fixture.start_game();
  fixture.serve_once();
  fixture.advance_to_deadline();
  const SentMail report = get_single_mail(fixture.serve_once(), "ana", "report");
  fixture.deliver_reply(report, "move Iron Fists to D3 style advance");
  fixture.serve_once();
  fixture.now -= days(1);
  fixture.deliver_reply(report, "move Iron Fists to B3 style advance");
  CHECK(fixture.serve_once().size() == 1);
  CHECK(get_destination(fixture, "Ana", "Iron Fists") == "B3");
  fixture.now += days(1) + 1h;
  CHECK(fixture.serve_once().empty());
  CHECK(get_turn_number(fixture) == "2");
}

TEST_CASE("a deadline keeps its hour when the clocks change", "[faults][C8][C9]") {
  const auto sunday = std::chrono::sys_days{std::chrono::year{2030} / 3 / 31};
  DaemonFixture fixture;
  fixture.now = sunday - days(7) + 20h;
  fixture.start_game(std::string("rules: {schedule: Sunday 20:00, quick_schedule: Sunday 20:00}\n") +
                     three_player_setup);
  const Mails first_mails = fixture.serve_once();
  fixture.now = sunday + 19h - 1s;
  fixture.deliver_reply(get_single_mail(first_mails, "ana", "report"), "move Iron Fists to D3 style advance");
  fixture.deliver_mail(make_reply(get_single_mail(first_mails, "ben", "report"), "move Rust Mob to B5 style advance",
                                  "Date: Tue, 26 Mar 2030 10:00:00 +0000\n"));
  CHECK(filter_mails(fixture.serve_once(), "ben", "confirm").size() == 1);
  CHECK(get_force_place(fixture, "Ana", "Iron Fists") == "D3");
  CHECK(get_force_place(fixture, "Ben", "Rust Mob") == "C5");
  fixture.advance_to_deadline();
  CHECK(fixture.now == sunday + days(7) + 19h);
}

}  // namespace fieldpost::test
