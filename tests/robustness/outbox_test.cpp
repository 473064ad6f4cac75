// Account failures, alerts that need no mail, and the allocation of the daily quota.

#include <sys/socket.h>
#include <sys/un.h>

#include <algorithm>
#include <csignal>
#include <ranges>

#include "daemon/mime/ascii.hpp"
#include "daemon/platform/file_descriptor.hpp"
#include "robustness/robustness_helpers.hpp"
#include "support/catch.hpp"

namespace fieldpost::test {
namespace {

using namespace std::chrono_literals;

// An invitation for the referee, and an invitation and a report for each of three players.
constexpr std::size_t opening_mail_count = 7;

Value get_mail_status(const DaemonFixture& fixture) { return fixture.run_json({"status"})["mail"]; }

std::string make_large_setup(int player_count) {
  std::string setup = "timezone: UTC\nreport_format: text\nmap:\n  hexes: {columns: 26, rows: 40}\nplayers:\n";
  for (int index = 0; index < player_count; ++index) {
    const std::string name = "P" + std::to_string(index);
    const std::string hex = static_cast<char>('A' + index % 5 * 5) + std::to_string(1 + index / 5 * 5);
    setup += "  - {name: " + name + ", email: p" + std::to_string(index) +
             "@example.org, faction: Orks, forces: [{name: Boss, at: " + hex +
             ", type: foot, slot: hq, models: 1, cost: 90, wounds: 3, traits: [character, general]}";
    for (const char* mob : {"Red Mob", "Blue Mob"})
      setup += ", {name: " + std::string(mob) + ", at: " + hex + ", type: foot, slot: troops, models: 10, cost: 9}";
    setup += "]}\n";
  }
  return setup;
}

}  // namespace

TEST_CASE("an account-level rejection loses no mail", "[outbox]") {
  const auto [command, reply] = GENERATE(table<std::string, std::string>(
      {{"DOT", "554 5.2.0 STOREDRV.Submission.Exception:OutboundSpamException"},
       {"DOT", "554 5.2.2 mailbox full; STOREDRV.Submission.Exception:QuotaExceededException"},
       {"DOT", "550 5.4.6 Unusual sending activity detected"},
       {"DOT", "550 Request failed; Mailbox unavailable"},
       {"DOT", "550 5.4.5"},
       {"DOT", "451 Words that no provider has used"},
       {"RCPT", "504 5.5.2 Helo command rejected"},
       {"AUTH", "535 5.7.139 SmtpClientAuthentication is disabled"},
       {"AUTH", "454 4.7.0 Too many login attempts"}}));
  CAPTURE(reply);
  ServerFixture fixture;
  fixture.start_game();
  fixture.smtp.inject_failure(command, reply, MockServer::always);
  CHECK(fixture.run_command({"serve", "--once"}).status == 1);
  fixture.now += 1h;
  CHECK(fixture.run_command({"serve", "--once"}).status == 1);
  const Value status = get_mail_status(fixture);
  CHECK(status["outbox"]["error"].get_text().contains(reply));
  CHECK(status["bounces"].get_items().empty());

  fixture.smtp.clear_failures();
  const Mails mails = fixture.serve_and_collect();
  CHECK(mails.size() == opening_mail_count + 1);
  CHECK(get_single_mail(mails, "referee", "alert").contains_text(reply.substr(0, 9)));
  CHECK(get_mail_status(fixture)["outbox"]["ok"].get_text() == "true");
}

TEST_CASE("several invalid addresses are not treated as an account failure", "[outbox]") {
  ServerFixture fixture;
  fixture.start_game();
  for (const char* name : {"referee", "ana", "ben"})
    fixture.smtp.inject_failure(std::string("RCPT TO:<") + name, "550 Refused", MockServer::always);
  Mails mails;
  for (int iteration = 0; iteration < 3; ++iteration, fixture.now += 1min)
    mails.append_range(fixture.serve_and_collect());
  CHECK(filter_mails(mails, "cleo").size() == 2);
  CHECK(get_mail_status(fixture)["queued"].get_text() == "5");
}

TEST_CASE("a permanently rejected mail can be resent, unless its address was replaced", "[outbox]") {
  ServerFixture fixture;
  fixture.start_game();
  for (const char* name : {"ana", "ben"})
    fixture.smtp.inject_failure(std::string("RCPT TO:<") + name + "@", "550 5.1.1 No such user", MockServer::always);
  fixture.serve_and_collect();
  CHECK(fixture.run_checked({"status"}).contains("Refused and kept: 4"));
  fixture.smtp.clear_failures();
  fixture.run_checked({"referee", "spring"}, "address Ben benjamin@example.org");
  CHECK(fixture.run_checked({"resend"}).contains("Queued again: 2"));
  const Mails mails = fixture.serve_and_collect();
  CHECK(get_single_mail(mails, "ana", "report").contains_text("Iron Fists"));
  CHECK(filter_mails(mails, "ben").empty());
}

TEST_CASE("a revoked password is reported without mail, and is not retried immediately", "[outbox]") {
  ServerFixture fixture;
  add_setting(fixture, "alert_command: cat >> alerts.txt");
  fixture.start_game();
  const auto password_files = {fixture.imap.get_account().password_file, fixture.smtp.get_account().password_file};
  for (const auto& file : password_files) write_file(file, "revoked\n");

  const mail::FileDescriptor notify_socket(socket(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK, 0));
  const std::string socket_path = fixture.get_data_directory() / "notify";
  sockaddr_un address{.sun_family = AF_UNIX};
  socket_path.copy(address.sun_path, sizeof address.sun_path - 1);
  REQUIRE(bind(notify_socket.get_fd(), reinterpret_cast<sockaddr*>(&address), sizeof address) == 0);
  std::string notifications;
  const auto wait_for_status = [&](const std::string& text) {
    return wait_until([&] {
      std::array<char, 4'096> buffer{};
      for (ssize_t size = 0; (size = recv(notify_socket.get_fd(), buffer.data(), buffer.size(), 0)) > 0;)
        notifications.assign(buffer.data(), size);
      return notifications.starts_with("STATUS=") && notifications.contains(text);
    });
  };

  Subprocess daemon(fixture.make_command_line({"serve"}), "", {{"NOTIFY_SOCKET", socket_path}});
  CHECK(wait_for_status("inbox.password_file"));
  const auto alerts_path = fixture.get_data_directory() / "alerts.txt";
  CHECK(wait_until(
      [&] { return std::filesystem::exists(alerts_path) && read_file(alerts_path).contains("inbox.password_file"); }));
  // Each command wakes the daemon.
  for (const char* command : {"pause", "resume"})
    CHECK(fixture.run_command({"referee", "spring"}, command).err.contains("refused the login"));
  for (const MockServer* server : {&fixture.imap, &fixture.smtp})
    CHECK(std::ranges::distance(std::views::split(server->get_transcript(), std::string_view("CONNECT"))) == 2);

  for (const auto& file : password_files) write_file(file, "secret\n");
  CHECK(wait_for_status("Mail works"));
  daemon.send_signal(SIGTERM);
  CHECK(daemon.wait().status == 0);
  CHECK(filter_mails(fixture.collect_submitted_mail(), "ana", "report").size() == 1);
}

TEST_CASE("a message that cannot be fetched stops deadlines for a day", "[outbox][C12][C13]") {
  ServerFixture fixture;
  fixture.start_game();
  const Mails first_mails = fixture.serve_and_collect();
  fixture.now += 24h;
  fixture.serve_and_collect();
  fixture.now += 23h;
  fixture.append_to_inbox(
      make_reply(get_single_mail(first_mails, "ana", "report"), "move Iron Fists to D3 style advance"));
  fixture.imap.inject_failure("BODY.PEEK", "NO [UNAVAILABLE] Cannot fetch", MockServer::always);
  fixture.serve_and_collect();
  fixture.now += 2h;
  const Mails alerts = fixture.serve_and_collect();
  CHECK(get_single_mail(alerts, "referee", "alert").contains_text("from ana@example.org"));
  CHECK(get_single_mail(alerts, "ana", "alert").contains_text("send it again"));
  CHECK(get_turn_number(fixture) == "1");

  // Another unreadable message does not prolong the wait.
  fixture.now += 18h;
  fixture.append_to_inbox(make_mail("shop@example.org", "turns@example.org", "Buy now"));
  fixture.serve_and_collect();
  fixture.now += 4h;
  const Mails forfeits = fixture.serve_and_collect();
  CHECK(get_turn_number(fixture) == "2");
  CHECK(get_single_mail(forfeits, "ana", "forfeit").contains_text("not count as a missed turn"));
  CHECK(get_single_mail(forfeits, "ben", "forfeit").contains_text("This is a warning"));
}

TEST_CASE("one player's messages consume no quota for other players' receipts or reports", "[outbox][C13]") {
  constexpr int player_count = 40;
  ServerFixture fixture("  per_minute: 0\n");
  fixture.start_game(make_large_setup(player_count));
  const Mails first_mails = fixture.serve_and_collect();
  const auto get_report = [&](int index) {
    return get_single_mail(first_mails, "p" + std::to_string(index), "report");
  };
  for (int index = 0; index < 10; ++index)
    fixture.append_to_inbox(make_reply(get_report(0), "tell everyone Rumour " + std::to_string(index)));
  fixture.append_to_inbox(make_reply(get_report(1), "move Red Mob to Z99 style advance\ntell P2 Truce?"));
  Mails mails = fixture.serve_and_collect();
  CHECK(get_single_mail(mails, "p1", "receipt").contains_text("Z99"));
  CHECK(std::ranges::any_of(filter_mails(mails, "p2"),
                            [](const SentMail& mail) { return mail.contains_text("Truce?"); }));

  fixture.now += 13h;
  mails.append_range(fixture.serve_and_collect());
  fixture.run_checked({"referee", "spring"}, "run");
  mails.append_range(fixture.serve_and_collect());
  CHECK(get_mail_status(fixture)["queued"].get_text() == "0");
  for (int index = 1; index < player_count; ++index) {
    const std::string name = "p" + std::to_string(index);
    CHECK(filter_mails(mails, name, "report").size() == 1);
    const Mails messages = filter_mails(mails, name, "message");
    CHECK(messages.size() <= 3);
    for (int message_index = 0; message_index < 10; ++message_index) {
      CHECK(std::ranges::count_if(messages, [&](const SentMail& mail) {
              return mail.contains_text("Rumour " + std::to_string(message_index));
            }) == 1);
    }
  }
}

TEST_CASE("a player who triggers many replies is throttled, and the others are not", "[outbox]") {
  ServerFixture fixture("  per_minute: 0\n  per_day: 40\n");
  fixture.start_game();
  const Mails first_mails = fixture.serve_and_collect();
  for (int index = 0; index < 28; ++index)
    fixture.append_to_inbox(make_reply(get_single_mail(first_mails, "ana", "report"), "status"));
  fixture.serve_and_collect();
  fixture.append_to_inbox(
      make_reply(get_single_mail(first_mails, "ben", "report"), "move Rust Mob to B5 style advance"));
  CHECK(filter_mails(fixture.serve_and_collect(), "ben", "receipt").size() == 1);
  CHECK(get_mail_status(fixture)["held_by_quota"].get_text() != "0");
}

TEST_CASE("one player's mails without a token delay no other player's confirmation", "[outbox]") {
  ServerFixture fixture("  per_minute: 0\n  per_day: 40\n");
  fixture.start_game();
  fixture.serve_and_collect();
  for (int hour = 0; hour < 2; ++hour, fixture.now += 1h) {
    for (int index = 0; index < 8; ++index)
      fixture.append_to_inbox(make_mail("ana@example.org", "turns@example.org", "move Iron Fists to D3 style advance"));
    fixture.serve_and_collect();
  }
  fixture.append_to_inbox(make_mail("ben@example.org", "turns@example.org", "move Rust Mob to B5 style advance"));
  CHECK(filter_mails(fixture.serve_and_collect(), "ben", "confirm").size() == 1);
}

}  // namespace fieldpost::test
