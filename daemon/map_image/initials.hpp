#pragma once

#include <string>

#include "daemon/map_image/map_model.hpp"

namespace fieldpost::map_image {

// Returns a label that differs from every other player's: "A" for Ana, "P3" for Player 3, and "DS" and "DJ" for Dave
// Smith and Dave Jones. Where over 26 players share an initial, their labels may repeat.
const std::string& get_initials(const MapModel& scene, PlayerId player);

}  // namespace fieldpost::map_image
