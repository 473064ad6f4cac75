#pragma once

#include <string>
#include <string_view>

namespace fieldpost::free_text {

// Rewrites a period in the documented words: "between 3-10 March" gives "from 3 to 10 March", and "two wks from today"
// gives "for 2 weeks". Returns `text` itself if it needs no rewriting.
std::string normalize_period(std::string_view text);

}  // namespace fieldpost::free_text
