#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/model/calendar.hpp"

namespace fieldpost {

// Returns a date such as "22 March, 8pm" or "Sunday noon" as "2030-03-22 20:00", or nullopt if `text`
// is no single date. What it leaves out is taken from the `current` deadline, so the result is only
// ever proposed.
std::optional<std::string> normalize_deadline(std::string_view text, Time current, const cctz::time_zone& zone);

}  // namespace fieldpost
