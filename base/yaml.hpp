#pragma once

#include <cstddef>
#include <string_view>

#include "base/value.hpp"

namespace fieldpost {

inline constexpr std::size_t max_yaml_bytes = std::size_t{64} << 20;
inline constexpr int max_yaml_depth = 20;

// Parses `text` as one UTF-8 YAML document. Scalars stay text, since only the caller knows their types; an empty one is
// null. Throws `ValidationError` for anything that YAML would silently misread.
Value read_yaml(std::string_view text);

}  // namespace fieldpost
