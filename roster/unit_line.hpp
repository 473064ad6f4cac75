#pragma once

#include <optional>

#include "roster/roster.hpp"
#include "roster/text_line.hpp"

namespace fieldpost::roster_text {

struct UnitLine {
  RosterUnit unit;
  bool has_count = false;  // the line gives the number of models
};

// Parses the name, model count, category and options on `line`, whose points are optional.
// Returns nothing if it has no name, or is ambiguous as "2 x 10 Archers" is.
std::optional<UnitLine> parse_unit_line(const TextLine& line, RosterFormat format);

// Adds each item of the comma-separated `text` to the options of `unit`.
void add_options(std::string_view text, RosterUnit& unit);

}  // namespace fieldpost::roster_text
