#pragma once

#include "engine/mechanics/economy/goods/goods.hpp"

namespace fieldpost::roads {

// Returns the daily food consumption of `column`, in half units.
int get_daily_ration(const Campaign& campaign, const Force& column);

// Returns the terrains that yield goods each day.
std::vector<std::string> list_yielding_terrains(const Campaign& campaign);

}  // namespace fieldpost::roads
