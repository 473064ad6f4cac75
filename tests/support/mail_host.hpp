#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "daemon/platform/file_descriptor.hpp"
#include "daemon/transport/account.hpp"
#include "support/process.hpp"
#include "support/temp_directory.hpp"

namespace fieldpost::test {

// A bound loopback port that the kernel will not reassign, but on which a test server may listen.
class ReservedPort {
 public:
  ReservedPort();
  std::string to_string() const { return std::to_string(port_); }
  bool is_listening() const;

 private:
  mail::FileDescriptor socket_;
  std::uint16_t port_ = 0;
};

enum class Tls { implicit, starttls };

enum class ServerSoftware { dovecot, cyrus_and_postfix };

// Returns whether scripts/unpack-servers has run and this process is root.
bool can_run_cyrus();

// A real Dovecot on loopback, running from construction. Every user exists, with the password (or
// OAuth token) "secret", except nouser@. Mail to user+tag@ reaches user@.
class MailHost {
 public:
  static constexpr const char* junk_mailbox = "Unwanted";  // identified only by its \Junk attribute

  MailHost();
  // Appends `settings` to dovecot.conf.
  explicit MailHost(const std::string& settings);
  // Cyrus has only the users that cyrus-postfix.sh lists, and Postfix delivers after `submit_mail` has returned.
  explicit MailHost(ServerSoftware software, const std::string& settings = "");
  MailHost(const MailHost&) = delete;
  MailHost& operator=(const MailHost&) = delete;
  ~MailHost();

  // Ports and stored mail persist across `stop`.
  void start();
  void stop();
  void restart();

  mail::Account get_imap_account(const std::string& user, Tls tls = Tls::implicit) const;
  mail::Account get_smtp_account(const std::string& user, Tls tls = Tls::implicit) const;
  std::filesystem::path get_maildir(const std::string& user) const;

  // Submits `message` as `user`. With Dovecot, it is in the inbox of `to` on return.
  void submit_mail(const std::string& user, const std::string& to, const std::string& message) const;
  // Appends `message` to `mailbox` (created if missing) with arrival time `time`.
  void append_mail(const std::string& user, const std::string& mailbox, const std::string& message,
                   std::int64_t time) const;
  // Returns the messages in the `mailbox` of `user` that match the IMAP `search_query`, oldest first.
  std::vector<std::string> fetch_mail(const std::string& user, const std::string& mailbox = "INBOX",
                                      const std::string& search_query = "ALL") const;

 private:
  mail::Account make_account(const std::string& url, const std::string& user) const;

  ServerSoftware software_;
  TempDirectory directory_;
  ReservedPort imap_, imaps_, submission_, smtps_, relay_port_;
  std::unique_ptr<Subprocess> relay_;
  std::unique_ptr<Subprocess> server_;
};

}  // namespace fieldpost::test
