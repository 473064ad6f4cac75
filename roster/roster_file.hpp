#pragma once

#include <string_view>

#include "roster/roster.hpp"

namespace fieldpost {

// Parses `bytes` as an army list in any supported format, which is detected from the content.
// The result has at least one unit. Throws `ValidationError` otherwise, or if a limit is exceeded.
Roster parse_roster_file(std::string_view bytes);

// Parses the army list in the UTF-8 `text` of a mail, which can be in any format but ZIP. The
// result has no units if `text` holds no list. Throws `ValidationError` if it is malformed or exceeds a
// limit.
Roster parse_pasted_roster(std::string_view text);

}  // namespace fieldpost
