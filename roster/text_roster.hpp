#pragma once

#include <string_view>

#include "roster/roster.hpp"

namespace fieldpost {

// Parses the army list in the UTF-8 `text`, which may have other text before and after it, wrapped
// lines and no indentation. The result has no units if `text` holds no list. Throws `ValidationError` if a
// limit is exceeded.
Roster parse_roster_text(std::string_view text);

}  // namespace fieldpost
