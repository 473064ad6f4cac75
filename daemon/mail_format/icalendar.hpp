#pragma once

#include <string>

#include "engine/model/ids.hpp"

namespace fieldpost {

struct CalendarEvent {
  std::string id;  // an event replaces one with the same id and an earlier `created_at`
  Time created_at;
  Time start_time;
  Duration alarm_offset;
  std::string summary;
  std::string description;
};

// Returns `event` as an RFC 5545 file. Times are in UTC, which calendars convert to local time.
std::string to_icalendar(const CalendarEvent& event);

}  // namespace fieldpost
