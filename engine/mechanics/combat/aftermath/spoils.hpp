#pragma once

#include "engine/turn/turn.hpp"

// Battlefield control and defeat grades.
namespace fieldpost {

// Rolls for the side that leaves each drawn battle, and makes the other side its holder, as `retreats` expects.
// Idempotent within a turn.
void assign_drawn_battlefields(TurnContext& turn);

bool is_major_defeat(const Battle& battle);

// Returns the team-mates who hold the field after `battle`, the one with the most points first.
std::vector<PlayerId> get_battlefield_holders(const TurnContext& turn, const Battle& battle);

}  // namespace fieldpost
