#include "support/process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <stdexcept>
#include <thread>

namespace fieldpost::test {
namespace {

std::vector<char*> to_c_strings(std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (auto& text : texts) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> merge_environment(const Environment& overrides) {
  std::vector<std::string> variables;
  for (const auto& [name, value] : overrides) variables.emplace_back(name).append("=").append(value);
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string variable = *entry;
    if (!overrides.contains(variable.substr(0, variable.find('=')))) variables.push_back(variable);
  }
  return variables;
}

}  // namespace

Subprocess::Subprocess(const Arguments& arguments, std::string_view input, const Environment& environment) {
  const auto in_file = write_file(stream_directory_ / "in", input);
  const auto out_file = write_file(stream_directory_ / "out", "");
  const auto err_file = write_file(stream_directory_ / "err", "");
  auto argument_copies = arguments;
  auto variables = merge_environment(environment);
  const auto argv = to_c_strings(argument_copies);
  const auto envp = to_c_strings(variables);
  pid_ = fork();
  if (pid_ < 0) throw std::runtime_error("cannot fork");
  if (pid_ > 0) return;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  dup2(open(in_file.c_str(), O_RDONLY | O_CLOEXEC), STDIN_FILENO);
  dup2(open(out_file.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC), STDOUT_FILENO);
  dup2(open(err_file.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC), STDERR_FILENO);
  execvpe(argv[0], argv.data(), envp.data());
  _exit(127);
}

Subprocess::~Subprocess() {
  if (status_) return;
  kill(pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
}

bool Subprocess::is_running() {
  int status = 0;
  if (!status_ && waitpid(pid_, &status, WNOHANG) == pid_) {
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return !status_;
}

void Subprocess::send_signal(int signal_number) {
  if (is_running()) kill(pid_, signal_number);
}

ProcessResult Subprocess::wait(std::chrono::milliseconds timeout) {
  wait_until([this] { return !is_running(); }, timeout);
  if (!status_) throw std::runtime_error("timed out waiting for the subprocess: " + read_stderr());
  return {*status_, read_stdout(), read_stderr()};
}

std::string Subprocess::read_stdout() const { return read_file(stream_directory_ / "out"); }
std::string Subprocess::read_stderr() const { return read_file(stream_directory_ / "err"); }

ProcessResult run_process(const Arguments& arguments, std::string_view input, const Environment& environment) {
  return Subprocess(arguments, input, environment).wait();
}

bool wait_until(const std::function<bool()>& condition, std::chrono::milliseconds timeout) {
  using Clock = std::chrono::steady_clock;
  const auto start = Clock::now();
  while (!condition()) {
    const auto elapsed = Clock::now() - start;
    if (elapsed > timeout) return false;
    std::this_thread::sleep_for(
        std::clamp<Clock::duration>(elapsed / 10, std::chrono::milliseconds(1), std::chrono::milliseconds(50)));
  }
  return true;
}

}  // namespace fieldpost::test
