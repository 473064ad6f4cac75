#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace fieldpost {

// Prevents a crash loop caused by one inbound mail or game. The name of the active task is logged on a fatal signal,
// and on a CPU timeout, since that may end in a SIGKILL. Any other kill, or a power failure, logs nothing. Only one
// guard may exist at a time.
class CrashGuard {
 public:
  explicit CrashGuard(std::filesystem::path log_path);
  CrashGuard(const CrashGuard&) = delete;
  CrashGuard& operator=(const CrashGuard&) = delete;
  ~CrashGuard();

  // Runs `task`, or throws `UserError` if the task called `task_name` has crashed this version of fieldpost twice.
  void run_guarded(const std::string& task_name, const std::function<void()>& task) const;

 private:
  std::filesystem::path log_path_;
  std::string initial_log_;  // the log's content at construction
};

}  // namespace fieldpost
