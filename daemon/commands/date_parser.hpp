#pragma once

#include <cctz/civil_time.h>

#include <functional>
#include <string>
#include <string_view>

namespace fieldpost {

// An inclusive range of days.
struct Period {
  cctz::civil_day first;
  cctz::civil_day last;
};

using DayFormatter = std::function<std::string(cctz::civil_day)>;

// Parses `text`: "until 20 March", "from 3/25 to Sunday", "for 2 weeks" or one day, which is the last. A day with no
// year is its next occurrence from `today`. Calls `reject_order` if it is ambiguous.
Period parse_period(std::string_view text, cctz::civil_day today, const DayFormatter& format_day);

}  // namespace fieldpost
