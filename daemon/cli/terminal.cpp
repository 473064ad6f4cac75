#include "daemon/cli/terminal.hpp"

#include <termios.h>
#include <unistd.h>

#include <csignal>
#include <iostream>

#include "base/text.hpp"
#include "daemon/platform/files.hpp"

namespace fieldpost::terminal {
namespace {

// Disables terminal echo, and restores it on destruction or SIGINT.
class EchoGuard {
 public:
  EchoGuard() {
    tcgetattr(STDIN_FILENO, &saved_attributes);
    previous_handler_ = std::signal(SIGINT, [](int signal_number) {
      tcsetattr(STDIN_FILENO, TCSANOW, &saved_attributes);
      std::signal(signal_number, SIG_DFL);
      std::raise(signal_number);
    });
    termios no_echo_attributes = saved_attributes;
    no_echo_attributes.c_lflag = (no_echo_attributes.c_lflag & ~ECHO) | ECHONL;
    tcsetattr(STDIN_FILENO, TCSANOW, &no_echo_attributes);
  }
  EchoGuard(const EchoGuard&) = delete;
  EchoGuard& operator=(const EchoGuard&) = delete;
  ~EchoGuard() {
    tcsetattr(STDIN_FILENO, TCSANOW, &saved_attributes);
    std::signal(SIGINT, previous_handler_);
  }

 private:
  static inline termios saved_attributes{};
  void (*previous_handler_)(int);
};

std::string read_line(const std::string& prompt) {
  std::cout << prompt << ": " << std::flush;
  std::string line;
  if (std::getline(std::cin, line)) return line;
  std::cout << "\n" << std::flush;
  throw UserError("There was no answer, so nothing was changed.");
}

}  // namespace

bool is_interactive() { return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0; }

std::string prompt_line(const std::string& question, const std::string& default_answer) {
  const std::string line = read_line(question + (default_answer.empty() ? "" : " [" + default_answer + "]"));
  return trim(line).empty() ? default_answer : std::string(trim(line));
}

std::string prompt_secret(const std::string& question) {
  const EchoGuard echo_guard;
  return read_line(question);
}

}  // namespace fieldpost::terminal
