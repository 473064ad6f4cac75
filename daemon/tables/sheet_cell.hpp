#pragma once

#include <string>

#include "base/value.hpp"

namespace fieldpost {

// Parses `text` as a setup value of `kind`, located on `line`. If `separator` is ';', a full stop can be a thousands
// separator. Throws `ValidationError` for a table that is not valid YAML.
Value parse_cell(const std::string& text, Value::Kind kind, char separator, int line);

}  // namespace fieldpost
