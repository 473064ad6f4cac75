#include "daemon/commands/date_parser.hpp"

#include <boost/algorithm/string/split.hpp>
#include <set>
#include <span>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "engine/model/deserializer.hpp"
#include "engine/model/order.hpp"

namespace fieldpost {
namespace {

using Day = cctz::civil_day;
using DateWords = std::span<const std::string>;

constexpr int max_days_ahead = 366;
constexpr std::array<std::string_view, 12> month_names{"january",   "february", "march",    "april",
                                                       "may",       "june",     "july",     "august",
                                                       "september", "october",  "november", "december"};
constexpr std::array<std::string_view, 7> weekday_names{"monday", "tuesday",  "wednesday", "thursday",
                                                        "friday", "saturday", "sunday"};

// Returns the 1-based index in `names` of `word`, which may be a prefix of three or more letters; 0 if none.
int find_name_number(std::span<const std::string_view> names, std::string_view word) {
  for (std::size_t index = 0; word.size() >= 3 && index < names.size(); ++index) {
    if (names[index].starts_with(word)) return static_cast<int>(index) + 1;
  }
  return 0;
}

struct DateParts {
  std::vector<int> numbers;
  int month = 0;
  int weekday = 0;
  bool has_next = false;
};

std::optional<DateParts> parse_date_parts(DateWords words) {
  DateParts parts;
  std::vector<std::string> tokens;
  const std::string text = join(words, " ");
  boost::split(tokens, text, [](char character) { return std::ranges::contains(std::string_view(" /.-"), character); });
  for (const std::string& token : tokens) {
    if (std::ranges::contains(std::array{"", "the", "of", "this"}, token)) continue;
    const std::size_t digit_count = std::min(token.find_first_not_of("0123456789"), token.size());
    if (digit_count > 0 && digit_count <= 4 &&
        std::ranges::contains(std::array{"", "st", "nd", "rd", "th"}, token.substr(digit_count))) {
      parts.numbers.push_back(std::stoi(token));
    } else if (const int month = find_name_number(month_names, token); month > 0 && parts.month == 0) {
      parts.month = month;
    } else if (const int weekday = find_name_number(weekday_names, token); weekday > 0 && parts.weekday == 0) {
      parts.weekday = weekday;
    } else if (token == "next") {
      parts.has_next = true;
    } else {
      return std::nullopt;
    }
  }
  return parts;
}

// Returns every day that `parts` could mean, without checking their weekday.
std::set<Day> list_candidate_days(const DateParts& parts, Day today) {
  std::set<Day> days;
  const auto add_day = [&](cctz::year_t year, int month, int day) {
    const Day date(year < 100 ? year + 2000 : year, month, day);
    if (date.month() == month && date.day() == day) days.insert(date);
  };
  const auto add_next_occurrence = [&](int month, int day) {
    add_day(today.year() + (Day(today.year(), month, day) < today ? 1 : 0), month, day);
  };
  const std::vector<int>& numbers = parts.numbers;
  if (numbers.empty() && parts.month == 0 && parts.weekday > 0) {
    const Day next_day = cctz::next_weekday(today - 1, static_cast<cctz::weekday>(parts.weekday - 1));
    days.insert(next_day);
    if (parts.has_next || next_day == today) days.insert(next_day + 7);
  } else if (parts.has_next) {
    return days;
  } else if (parts.month > 0 && numbers.size() == 1) {
    add_next_occurrence(parts.month, numbers[0]);
  } else if (parts.month > 0 && numbers.size() == 2) {
    const bool is_year_first = numbers[0] > 31;
    add_day(numbers[is_year_first ? 0 : 1], parts.month, numbers[is_year_first ? 1 : 0]);
  } else if (parts.month == 0 && numbers.size() == 1) {
    const cctz::civil_month month = cctz::civil_month(today) + (numbers[0] < today.day() ? 1 : 0);
    add_day(month.year(), month.month(), numbers[0]);
  } else if (parts.month == 0 && numbers.size() == 2) {
    add_next_occurrence(numbers[1], numbers[0]);
    add_next_occurrence(numbers[0], numbers[1]);
  } else if (parts.month == 0 && numbers.size() == 3 && numbers[0] > 31) {
    add_day(numbers[0], numbers[1], numbers[2]);
  } else if (parts.month == 0 && numbers.size() == 3) {
    add_day(numbers[2], numbers[1], numbers[0]);
    add_day(numbers[2], numbers[0], numbers[1]);
  }
  return days;
}

Day parse_day(DateWords words, Day today, const DayFormatter& format_day) {
  const std::string text = join(words, " ");
  if (text.empty()) reject_order("date-missing"_msg);
  if (text == "today" || text == "now") return today;
  if (text == "tomorrow") return today + 1;
  const DateParts parts = parse_date_parts(words).value_or(DateParts());
  std::set<Day> days = list_candidate_days(parts, today);
  if (days.empty()) reject_order("date-unreadable"_msg, {{"text", text}});
  const Day first_candidate = *days.begin();
  std::erase_if(days, [&](Day day) {
    return parts.weekday > 0 && static_cast<int>(cctz::get_weekday(day)) + 1 != parts.weekday;
  });
  if (days.empty()) reject_order("date-wrong-weekday"_msg, {{"text", text}, {"day", format_day(first_candidate)}});
  const Day day = *days.begin();
  if (days.size() > 1)
    reject_order("date-ambiguous"_msg,
                 {{"text", text}, {"one", format_day(day)}, {"other", format_day(*days.rbegin())}});
  if (day < today) reject_order("date-past"_msg, {{"text", text}});
  if (day > today + max_days_ahead) reject_order("date-too-far"_msg, {{"text", text}});
  return day;
}

// In "3 to 10 March" the first day takes its month from the last.
Day parse_first_day(DateWords words, Day last_day, Day today, const DayFormatter& format_day) {
  const DateParts parts = parse_date_parts(words).value_or(DateParts());
  if (parts.month == 0 && parts.weekday == 0 && parts.numbers.size() == 1 && parts.numbers[0] >= 1 &&
      parts.numbers[0] <= last_day.day()) {
    return std::max(today, Day(last_day.year(), last_day.month(), parts.numbers[0]));
  }
  return words.empty() ? today : parse_day(words, today, format_day);
}

Day get_last_day(DateWords duration_words, Day first_day) {
  std::string text = join(duration_words, " ");
  if (text.starts_with("a ")) text.front() = '1';
  const auto days = std::chrono::floor<std::chrono::days>(parse_duration(text).value_or(Duration())).count();
  if (days < 1) reject_order("date-missing"_msg);
  if (days > max_days_ahead) reject_order("date-too-far"_msg, {{"text", text}});
  return first_day + days;
}

}  // namespace

Period parse_period(std::string_view text, Day today, const DayFormatter& format_day) {
  std::string folded_text = fold_case(text);
  while (folded_text.ends_with('.') || folded_text.ends_with('!')) folded_text.pop_back();
  std::vector<std::string> all_words;
  boost::split(all_words, folded_text, [](char character) { return character == ' ' || character == ','; });
  std::erase(all_words, "");
  DateWords words = all_words;
  const bool has_from = !words.empty() && words.front() == "from";
  if (has_from) words = words.subspan(1);
  const auto separator = std::ranges::find_if(words, [](const std::string& word) {
    return std::ranges::contains(std::array{"until", "till", "til", "to", "through", "-", "for"}, word);
  });
  if (separator == words.end() && has_from) reject_order("date-missing"_msg);
  if (separator == words.end()) return {today, parse_day(words, today, format_day)};
  const DateWords words_before(words.begin(), separator);
  const DateWords words_after(separator + 1, words.end());
  if (*separator == "for") {
    const Day first_day = words_before.empty() ? today : parse_day(words_before, today, format_day);
    return {first_day, get_last_day(words_after, first_day)};
  }
  const Day last_day = parse_day(words_after, today, format_day);
  const Day first_day = parse_first_day(words_before, last_day, today, format_day);
  if (last_day < first_day) reject_order("dates-backwards"_msg);
  return {first_day, last_day};
}

}  // namespace fieldpost
