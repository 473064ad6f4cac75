#include "engine/model/calendar.hpp"

#include "base/containers.hpp"
#include "base/text.hpp"
#include "engine/model/deserializer.hpp"

namespace fieldpost {
namespace {

using std::chrono::days;

std::optional<cctz::civil_second> parse_civil(const std::string& format, std::string_view text) {
  Time time;
  if (!cctz::parse(format, std::string(text), cctz::utc_time_zone(), &time)) return std::nullopt;
  return cctz::convert(time, cctz::utc_time_zone());
}

std::optional<cctz::weekday> parse_weekday(std::string_view word) {
  const std::array<std::string_view, 7> names{"mondays", "tuesdays",  "wednesdays", "thursdays",
                                              "fridays", "saturdays", "sundays"};
  for (std::size_t day = 0; day < names.size(); ++day) {
    if (word.size() >= 3 && names[day].starts_with(word)) return static_cast<cctz::weekday>(day);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Schedule> parse_schedule(std::string_view text) {
  const std::string folded = fold_case(text);
  std::string_view remaining_text = folded;
  Schedule schedule;
  if (const std::size_t space = remaining_text.rfind(' '); space != std::string_view::npos) {
    if (const auto clock_time = parse_civil("%H:%M", remaining_text.substr(space + 1))) {
      schedule.time_of_day = Duration(*clock_time - cctz::civil_second());
      remaining_text = remaining_text.substr(0, space);
      if (remaining_text.ends_with(" at")) remaining_text.remove_suffix(3);
    }
  }
  schedule.weekday = parse_weekday(remaining_text);
  if (schedule.weekday && !schedule.time_of_day) return std::nullopt;
  schedule.length = schedule.weekday ? days(7) : parse_duration(remaining_text).value_or(Duration());
  if (schedule.length <= Duration()) return std::nullopt;
  return schedule;
}

std::optional<Holiday> parse_holiday(std::string_view text) {
  const std::string folded = fold_case(text);
  const std::size_t separator_offset = folded.find(" to ");
  const auto first = parse_civil("%Y-%m-%d", folded.substr(0, separator_offset));
  const auto last =
      separator_offset == std::string::npos ? first : parse_civil("%Y-%m-%d", folded.substr(separator_offset + 4));
  if (!first || !last || *last < *first) return std::nullopt;
  return Holiday{cctz::civil_day(*first), cctz::civil_day(*last)};
}

Time Calendar::add_duration(Time start, Duration duration) const {
  if (duration % days(1) != Duration()) return start + duration;
  return cctz::convert(cctz::convert(start, zone) + duration.count(), zone);
}

Time Calendar::compute_deadline(const Schedule& schedule, Time start) const {
  const auto is_holiday = [&](cctz::civil_day day) {
    return std::ranges::any_of(holidays,
                               [&](const Holiday& holiday) { return holiday.first <= day && day <= holiday.last; });
  };
  const cctz::civil_second unadjusted_end = cctz::convert(add_duration(start, schedule.length), zone);
  cctz::civil_day day(unadjusted_end);
  if (!schedule.weekday) {
    for (auto elapsed_day = cctz::civil_day(cctz::convert(start, zone)) + 1; elapsed_day <= day; ++elapsed_day) {
      if (is_holiday(elapsed_day)) ++day;
    }
  }
  const Duration unadjusted_time_of_day(unadjusted_end - cctz::civil_second(cctz::civil_day(unadjusted_end)));
  const Duration deadline_time_of_day = schedule.time_of_day.value_or(unadjusted_time_of_day);
  if (deadline_time_of_day < unadjusted_time_of_day) ++day;
  while (is_holiday(day) || (schedule.weekday && cctz::get_weekday(day) != *schedule.weekday)) ++day;
  // In the repeated hour at the end of daylight saving, the civil time alone could map to a time before `start`.
  return std::max(cctz::convert(cctz::civil_second(day) + deadline_time_of_day.count(), zone),
                  schedule.length < days(1) ? start + schedule.length : start);
}

}  // namespace fieldpost
