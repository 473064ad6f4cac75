#pragma once

#include "parser/lines.hpp"

namespace fieldpost::parsing {

// Whether `line` starts a signature or earlier mail, and so must not continue the prose on the `previous` line. Prose
// is sent to other people, so an ambiguous line ends it, and the receipt lists that line as unread.
bool starts_footer(const Line& line, const Line& previous);

}  // namespace fieldpost::parsing
