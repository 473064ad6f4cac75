#pragma once

#include "daemon/store/store.hpp"

namespace fieldpost {

// The daemon's stored state for the system clock, gaps in service and the mail servers.

inline constexpr std::chrono::minutes clock_step_tolerance{5};

namespace clock_property {
inline constexpr std::string_view last_reading = "clock_last_reading";
inline constexpr std::string_view boot_id = "clock_boot_id";
inline constexpr std::string_view boot_time = "clock_boot_time";
inline constexpr std::string_view suspended_until = "clock_suspended_until";
inline constexpr std::string_view last_mail_before_step = "clock_last_mail_before_step";
inline constexpr std::string_view last_gap = "clock_last_gap";
inline constexpr std::string_view longest_gap = "clock_longest_recent_gap";
}  // namespace clock_property

struct ServiceGap {
  Time start;
  Time end;
};

ServiceGap load_gap(Store& store, std::string_view key);
void save_gap(Store& store, std::string_view key, const ServiceGap& gap);
// Returns the last recorded reading of the system clock.
Time load_last_reading(Store& store);

// Records that the daemon ran without interruption until `now`.
void record_service_until(Store& store, Time now);

// Returns the time until which deadlines and reminders are suspended after a forward clock step.
Time get_deadline_suspension_end(Store& store);

// Returns whether the clock was stepped after the mail with `mail_id` was queued.
bool has_clock_changed_since(Store& store, RowId mail_id);

// Returns whether `due_time` lies in the last gap in service, more than an hour before its end.
bool is_in_service_gap(Store& store, Time due_time);

// Returns whether `now` lies in an interval that the clock previously skipped, which means that the later readings were
// wrong.
bool is_clock_corrected(Store& store, Time now);

enum class Channel { inbox, outbox };

std::string get_channel_name(Channel channel);

// Returns the error of the last attempt on `channel`; "" if it succeeded.
std::string get_channel_error(Store& store, Channel channel);

}  // namespace fieldpost
