#include "engine/turn/deadline_text.hpp"

#include <regex>

#include "base/text.hpp"

namespace fieldpost {
namespace {

// Removes the first match of `pattern` from `text`, and returns its groups; or none.
std::vector<std::string> extract_match(std::string& text, const char* pattern) {
  std::smatch match;
  if (!std::regex_search(text, match, std::regex(pattern))) return {};
  std::vector<std::string> groups(match.begin() + 1, match.end());
  text = match.prefix().str() + " " + match.suffix().str();
  return groups;
}

int to_int(const std::string& digits) { return static_cast<int>(parse_number(digits).value_or(0)); }

// Returns minutes after midnight.
std::optional<int> extract_time(std::string& text) {
  if (const auto groups = extract_match(text, R"(\b(\d\d?)(?:[:.](\d\d))? ?([ap])m\b)"); !groups.empty())
    return (to_int(groups[0]) % 12 + (groups[2] == "p" ? 12 : 0)) * 60 + to_int(groups[1]);
  if (const auto groups = extract_match(text, R"(\b([01]?\d|2[0-3]):([0-5]\d)\b)"); !groups.empty())
    return to_int(groups[0]) * 60 + to_int(groups[1]);
  if (const auto groups = extract_match(text, "(noon|midday|midnight)"); !groups.empty())
    return groups[0] == "midnight" ? 23 * 60 + 59 : 12 * 60;
  return std::nullopt;
}

std::optional<cctz::civil_day> make_day(cctz::year_t year, int month, int day) {
  const cctz::civil_day result(year, month, day);
  return result.month() == month && result.day() == day ? std::optional(result) : std::nullopt;
}

std::optional<cctz::civil_day> extract_day(std::string& text, cctz::civil_day current) {
  constexpr std::string_view months = "jan feb mar apr may jun jul aug sep oct nov dec";
  constexpr std::string_view weekdays = "mon tue wed thu fri sat sun";
  const auto weekday = extract_match(text, R"(\b(mon|tue|wed|thu|fri|sat|sun)(?!th))");
  if (const auto iso = extract_match(text, R"((\d{4})-(\d\d?)-(\d\d?))"); !iso.empty())
    return make_day(to_int(iso[0]), to_int(iso[1]), to_int(iso[2]));
  const auto month = extract_match(text, R"(\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))");
  const auto year = extract_match(text, R"(\b(\d{4})\b)");
  const auto day = extract_match(text, R"(\b(\d\d?)(?:st|nd|rd|th)?\b)");
  if (day.empty()) {
    if (weekday.empty() || !month.empty()) return std::nullopt;
    return cctz::next_weekday(current - 1, static_cast<cctz::weekday>(weekdays.find(weekday[0]) / 4));
  }
  if (month.empty()) {
    const auto next = cctz::civil_month(current) + (to_int(day[0]) + 7 < current.day() ? 1 : 0);
    return make_day(next.year(), next.month(), to_int(day[0]));
  }
  const int month_number = static_cast<int>(months.find(month[0]) / 4) + 1;
  const bool is_next_year = month_number + 1 < current.month();
  return make_day(year.empty() ? current.year() + (is_next_year ? 1 : 0) : to_int(year[0]), month_number,
                  to_int(day[0]));
}

}  // namespace

std::optional<std::string> normalize_deadline(std::string_view text, Time current, const cctz::time_zone& zone) {
  constexpr std::size_t max_text_length = 80;
  if (text.size() > max_text_length) return std::nullopt;
  const cctz::civil_second local = cctz::convert(current, zone);
  std::string rest = fold_case(text);
  const std::optional<int> minutes = extract_time(rest);
  const std::optional<cctz::civil_day> day = extract_day(rest, cctz::civil_day(local));
  if (!day || rest.find_first_of("0123456789") != std::string::npos) return std::nullopt;
  const auto result = cctz::civil_minute(*day) + minutes.value_or(local.hour() * 60 + local.minute());
  return cctz::format("%Y-%m-%d %H:%M", cctz::convert(result, zone), zone);
}

}  // namespace fieldpost
