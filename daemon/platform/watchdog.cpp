#include "daemon/platform/watchdog.hpp"

#include <systemd/sd-daemon.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <mutex>
#include <thread>

namespace fieldpost::watchdog {
namespace {

struct HeartbeatState {
  HeartbeatState() { sd_watchdog_enabled(0, &timeout_microseconds); }

  std::uint64_t timeout_microseconds = 0;  // 0 without a watchdog
  std::mutex mutex;
  std::map<std::thread::id, bool> has_heartbeat;  // since the last ping to systemd
};

HeartbeatState& get_heartbeat_state() {
  static HeartbeatState instance;
  return instance;
}

}  // namespace

ThreadRegistration::ThreadRegistration() {
  const std::lock_guard lock(get_heartbeat_state().mutex);
  get_heartbeat_state().has_heartbeat[std::this_thread::get_id()] = false;
}

ThreadRegistration::~ThreadRegistration() {
  const std::lock_guard lock(get_heartbeat_state().mutex);
  get_heartbeat_state().has_heartbeat.erase(std::this_thread::get_id());
}

void send_heartbeat() {
  HeartbeatState& state = get_heartbeat_state();
  const std::lock_guard lock(state.mutex);
  const auto current_thread = state.has_heartbeat.find(std::this_thread::get_id());
  if (state.timeout_microseconds == 0 || current_thread == state.has_heartbeat.end()) return;
  current_thread->second = true;
  if (!std::ranges::all_of(state.has_heartbeat, [](const auto& thread) { return thread.second; })) return;
  sd_notify(0, "WATCHDOG=1");
  for (auto& thread : state.has_heartbeat) thread.second = false;
}

std::chrono::milliseconds cap_sleep_duration(std::chrono::milliseconds duration) {
  const std::chrono::microseconds timeout(get_heartbeat_state().timeout_microseconds);
  if (timeout.count() == 0) return duration;
  // That leaves three quarters for the work between two sleeps.
  return std::min(duration, std::chrono::ceil<std::chrono::milliseconds>(timeout / 4));
}

}  // namespace fieldpost::watchdog
