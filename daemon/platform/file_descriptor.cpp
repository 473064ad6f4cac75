#include "daemon/platform/file_descriptor.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <limits>
#include <system_error>
#include <vector>

namespace fieldpost::mail {
namespace {

constexpr std::chrono::milliseconds max_poll_timeout{std::numeric_limits<int>::max()};

}  // namespace

std::optional<std::string> FileDescriptor::read(std::size_t max_bytes) const {
  if (fd_ < 0) return {};
  std::string bytes;
  std::array<char, 65'536> buffer;
  while (bytes.size() < max_bytes) {
    const auto read_count = ::read(fd_, buffer.data(), std::min(buffer.size(), max_bytes - bytes.size()));
    if (read_count == 0) break;
    if (read_count > 0) bytes.append(buffer.data(), static_cast<std::size_t>(read_count));
    if (read_count < 0 && errno != EINTR) return {};
  }
  return bytes;
}

bool FileDescriptor::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const auto written_count = ::write(fd_, bytes.data(), bytes.size());
    if (written_count > 0) bytes.remove_prefix(static_cast<std::size_t>(written_count));
    if (written_count < 0 && errno != EINTR) return false;
  }
  return true;
}

bool FileDescriptor::close() { return fd_ < 0 || ::close(std::exchange(fd_, -1)) == 0; }

std::string get_errno_message() { return std::generic_category().message(errno); }

Deadline make_deadline(std::chrono::milliseconds timeout) {
  return std::chrono::steady_clock::now() + std::clamp(timeout, {}, max_poll_timeout);
}

PollResult poll_descriptor(int descriptor, short events, std::span<const int> wake_fds, Deadline deadline) {
  std::vector<pollfd> poll_fds{{descriptor, events, 0}};
  for (const int wake_fd : wake_fds) poll_fds.push_back({wake_fd, POLLIN, 0});
  while (true) {
    const auto remaining_time =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    const int ready_count = poll(poll_fds.data(), poll_fds.size(),
                                 static_cast<int>(std::clamp(remaining_time, {}, max_poll_timeout).count()));
    if (ready_count == 0) return PollResult::timed_out;
    if (ready_count > 0)
      return ready_count == 1 && poll_fds[0].revents != 0 ? PollResult::ready : PollResult::interrupted;
    if (errno != EINTR) throw std::system_error(errno, std::generic_category(), "poll");
  }
}

}  // namespace fieldpost::mail
