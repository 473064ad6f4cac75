#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "daemon/platform/file_descriptor.hpp"
#include "daemon/transport/account.hpp"
#include "daemon/transport/credentials.hpp"

namespace fieldpost::mail {

struct Protocol {
  std::string_view scheme;          // without the "s"
  std::string_view section;         // of fieldpost.yaml
  std::string_view logout_command;  // sent on closing
};

inline constexpr Protocol imap_protocol{"imap", "inbox", "z LOGOUT\r\n"};
inline constexpr Protocol smtp_protocol{"smtp", "outbox", "QUIT\r\n"};

// A connection that libcurl has opened, verified and authenticated. Later commands bypass libcurl, because its IMAP
// commands lose data and its SMTP hides which step failed, and why. Every failure throws `MailError` and leaves the
// connection unusable.
class Connection {
 public:
  Connection(const Account& account, const Protocol& protocol);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();

  // Returns "host:port", for error messages.
  const std::string& get_server() const;
  // Returns the URL's path, decoded and without leading or trailing slashes.
  const std::string& get_mailbox_name() const;

  void send(std::string_view bytes);
  // Returns at least one byte. Waits for the account's timeout, or `min_timeout` if that is longer.
  std::string receive(std::chrono::milliseconds min_timeout = {});
  // Like `receive()`, but returns "" at `deadline` or when one of `wake_fds` is readable.
  std::string try_receive(Deadline deadline, std::span<const int> wake_fds);

 private:
  void send_imap_login(const Credentials& credentials);

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace fieldpost::mail
