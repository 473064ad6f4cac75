#pragma once

#include "engine/turn/turn.hpp"

namespace fieldpost {

// Processes the orders in `turn.input` from `player_id`, and fills in the receipt.
void submit_orders(TurnContext& turn, PlayerId player_id);

}  // namespace fieldpost
