#pragma once

#include <memory>
#include <string>

#include "support/daemon_fixture.hpp"
#include "support/mock_server.hpp"

namespace fieldpost::test {

// Returns `soak_value` under scripts/soak, otherwise `default_value`.
int select_by_soak(int default_value, int soak_value);

std::int64_t get_unix_time(const DaemonFixture& fixture);

// Returns a player's reply to `mail`. `headers` holds complete header lines.
std::string make_reply(const SentMail& mail, const std::string& text, const std::string& headers = "");

// Returns the place that `force` has been ordered to move to; "" if there is none.
std::string get_destination(const DaemonFixture& fixture, const std::string& player, const std::string& force,
                            const std::string& game = "spring");
std::string get_turn_number(const DaemonFixture& fixture, const std::string& game = "spring");
// Returns the kinds of the referee's open questions, separated by spaces.
std::string get_queue_kinds(const DaemonFixture& fixture);

// Rewrites fieldpost.yaml to use the accounts `inbox` and `outbox`. `outbox_settings` is appended to the outbox
// section.
void configure_servers(const DaemonFixture& fixture, const mail::Account& inbox, const mail::Account& outbox,
                       const std::string& outbox_settings = "  per_minute: 0\n");
void add_setting(const DaemonFixture& fixture, const std::string& line);

// Runs `serve --once` with the faults that `environment` selects (see shim/shim.cpp).
ProcessResult serve_with_faults(const DaemonFixture& fixture, Environment environment);

// Replaces `to` with a copy of `from`, preserving modification times.
void copy_directory(const std::filesystem::path& from, const std::filesystem::path& to);

// A snapshot of a fixture's data directory and clock.
class Checkpoint {
 public:
  explicit Checkpoint(const DaemonFixture& fixture);
  void restore_into(DaemonFixture& fixture) const;

 private:
  TempDirectory directory_;
  std::chrono::sys_seconds now_;
};

// A fixture whose mail goes through mock servers with failure injection.
struct ServerFixture : DaemonFixture {
  explicit ServerFixture(const std::string& outbox_settings = "  per_minute: 0\n");

  // Advances `now` by one second and appends `message` to `mailbox`.
  void append_to_inbox(const std::string& message, const std::string& mailbox = "INBOX");
  // Returns the mail that the SMTP server has accepted since the last call, in order.
  Mails collect_submitted_mail() const;
  // Runs `serve --once`, ignoring its exit status, and returns `collect_submitted_mail()`.
  Mails serve_and_collect() const;

  MockServer imap{"imaps"};
  MockServer smtp{"smtps"};
};

}  // namespace fieldpost::test
