#pragma once

#include <string>

#include "base/value.hpp"

namespace fieldpost {

// Returns `document` as YAML in a hand-written style, with one line for each place and each unit.
std::string format_setup_yaml(const Value& document);

}  // namespace fieldpost
