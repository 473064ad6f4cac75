#pragma once

#include "engine/turn/campaign.hpp"

// Declared by the mechanic `casualties`.
namespace fieldpost {

// Returns the points of all that the enemies of `player` lost on the table, before any casualties return or vehicles
// are repaired. `battle` must have a verdict.
Points count_enemy_losses(const Campaign& campaign, const Battle& battle, PlayerId player);

}  // namespace fieldpost
