#pragma once

#include <filesystem>

#include "daemon/transport/account.hpp"
#include "engine/model/calendar.hpp"

namespace fieldpost {

// Returns one minute for a `failure_count` of 1, doubled for each further failure, up to one hour.
Duration get_retry_delay(int failure_count);

// Exponential backoff for connections to one server.
class Backoff {
 public:
  explicit Backoff(const mail::Account& account) : password_file_(account.password_file) {}

  void add_success();
  // The delay is `get_retry_delay` divided by `divisor`.
  void add_failure(Time now, int divisor);
  // The delay is 15 minutes at first, and at most 4 hours. It ends when the password file changes.
  void add_login_failure(Time now);

  bool has_failures() const { return failure_count_ > 0; }
  bool is_login_refused() const { return login_failure_count_ > 0; }
  // Returns the time of the next attempt, which is not after `now` if there is no delay.
  Time get_retry_time(Time now) const;

 private:
  std::filesystem::file_time_type get_password_time() const;

  std::filesystem::path password_file_;
  std::filesystem::file_time_type password_time_;
  int failure_count_ = 0;
  int login_failure_count_ = 0;
  Time failure_time_;
  Duration delay_{};
};

}  // namespace fieldpost
