#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "daemon/transport/connection.hpp"
#include "daemon/transport/imap_response.hpp"

namespace fieldpost::mail::imap {

struct MailboxState {
  std::uint64_t uid_validity = 0;
  std::uint64_t next_uid = 0;  // 0 if the server does not report it
  std::uint64_t message_count = 0;

  bool operator==(const MailboxState&) const = default;
};

// The server rejected a command. The session is still usable.
class CommandRejectedError : public MailError {
 public:
  using MailError::MailError;
};

// The IMAP commands that fieldpost needs. All of them are read-only.
class Session {
 public:
  explicit Session(const Account& account);

  const std::string& get_server() const { return connection_.get_server(); }
  // Returns the mailbox that the URL names, in the server's encoding.
  std::string get_main_mailbox() const;
  bool can_idle() const { return has_capability("idle"); }

  void send_noop();
  std::vector<std::string> list_junk_mailboxes();
  // Opens `mailbox`, on which the functions below then operate.
  MailboxState examine_mailbox(const std::string& mailbox);

  // Returns a UID up to which all mail in `mailbox` is older than `since`.
  std::uint64_t find_last_uid_before(std::int64_t since, const MailboxState& mailbox);
  // Returns the size and time of each message after `uid`, in UID order.
  std::vector<FetchedMessage> list_messages_after(std::uint64_t uid);
  // Returns the bodies by UID, without those that the server does not return.
  std::map<std::uint64_t, std::string> download_messages(std::span<const FetchedMessage> batch);
  // Returns the From address in the server's index of the message `uid`; "" if it has none.
  std::string fetch_sender(std::uint64_t uid);
  // Returns the text of the last NO or BAD that ended a command.
  const std::string& get_last_error() const { return last_error_; }
  // Returns when the mailbox no longer has `message_count` messages, at `deadline`, or when one of `wake_fds` is
  // readable.
  void run_idle(std::uint64_t message_count, Deadline deadline, std::span<const int> wake_fds);

 private:
  using Listener = std::function<void(Response)>;

  // Runs a command on the UIDs from `first_uid` up. `listener` returns the UIDs in each response. Repeats the command
  // on the UIDs that a server with a MESSAGELIMIT (RFC 9738) omitted.
  void run_in_pages(std::uint64_t first_uid, const std::function<std::string(const std::string& range)>& make_command,
                    const std::function<std::set<std::uint64_t>(Response)>& listener);
  bool has_capability(std::string_view capability) const;
  void send_command(std::string_view command);
  Response receive_response();
  // Passes untagged responses to `listener`, and returns the tagged one.
  Response finish_command(const Listener& listener);
  Response run_command(std::string_view command, const Listener& listener);
  void run_checked(std::string_view command, const Listener& listener);

  Connection connection_;
  ResponseReader response_reader_;
  std::vector<std::string> capabilities_;
  std::uint64_t command_count_ = 0;
  std::string tag_;
  std::string last_error_;
  bool hit_message_limit_ = false;  // in the last command
};

}  // namespace fieldpost::mail::imap
