#pragma once

#include "daemon/games/game.hpp"

// Supplements the engine's `BattleHistory` from the snapshots of earlier turns.
namespace fieldpost {

// Returns `command`. To a `settle` it adds the battles of that name that are in the news of earlier
// turns and not in BattleHistory, which games stored by format 1 lack.
Command attach_unrecorded_battles(const Game& game, Command command);

// Returns the world at the opening of `turn`, with the referee's later corrections applied to its news.
World load_corrected_opening(const Game& game, int turn);

}  // namespace fieldpost
