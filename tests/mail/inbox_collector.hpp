#pragma once

#include <unistd.h>

#include <array>
#include <chrono>
#include <future>
#include <stdexcept>
#include <string>
#include <vector>

#include "daemon/mime/inbound_mail.hpp"
#include "daemon/platform/file_descriptor.hpp"
#include "daemon/transport/inbox.hpp"

namespace fieldpost::test {

using Texts = std::vector<std::string>;

inline std::string make_message(const std::string& subject) {
  return "From: ana@example.org\r\nSubject: " + subject + "\r\n\r\nready\r\n";
}

// Reads an inbox as the daemon does, storing the cursor with each batch.
struct InboxReader {
  explicit InboxReader(const mail::Account& account) : inbox(mail::open_inbox(account)) {}

  // Returns the subjects of the new messages.
  Texts read_subjects() {
    const auto previous_count = subjects.size();
    unreadable_items = inbox->read_new_mail(
        cursor, since, [this](std::vector<mail::ReceivedMessage> batch, const std::string& next_cursor) {
          max_batch_size = std::max(max_batch_size, batch.size());
          for (auto& received_message : batch) {
            subjects.push_back(mail::parse_inbound_mail(received_message.bytes, received_message.size, "").subject);
            received_messages.push_back(std::move(received_message));
          }
          cursor = next_cursor;
        });
    return {subjects.begin() + static_cast<std::ptrdiff_t>(previous_count), subjects.end()};
  }

  // Returns the error message of `read_subjects`, or "" if it succeeds.
  std::string get_read_error() {
    try {
      read_subjects();
    } catch (const mail::MailError& error) {
      return error.what();
    }
    return "";
  }

  std::unique_ptr<mail::Inbox> inbox;
  std::string cursor;
  std::int64_t since = 0;
  std::vector<mail::ReceivedMessage> received_messages;
  std::vector<mail::UnreadableItem> unreadable_items;  // from the last `read_subjects`
  Texts subjects;
  std::size_t max_batch_size = 0;
};

// A pipe whose read end becomes readable after `notify`.
class WakePipe {
 public:
  WakePipe() {
    std::array<int, 2> descriptors{};
    if (pipe(descriptors.data()) != 0) throw std::runtime_error("cannot create a pipe");
    read_end_ = mail::FileDescriptor(descriptors[0]);
    write_end_ = mail::FileDescriptor(descriptors[1]);
  }
  int get_descriptor() const { return read_end_.get_fd(); }
  void notify() const { write_end_.write("!"); }

 private:
  mail::FileDescriptor read_end_;
  mail::FileDescriptor write_end_;
};

// Runs `Inbox::wait_for_mail` on another thread, with a timeout longer than any test.
class InboxWaiter {
 public:
  explicit InboxWaiter(mail::Inbox& inbox)
      : wait_result_(std::async(std::launch::async, [this, &inbox] {
          inbox.wait_for_mail(std::chrono::hours(1), std::array{wake_pipe.get_descriptor()});
        })) {}
  InboxWaiter(const InboxWaiter&) = delete;
  InboxWaiter& operator=(const InboxWaiter&) = delete;
  ~InboxWaiter() { wake_pipe.notify(); }

  // Returns whether the wait ends within 20 seconds, which is shorter than the inbox's polling interval.
  bool is_woken() const { return is_woken_within(std::chrono::seconds(20)); }
  bool is_still_blocked() const { return !is_woken_within(std::chrono::milliseconds(100)); }

  WakePipe wake_pipe;

 private:
  bool is_woken_within(std::chrono::milliseconds timeout) const {
    return wait_result_.wait_for(timeout) == std::future_status::ready;
  }

  std::future<void> wait_result_;
};

}  // namespace fieldpost::test
