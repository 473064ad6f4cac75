#include "daemon/platform/subprocess.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace fieldpost::mail {
namespace {

[[noreturn]] void run_child_task(const std::function<bool(const FileDescriptor&)>& task,
                                 const FileDescriptor& output) noexcept {
  setpgid(0, 0);
  sigset_t empty_mask;
  sigemptyset(&empty_mask);
  sigprocmask(SIG_SETMASK, &empty_mask, nullptr);
  // A core file would contain every secret of the parent.
  const rlimit core_limit{0, 0};
  setrlimit(RLIMIT_CORE, &core_limit);
  const int null_fd = open("/dev/null", O_RDWR | O_CLOEXEC);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(null_fd, stream);
  _exit(task(output) ? 0 : 1);
}

// Returns the status of `child_pid` and what it wrote to the pipe `input`. Waits for the child's exit rather than EOF,
// because a descendant such as gpg-agent may keep the pipe open.
SubprocessResult collect_output(pid_t child_pid, const FileDescriptor& input, const SubprocessLimits& limits) {
  constexpr std::chrono::milliseconds poll_interval{5};
  const auto deadline = make_deadline(limits.timeout);
  std::string output;
  std::array<char, 65'536> buffer;
  int polled_fd = input.get_fd();
  while (std::chrono::steady_clock::now() < deadline) {
    siginfo_t exit_info{};
    waitid(P_PID, static_cast<id_t>(child_pid), &exit_info, WEXITED | WNOHANG | WNOWAIT);
    const auto read_count = read(input.get_fd(), buffer.data(), buffer.size());
    if (read_count == 0) polled_fd = -1;
    if (read_count > 0) {
      output.append(buffer.data(), static_cast<std::size_t>(read_count));
      if (output.size() > limits.max_output_bytes) return {SubprocessResult::Status::failed};
    } else if (exit_info.si_pid == child_pid) {
      if (exit_info.si_code != CLD_EXITED || exit_info.si_status != 0) return {SubprocessResult::Status::failed};
      return {SubprocessResult::Status::succeeded, std::move(output)};
    } else if (poll_descriptor(polled_fd, POLLIN, {&limits.interrupt_fd, 1}, make_deadline(poll_interval)) ==
               PollResult::interrupted) {
      return {SubprocessResult::Status::interrupted};
    }
  }
  return {SubprocessResult::Status::timed_out};
}

}  // namespace

SubprocessResult run_subprocess(const std::function<bool(const FileDescriptor&)>& task,
                                const SubprocessLimits& limits) {
  std::array<int, 2> pipe_fds{};
  if (pipe2(pipe_fds.data(), O_CLOEXEC) != 0) return {};
  const FileDescriptor input(pipe_fds[0]);
  FileDescriptor output(pipe_fds[1]);
  fcntl(input.get_fd(), F_SETFL, O_NONBLOCK);
  const pid_t child_pid = fork();
  if (child_pid < 0) return {};
  if (child_pid == 0) run_child_task(task, output);
  setpgid(child_pid, child_pid);  // in both processes, because either may run first
  output.close();

  auto result = collect_output(child_pid, input, limits);
  if (result.status != SubprocessResult::Status::succeeded) kill(-child_pid, SIGKILL);
  while (waitpid(child_pid, nullptr, 0) < 0 && errno == EINTR) continue;
  return result;
}

SubprocessResult run_shell_command(const std::string& command, std::string_view input, const SubprocessLimits& limits) {
  std::array<int, 2> pipe_fds{};
  if (pipe2(pipe_fds.data(), O_CLOEXEC | O_NONBLOCK) != 0) return {};
  const FileDescriptor read_end(pipe_fds[0]);
  FileDescriptor(pipe_fds[1]).write(input);
  const auto exec_shell = [&](const FileDescriptor& output) {
    dup2(read_end.get_fd(), STDIN_FILENO);
    dup2(output.get_fd(), STDOUT_FILENO);
    execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
    return false;
  };
  return run_subprocess(exec_shell, limits);
}

}  // namespace fieldpost::mail
