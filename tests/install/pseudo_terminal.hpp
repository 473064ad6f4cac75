#pragma once

#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

#include "install/install_helpers.hpp"

namespace fieldpost::test {

// Runs a command on a pseudo-terminal and simulates keyboard input.
class TerminalSession {
 public:
  explicit TerminalSession(const Arguments& command)
      : master_(posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC)) {
    REQUIRE(unlockpt(master_.get_fd()) == 0);
    child_.emplace(Arguments{"sh", "-c", R"(exec setsid --ctty "$@" <>"$0" >&0 2>&0)", ptsname(master_.get_fd())} +
                   command);
  }

  void answer_prompt(const std::string& prompt, const std::string& keys) {
    const bool has_prompt = wait_until(
        [&] { return read_output().find(prompt, answered_offset_) != std::string::npos && output_.ends_with(": "); });
    INFO("waiting for " << prompt << " in:\n" << output_);
    REQUIRE(has_prompt);
    answered_offset_ = output_.size();
    master_.write(keys);
  }

  int wait_for_exit() { return child_->wait(std::chrono::seconds(30)).status; }

  const std::string& read_output() {
    std::array<char, 4096> buffer{};
    for (ssize_t count = 0; (count = read(master_.get_fd(), buffer.data(), buffer.size())) > 0;)
      output_.append(buffer.data(), count);
    return output_;
  }

  bool is_echo_enabled() const {
    termios attributes{};
    return tcgetattr(master_.get_fd(), &attributes) == 0 && (attributes.c_lflag & ECHO) != 0;
  }

 private:
  mail::FileDescriptor master_;
  std::optional<Subprocess> child_;
  std::string output_;
  std::size_t answered_offset_ = 0;
};

}  // namespace fieldpost::test
