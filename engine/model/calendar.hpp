#pragma once

#include <cctz/time_zone.h>

#include <optional>
#include <string>
#include <vector>

#include "engine/model/ids.hpp"

namespace fieldpost {

// "14 days", "14 days at 20:00" or "Sunday 20:00".
struct Schedule {
  Duration length{};
  std::optional<cctz::weekday> weekday;
  std::optional<Duration> time_of_day;
};

struct Holiday {
  cctz::civil_day first;
  cctz::civil_day last;
};

std::optional<Schedule> parse_schedule(std::string_view text);

// Parses "2030-12-24" or "2030-12-24 to 2031-01-02".
std::optional<Holiday> parse_holiday(std::string_view text);

struct Calendar {
  cctz::time_zone zone;
  std::vector<Holiday> holidays;

  // Returns `start` plus `duration`. Whole days keep the wall-clock hour across daylight saving.
  Time add_duration(Time start, Duration duration) const;

  // Returns the deadline of a window that opens at `start` and lasts at least `schedule.length`.
  Time compute_deadline(const Schedule& schedule, Time start) const;
};

}  // namespace fieldpost
