#pragma once

#include "engine/turn/campaign.hpp"
#include "engine/turn/world.hpp"

// Declares `rename OLD to NEW`: a player's order for a force, and a referee command for a force or a player. Call after
// the house rules are declared: a house order called `rename` takes precedence.
namespace fieldpost {

void declare_renaming(CampaignBuilder& builder);

// Returns whether the referee's `command` renames a player.
bool is_player_rename(const World& world, const Command& command);

}  // namespace fieldpost
