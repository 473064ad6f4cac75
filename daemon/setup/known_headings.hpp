#pragma once

#include <map>
#include <string>

#include "daemon/setup/sheet_columns.hpp"

namespace fieldpost {

// By normalized heading.
using KnownHeadings = std::map<std::string, SheetColumn>;

// Returns a heading for each key of the setups of `campaign`, and for its synonyms.
KnownHeadings get_known_headings(const Campaign& campaign);

// Returns "emailaddress" for "Your e-mail address (home):".
std::string normalize_heading(std::string_view heading);

}  // namespace fieldpost
