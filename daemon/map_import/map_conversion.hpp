#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/message.hpp"
#include "daemon/map_import/imported_map.hpp"

namespace fieldpost {

// The terrain that a setup adds to a campaign that has none for water.
inline constexpr const char* added_sea = "sea";

struct TerrainChoices {
  std::vector<std::string> terrains;  // the campaign's
  std::string default_terrain;
  std::optional<std::vector<std::string>> impassable_terrains;  // unset if it has no such rule
  std::map<std::string, std::string> overrides;                 // the referee's, by folded name in the file
};

struct ConvertedMap {
  Value setup;  // has `map`, and `rules` if the campaign needs a terrain for the sea
  std::vector<Message> remarks;
};

// Turns the terrain and features of `map` into the campaign's terrain, and labels into cell names.
// `remarks` lists each choice. Throws ValidationError for an override that `map` does not use.
ConvertedMap convert_map(const ImportedMap& map, const TerrainChoices& choices);

}  // namespace fieldpost
