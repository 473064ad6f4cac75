#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

#include "daemon/mime/inbound_mail.hpp"
#include "daemon/transport/inbox.hpp"

// The limits on a batch of fetched mail.
namespace fieldpost::mail {

inline constexpr std::size_t max_batch_mail_count = 100;
inline constexpr std::size_t max_batch_bytes = 8'000'000;

// Removes and returns the next batch, of at least one message, from the front of `remaining`.
template <typename Message>
std::span<Message> take_batch(std::span<Message>& remaining) {
  std::size_t message_count = 1;
  for (auto total_bytes = remaining[0].size; message_count < std::min(remaining.size(), max_batch_mail_count);
       ++message_count) {
    total_bytes += remaining[message_count].size;
    if (total_bytes > max_batch_bytes) break;
  }
  const auto batch = remaining.first(message_count);
  remaining = remaining.subspan(message_count);
  return batch;
}

// Returns the message `bytes`, received at `time`, or only its headers if it exceeds `max_mail_bytes`. `size` is the
// server's, and may be an estimate.
ReceivedMessage make_received_message(std::string bytes, std::size_t size, std::int64_t time);

}  // namespace fieldpost::mail
