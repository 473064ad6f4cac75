#include "daemon/mail_gateway/backoff.hpp"

#include <algorithm>

namespace fieldpost {

Duration get_retry_delay(int failure_count) {
  return std::min<Duration>(std::chrono::minutes(1) * (1 << std::clamp(failure_count - 1, 0, 10)),
                            std::chrono::hours(1));
}

void Backoff::add_success() {
  failure_count_ = login_failure_count_ = 0;
  delay_ = {};
}

void Backoff::add_failure(Time now, int divisor) {
  login_failure_count_ = 0;
  failure_time_ = now;
  delay_ = get_retry_delay(++failure_count_) / divisor;
}

void Backoff::add_login_failure(Time now) {
  ++failure_count_;
  failure_time_ = now;
  delay_ = std::chrono::minutes(15) * (1 << std::min(login_failure_count_++, 4));
  password_time_ = get_password_time();
}

Time Backoff::get_retry_time(Time now) const {
  const bool clock_was_set_back = now < failure_time_;
  if (clock_was_set_back || (is_login_refused() && get_password_time() != password_time_)) return now;
  return failure_time_ + delay_;
}

std::filesystem::file_time_type Backoff::get_password_time() const {
  std::error_code error;
  return std::filesystem::last_write_time(password_file_, error);
}

}  // namespace fieldpost
