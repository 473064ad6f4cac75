#pragma once

#include "engine/turn/campaign.hpp"

namespace fieldpost {

// Returns the places entered on the shortest passable path from `start` to `goal`, if the direct path is blocked and
// this one has at most `max_length` steps.
std::optional<std::vector<PlaceId>> find_detour(const Campaign& campaign, const Map& map, PlaceId start, PlaceId goal,
                                                int max_length);

}  // namespace fieldpost
