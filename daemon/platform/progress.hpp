#pragma once

#include <chrono>
#include <cstddef>
#include <string_view>

namespace fieldpost {

// A progress line on the terminal, erased on destruction. Shows nothing for a short task, or without a terminal.
class Progress {
 public:
  Progress(std::string_view label, std::size_t total_count);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance_count(std::size_t increment = 1);

 private:
  std::string_view label_;
  std::size_t total_count_;
  std::size_t completed_count_ = 0;
  std::chrono::steady_clock::time_point next_refresh_;
  bool is_visible_ = false;
};

}  // namespace fieldpost
