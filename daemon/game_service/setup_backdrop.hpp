#pragma once

#include <string>

#include "daemon/game_service/new_game.hpp"
#include "engine/turn/setup.hpp"

namespace fieldpost {

// Adds the `picture` of `map_setup`, if it has one, to `game_plan`. `picture_line` is that key's line in `setup_file`.
// Throws `ValidationError` if the picture cannot be read, or the map does not fit it.
void add_backdrop(GamePlan& game_plan, const CampaignFiles& campaign, const std::string& setup_file,
                  const MapSetup& map_setup, int picture_line);

}  // namespace fieldpost
