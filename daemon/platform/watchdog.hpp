#pragma once

#include <chrono>

// systemd's watchdog, which is pinged only while all registered threads make progress.
namespace fieldpost::watchdog {

// Registers the calling thread for the lifetime of this object.
class ThreadRegistration {
 public:
  ThreadRegistration();
  ThreadRegistration(const ThreadRegistration&) = delete;
  ThreadRegistration& operator=(const ThreadRegistration&) = delete;
  ~ThreadRegistration();
};

// Records that the calling thread is making progress.
void send_heartbeat();

// Returns `duration`, capped at a quarter of the watchdog's timeout.
std::chrono::milliseconds cap_sleep_duration(std::chrono::milliseconds duration);

}  // namespace fieldpost::watchdog
