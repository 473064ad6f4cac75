#include "daemon/mail_gateway/clock_monitor.hpp"

#include <systemd/sd-id128.h>

#include <array>
#include <ctime>

#include "daemon/notifications/alerts.hpp"
#include "daemon/platform/crypto.hpp"
#include "daemon/store/outbox.hpp"

namespace fieldpost {
namespace {

constexpr std::chrono::minutes clock_record_interval{1};
constexpr std::chrono::hours max_deadline_suspension{24};
// A daily `serve --once` makes no gap, even across a change to daylight saving.
constexpr std::chrono::hours min_service_gap{25};

void record_gap(Store& store, const ServiceGap& gap) {
  save_gap(store, clock_property::last_gap, gap);
  // A short outage while the clock is ahead must not hide the jump from is_clock_corrected().
  const ServiceGap longest_recorded_gap = load_gap(store, clock_property::longest_gap);
  const bool is_recent = longest_recorded_gap.end <= gap.start &&
                         gap.end - longest_recorded_gap.end < longest_recorded_gap.end - longest_recorded_gap.start;
  if (!is_recent) save_gap(store, clock_property::longest_gap, gap);
}

// Where /proc/sys is hidden, an id for this process still covers steps while it runs.
std::string read_boot_id() {
  sd_id128_t id{};
  std::array<char, SD_ID128_STRING_MAX> text{};
  return sd_id128_get_boot(&id) < 0 ? generate_random_hex(16) : sd_id128_to_string(id, text.data());
}

void handle_backward_step(Store& store, Time now) {
  store.set_property(clock_property::suspended_until, Time());
  for (GameRow& game : list_games(store)) {
    game.wake_at = Time();
    game.reminded_until = std::min(game.reminded_until, now);
    game.digest_at = std::min(game.digest_at, now);
    save_game_row(store, game);
  }
}

void handle_forward_step(AppContext& app, Time now, Duration step) {
  const Time suspension_end = now + std::min<Duration>(step, max_deadline_suspension);
  app.store.set_property(clock_property::suspended_until, suspension_end);
  alert_referee(app, "clock",
                {"alert-clock-jumped"_msg,
                 {{"from", make_time_argument(now - step)},
                  {"to", make_time_argument(now)},
                  {"until", make_time_argument(suspension_end)}}});
}

}  // namespace

ClockReading read_clocks(const AppContext& app) {
  const Time now = app.clock();
  timespec uptime{};
  if (std::chrono::abs(now - get_system_time()) > Duration(2) || clock_gettime(CLOCK_BOOTTIME, &uptime) != 0)
    return {.now = now};
  static const std::string boot_id = read_boot_id();
  return {now, boot_id, Duration(uptime.tv_sec)};
}

void check_clock(AppContext& app, const ClockReading& reading) {
  Store& store = app.store;
  const Time now = reading.now;
  const Time boot_time = now - reading.uptime;
  const bool is_same_boot = !reading.boot_id.empty() && reading.boot_id == store.get_property(clock_property::boot_id);
  const Duration step = is_same_boot ? boot_time - store.get_time_property(clock_property::boot_time) : Duration();
  const Time stored_reading = store.get_time_property(clock_property::last_reading);
  if (std::chrono::abs(now - stored_reading) < clock_record_interval &&
      std::chrono::abs(step) <= clock_step_tolerance) {
    return;
  }

  Transaction transaction(store);
  const Time previous_reading = load_last_reading(store);
  const bool is_backward_step = std::min(step, now - previous_reading) < -clock_step_tolerance;
  const bool is_forward_step = step > clock_step_tolerance;
  if (previous_reading != Time() && now - previous_reading > min_service_gap)
    record_gap(store, {previous_reading, now});
  if (is_backward_step && stored_reading == Time())
    save_gap(store, clock_property::longest_gap, {now, previous_reading});
  if (is_backward_step || is_forward_step)
    store.set_property(clock_property::last_mail_before_step, std::to_string(get_last_mail_id(store)));
  if (is_backward_step) handle_backward_step(store, now);
  if (is_forward_step) handle_forward_step(app, now, step);
  store.set_property(clock_property::boot_id, reading.boot_id);
  store.set_property(clock_property::boot_time, boot_time);
  record_service_until(store, now);
  transaction.commit();
}

}  // namespace fieldpost
