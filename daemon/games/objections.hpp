#pragma once

#include "daemon/games/game.hpp"

// Objections in prose to a battle report (rule C17). They are not part of a `World`, because every side sees a
// `Battle`.
namespace fieldpost {

// Records that `player_id` objects to what the other sides had reported of `battle` by `time`.
void record_objection(Store& store, const Game& game, PlayerId player_id, const Battle& battle, Time time);

// Returns whether `question` asks `player_id` to agree to a claim to which they have objected.
bool has_objection(Store& store, const Game& game, PlayerId player_id, const Question& question);

}  // namespace fieldpost
