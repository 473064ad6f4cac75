#pragma once

#include "engine/rules/retreat_hooks.hpp"

namespace fieldpost {

// Returns the retreats that the current verdicts require.
std::vector<Retreat> get_pending_retreats(TurnContext& turn);

// Executes `retreats` that a mechanic has built itself, after their battles are cleared.
void execute_retreats(TurnContext& turn, std::vector<Retreat> retreats);

}  // namespace fieldpost
