#pragma once

#include <string>
#include <vector>

#include "base/message.hpp"

namespace fieldpost {

// Returns the diagnostic for an `actual` at `path` that differs from `expected`.
Diagnostic make_mismatch_error(const Value& expected, const Value& actual, const std::string& path);

// Appends to `failures` each difference of `actual` from `expected`, and returns the number of expectations. A map
// matches only its own keys, and "no KEY" requires the listed items to be absent. A list requires a match for each
// item, and [] an empty list. A map against a list selects items by name.
int match_value(const Value& expected, const Value& actual, const std::string& path, std::vector<Diagnostic>& failures);

}  // namespace fieldpost
