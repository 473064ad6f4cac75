#pragma once

#include <vector>

#include "daemon/games/game.hpp"

// The effect of a declared absence on a player's open questions (rule C27).
namespace fieldpost {

// Returns whether `player_id` is absent when `question` is due, or for more than half of its window.
bool is_absent_for(Store& store, const Game& game, PlayerId player_id, const Question& question);

// Returns the open questions of `player_id` whose penalty an absence waives, each with an `on_timeout` that states
// this. Empty for the referee.
std::vector<Question> list_excused_questions(Store& store, const Game& game, PlayerId player_id);

// Copies the `on_timeout` of each of `questions` to its item under "owed" in a mail's `model`.
void apply_absence_messages(const std::vector<Question>& questions, Value& model);

}  // namespace fieldpost
