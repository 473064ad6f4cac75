#pragma once

#include "engine/turn/turn.hpp"

namespace fieldpost {

// Appends `line` to the public copy of this turn's plan of `player_id`.
void add_to_revealed_plan(TurnContext& turn, PlayerId player_id, Message line);

}  // namespace fieldpost
