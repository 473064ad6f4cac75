#pragma once

#include <cstddef>
#include <string>

namespace fieldpost {

// Returns the letters of a map's or a spreadsheet's column: "A" for `index` 0, and "AA" for 26.
inline std::string format_column_name(std::size_t index) {
  constexpr std::size_t alphabet_size = 26;
  std::string name;
  for (std::size_t rest = index + 1; rest > 0; rest = (rest - 1) / alphabet_size)
    name.insert(name.begin(), static_cast<char>('A' + (rest - 1) % alphabet_size));
  return name;
}

}  // namespace fieldpost
