#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "daemon/transport/account.hpp"

namespace fieldpost::mail {

struct ObservedMessage {
  std::string bytes;
  std::int64_t time = 0;     // when the server received it, in Unix time
  std::string junk_mailbox;  // "" if it is in the inbox
};

// Monitors a mailbox read-only, so that a daemon that reads it misses nothing.
class MailboxMonitor {
 public:
  virtual ~MailboxMonitor() = default;

  // Returns the messages of up to `max_observed_bytes` received since the last call, or since construction.
  virtual std::vector<ObservedMessage> poll_messages() = 0;
};

// Logs in to `account` and opens each mailbox immediately. Every failure throws `MailError`.
std::unique_ptr<MailboxMonitor> open_mailbox_monitor(const Account& account);

}  // namespace fieldpost::mail
