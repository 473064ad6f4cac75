#pragma once

#include "engine/turn/turn.hpp"

// The players who have an interest in a command or a question (rule C28). Results may have duplicates.
namespace fieldpost {

std::vector<PlayerId> get_side_players(const Battle& battle);

// Which of a command's place names make their holders and occupants parties.
enum class PlaceScope { none, subject, all };

// Returns the players that `command` names, the sides of its battles, and the holders and occupants of its places in
// `place_scope`.
std::vector<PlayerId> get_named_parties(const World& world, const Command& command, const Verb& verb,
                                        PlaceScope place_scope);

// Applies `input` to a copy of `world`, and returns the players whose army, orders, questions or
// battles differ afterwards. A battle differs if any force at its place does, or that force's
// orders.
std::vector<PlayerId> get_affected_players(const Campaign& campaign, const World& world, const Input& input);

std::vector<PlayerId> get_question_parties(const Campaign& campaign, const World& world, const Question& question);

// Returns the sides of each battle in which `run` at `now` would end a question before it is due.
std::vector<PlayerId> get_interrupted_sides(const World& world, Time now);

// Returns the players whose penalties a `deadline` command in `input` could waive: the sides of each battle with an
// open question, and the players who owe orders. Empty if it waives no penalties.
std::vector<PlayerId> get_waiver_parties(const Campaign& campaign, const World& world, const Input& input);

}  // namespace fieldpost
