#include "daemon/platform/crash_guard.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>

#include "daemon/platform/file_descriptor.hpp"
#include "daemon/platform/files.hpp"

namespace fieldpost {
namespace {

constexpr std::array handled_signals{SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGVTALRM};
constexpr time_t cpu_timeout_seconds = 5;
constexpr std::size_t max_log_bytes = 1'000'000;

// The state that the signal handler reads.
struct SignalState {
  std::array<struct sigaction, NSIG> previous_actions{};
  pid_t process_id = 0;  // a subprocess that reads an attachment may crash harmlessly
  const char* log_path = nullptr;
  std::atomic<const std::string*> active_entry = nullptr;  // null once it has been logged
};

SignalState& get_signal_state() {
  static SignalState instance;
  return instance;
}

void handle_signal(int signal, siginfo_t* signal_info, void* /*context*/) {
  const int saved_errno = errno;
  const std::string* line = get_signal_state().active_entry.exchange(nullptr);
  if (line != nullptr && getpid() == get_signal_state().process_id) {
    mail::FileDescriptor(
        open(get_signal_state().log_path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR))
        .write(*line);
  }
  errno = saved_errno;
  if (signal == SIGVTALRM) return;
  // A real fault recurs on return, and then reaches the previous handler.
  sigaction(signal, &get_signal_state().previous_actions[signal], nullptr);
  if (signal_info->si_code <= 0) raise(signal);
}

// Installs an alternate signal stack, so that the handler runs even after a stack overflow.
void install_signal_stack() {
  static std::array<char, 65'536> stack_buffer;
  stack_t stack{};
  sigaltstack(nullptr, &stack);
  if (stack.ss_flags != SS_DISABLE) return;
  stack = {.ss_sp = stack_buffer.data(), .ss_size = stack_buffer.size()};
  sigaltstack(&stack, nullptr);
}

void set_cpu_alarm(time_t seconds) {
  const itimerval alarm{.it_value = {.tv_sec = seconds}};
  setitimer(ITIMER_VIRTUAL, &alarm, nullptr);
}

class ActiveTaskScope {
 public:
  ActiveTaskScope(const std::string& line, std::size_t log_size) : log_size_(log_size) {
    get_signal_state().active_entry = &line;
    set_cpu_alarm(cpu_timeout_seconds);
  }
  ActiveTaskScope(const ActiveTaskScope&) = delete;
  ActiveTaskScope& operator=(const ActiveTaskScope&) = delete;
  ~ActiveTaskScope() {
    set_cpu_alarm(0);
    // A task that timed out but then finished is removed from the log.
    std::error_code ignored_error;
    if (get_signal_state().active_entry.exchange(nullptr) == nullptr)
      std::filesystem::resize_file(get_signal_state().log_path, log_size_, ignored_error);
  }

 private:
  std::size_t log_size_;
};

}  // namespace

CrashGuard::CrashGuard(std::filesystem::path log_path)
    : log_path_(std::move(log_path)),
      initial_log_(
          mail::FileDescriptor(open(log_path_.c_str(), O_RDONLY | O_CLOEXEC)).read(max_log_bytes).value_or("")) {
  get_signal_state().process_id = getpid();
  get_signal_state().log_path = log_path_.c_str();
  install_signal_stack();
  struct sigaction action{};
  action.sa_sigaction = handle_signal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
  for (const int signal : handled_signals) sigaction(signal, &action, &get_signal_state().previous_actions[signal]);
}

CrashGuard::~CrashGuard() {
  for (const int signal : handled_signals) sigaction(signal, &get_signal_state().previous_actions[signal], nullptr);
}

void CrashGuard::run_guarded(const std::string& task_name, const std::function<void()>& task) const {
  const std::string line = FIELDPOST_VERSION " " + task_name + "\n";
  if (initial_log_.find(line) != initial_log_.rfind(line)) {
    throw UserError("It crashed fieldpost twice. To have it tried again, upgrade fieldpost or delete " +
                    log_path_.string() + ".");
  }
  const ActiveTaskScope task_scope(line, initial_log_.size());
  task();
}

}  // namespace fieldpost
