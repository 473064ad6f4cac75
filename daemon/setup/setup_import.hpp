#pragma once

#include <string>

#include "daemon/map_import/map_conversion.hpp"
#include "engine/turn/campaign.hpp"

namespace fieldpost {

// Converts the map editor's `file` to a setup for `campaign`. `overrides` is empty, or choices such as "Flat
// Swamp=woods, Lava=hills". Throws `ValidationError`, or `UserError` if a file cannot be read.
ConvertedMap import_setup(const Campaign& campaign, const std::string& file, std::string_view overrides);

}  // namespace fieldpost
