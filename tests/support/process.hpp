#pragma once

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/temp_directory.hpp"

namespace fieldpost::test {

using Arguments = std::vector<std::string>;
using Environment = std::map<std::string, std::string>;  // overrides the inherited environment

struct ProcessResult {
  int status = 0;  // shell convention: 128 + N after signal N
  std::string out;
  std::string err;
};

// A background process. It is killed on destruction or when its parent thread exits, so a crashed test leaves nothing
// running.
class Subprocess {
 public:
  explicit Subprocess(const Arguments& arguments, std::string_view input = "", const Environment& environment = {});
  Subprocess(const Subprocess&) = delete;
  Subprocess& operator=(const Subprocess&) = delete;
  ~Subprocess();

  pid_t get_pid() const { return pid_; }
  bool is_running();
  void send_signal(int signal_number);
  // Waits for the process to exit and returns its status and output. Throws if it has not exited within `timeout`.
  ProcessResult wait(std::chrono::milliseconds timeout = std::chrono::minutes(5));

  // Return the output written so far.
  std::string read_stdout() const;
  std::string read_stderr() const;

 private:
  TempDirectory stream_directory_;
  pid_t pid_ = -1;
  std::optional<int> status_;
};

ProcessResult run_process(const Arguments& arguments, std::string_view input = "", const Environment& environment = {});

// Polls `condition` and returns whether it became true within `timeout`.
bool wait_until(const std::function<bool()>& condition, std::chrono::milliseconds timeout = std::chrono::seconds(30));

}  // namespace fieldpost::test
