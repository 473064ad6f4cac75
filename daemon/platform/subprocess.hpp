#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <string>

#include "daemon/platform/file_descriptor.hpp"

namespace fieldpost::mail {

struct SubprocessResult {
  enum class Status { succeeded, failed, timed_out, interrupted };
  Status status = Status::failed;
  std::string output;
};

struct SubprocessLimits {
  std::chrono::milliseconds timeout{};
  std::size_t max_output_bytes = 0;
  int interrupt_fd = -1;
};

// Runs `task` in a child process with its standard streams on /dev/null, and collects what it writes to `output`. If it
// exceeds `limits`, its process group is killed.
SubprocessResult run_subprocess(const std::function<bool(const FileDescriptor& output)>& task,
                                const SubprocessLimits& limits);

// Runs `command` with /bin/sh, and collects its standard output. `input`, its standard input, is truncated to the
// capacity of a pipe.
SubprocessResult run_shell_command(const std::string& command, std::string_view input, const SubprocessLimits& limits);

}  // namespace fieldpost::mail
