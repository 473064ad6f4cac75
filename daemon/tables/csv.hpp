#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "daemon/tables/table.hpp"

namespace fieldpost {

// Splits `text` into rows. Empty rows are retained, so a row's index is its spreadsheet number minus 1. Throws
// `ValidationError` for an unclosed quote, unless `is_prefix` indicates that `text` is truncated.
std::vector<TableRow> split_csv(std::string_view text, char separator, bool is_prefix = false);

}  // namespace fieldpost
