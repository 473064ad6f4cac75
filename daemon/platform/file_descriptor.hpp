#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace fieldpost::mail {

// Owns a file descriptor. A failed call sets `errno`.
class FileDescriptor {
 public:
  explicit FileDescriptor(int fd = -1) : fd_(fd) {}
  FileDescriptor(FileDescriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  FileDescriptor& operator=(FileDescriptor&& other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  ~FileDescriptor() { close(); }

  int get_fd() const { return fd_; }
  explicit operator bool() const { return fd_ >= 0; }

  // Reads until EOF, or at most `max_bytes`.
  std::optional<std::string> read(std::size_t max_bytes) const;
  bool write(std::string_view bytes) const;
  bool close();

 private:
  int fd_;
};

std::string get_errno_message();

using Deadline = std::chrono::steady_clock::time_point;

Deadline make_deadline(std::chrono::milliseconds timeout);

enum class PollResult { ready, interrupted, timed_out };

// Waits until `deadline` for poll()'s `events` on `descriptor`, unless one of `wake_fds` is readable first. Negative
// descriptors are ignored.
PollResult poll_descriptor(int descriptor, short events, std::span<const int> wake_fds, Deadline deadline);

}  // namespace fieldpost::mail
