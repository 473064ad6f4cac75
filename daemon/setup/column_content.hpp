#pragma once

#include <string>
#include <vector>

#include "daemon/tables/table.hpp"

namespace fieldpost {

// What the non-blank cells of one column hold.
struct ColumnContent {
  enum class Kind { blank, addresses, flags, numbers, coordinates, links, text };

  Kind kind = Kind::blank;
  bool has_faction = false;
};

// Returns an entry for each heading of `table`. `factions` are the names that set `has_faction`.
std::vector<ColumnContent> classify_columns(const Table& table, const std::vector<std::string>& factions);

}  // namespace fieldpost
