#pragma once

#include <set>
#include <vector>

#include "engine/turn/setup.hpp"

// The players of a setup are also positions, which other people can take over.
namespace fieldpost {

// Returns the indices of the players of `setup`, alternating between teams, so that any prefix makes a fair game.
std::vector<std::size_t> interleave_teams(const Setup& setup);

// Returns the names of the forces and units of `player`.
std::set<std::string> get_force_names(const PlayerSetup& player);

// Makes `name` unique among copies of a position: "Ana" for `copy_index` 0, then "Ana 2".
std::string add_copy_number(const std::string& name, std::size_t copy_index);

// Returns `document` with `players` instead of its own. Each takes over a position, and overrides the keys that they
// specify. Throws `ValidationError` for a player without a start. A position's faction is inherited only with its
// forces. `remarks` gets one entry for each player who names no faction, in a setup that has factions.
Value replace_players(const Tables& tables, const Value& document, const Value::Items& players,
                      std::vector<Message>& remarks);

}  // namespace fieldpost
