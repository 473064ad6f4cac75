#include "daemon/platform/progress.hpp"

#include <unistd.h>

#include <iostream>

namespace fieldpost {
namespace {

using std::chrono::steady_clock;

constexpr std::chrono::milliseconds initial_delay{500};
constexpr std::chrono::milliseconds refresh_interval{100};
constexpr std::string_view erase_line_sequence = "\r\033[K";

}  // namespace

Progress::Progress(std::string_view label, std::size_t total_count)
    : label_(label), total_count_(total_count), next_refresh_(steady_clock::now() + initial_delay) {}

Progress::~Progress() {
  if (is_visible_) std::cerr << erase_line_sequence;
}

void Progress::advance_count(std::size_t increment) {
  static const bool is_terminal = isatty(STDERR_FILENO) != 0;
  completed_count_ += increment;
  if (!is_terminal || steady_clock::now() < next_refresh_) return;
  std::cerr << erase_line_sequence << std::min(completed_count_, total_count_) << " of " << total_count_ << " "
            << label_;
  is_visible_ = true;
  next_refresh_ = steady_clock::now() + refresh_interval;
}

}  // namespace fieldpost
