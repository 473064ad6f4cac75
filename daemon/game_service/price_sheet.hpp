#pragma once

#include <string_view>

#include "engine/turn/campaign.hpp"

namespace fieldpost {

// Returns the rows of the CSV, .xlsx or .ods file `bytes` as entries of a setup's `prices`, with types, slots and
// traits spelled as in `tables`. Throws `ValidationError` with the row and column of the first invalid cell.
Value::Items parse_price_sheet(const Tables& tables, std::string_view bytes);

}  // namespace fieldpost
