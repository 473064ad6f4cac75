#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "daemon/transport/account.hpp"
#include "support/helper_script.hpp"
#include "support/temp_directory.hpp"

namespace fieldpost::test {

// An IMAP or SMTP server on loopback with failure injection. Any user may log in with the password or token "secret". A
// change applies from the server's next command.
class MockServer {
 public:
  static constexpr int always = -1;

  // `scheme` is "imaps" or "smtps", or "imap" or "smtp" for a server without STARTTLS.
  explicit MockServer(const std::string& scheme);

  mail::Account get_account(const std::string& user = "turns@example.org") const;

  // Applies `action` to the next `repeat_count` commands that contain `pattern`, after skipping `skip_count`. The
  // greeting counts as the command "CONNECT", and SMTP's final dot as "DOT". `action` is "hang" (stop responding),
  // "drop" (close the connection; after "DOT" the message has been accepted), "cut" (close it mid-response), "slow"
  // (respond after one second), or a literal reply without IMAP's tag: "550 5.1.1 No such user", "NO Try later".
  void inject_failure(const std::string& pattern, const std::string& action, int repeat_count = 1, int skip_count = 0);
  void clear_failures();
  // Stops advertising `capability`, such as "IDLE" or "AUTH=OAUTHBEARER".
  void remove_capability(const std::string& capability);

  // Advertises `capability`. Login with an added mechanism fails.
  void add_capability(const std::string& capability);
  // Limits each FETCH or SEARCH to `count` messages, as RFC 9738 allows.
  void set_message_limit(int count);

  // Adds `copy_count` copies of `message` to `mailbox`, which is created if missing.
  void add_mail(const std::string& message, std::int64_t time, const std::string& mailbox = "INBOX",
                int copy_count = 1);
  // Changes UIDVALIDITY and every UID.
  void renumber_uids();

  // Returns every command received, one per line.
  std::string get_transcript() const;
  // Returns the messages accepted over SMTP, in order.
  std::vector<std::string> get_received_messages() const;

 private:
  void send_instruction(const Fields& instruction);

  TempDirectory directory_;
  std::unique_ptr<Subprocess> server_;
  std::string url_;
  int instruction_count_ = 0;
};

}  // namespace fieldpost::test
