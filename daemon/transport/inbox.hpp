#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "daemon/transport/account.hpp"

namespace fieldpost::mail {

struct ReceivedMessage {
  std::string bytes;      // only the headers, if `size` exceeds `max_mail_bytes`
  std::size_t size = 0;   // of the whole message
  std::int64_t time = 0;  // when the server received it, in Unix time
};

// A message or a junk mailbox that could not be read. Each `read_new_mail()` retries it.
struct UnreadableItem {
  std::string id;      // stable across calls of `read_new_mail()`
  std::string detail;  // its location, and the server's reply
  bool is_mailbox = false;
  std::string sender;                // "" if that cannot be read either
  std::optional<std::int64_t> time;  // when the server received it, in Unix time
};

// Must store `messages` and `cursor` atomically and durably, or throw.
using StoreBatch = std::function<void(std::vector<ReceivedMessage> messages, const std::string& cursor)>;

// Never deletes mail. Every failure throws `MailError`; the next call reconnects.
class Inbox {
 public:
  virtual ~Inbox() = default;

  // Passes all mail after `cursor` (initially ""), including junk, to `store_batch` in batches of bounded size. Skips
  // mail received before `since`. A message can be repeated after a crash or a UID change, so the caller must
  // deduplicate. Returns the items that could not be read.
  virtual std::vector<UnreadableItem> read_new_mail(const std::string& cursor, std::int64_t since,
                                                    const StoreBatch& store_batch) = 0;

  // Blocks until there may be mail that the last `read_new_mail()` did not see, one of `wake_fds` is readable, or
  // `timeout` has elapsed.
  virtual void wait_for_mail(std::chrono::milliseconds timeout, std::span<const int> wake_fds) = 0;
};

// Returns the Maildir or IMAP inbox of `account`, which connects on first use.
std::unique_ptr<Inbox> open_inbox(const Account& account);

}  // namespace fieldpost::mail
