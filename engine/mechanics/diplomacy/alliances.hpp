#pragma once

#include "engine/turn/turn.hpp"

// Peace between players. Without the mechanic `alliances`, only team-mates are at peace.
namespace fieldpost {

// Returns whether `player_id` and `other_player_id` are the same player, team-mates or allies. False for a non-player
// ID.
bool are_at_peace(const World& world, PlayerId player_id, PlayerId other_player_id);
// Returns whether `player_id` and `other_player_id` were allies when this turn's orders closed, and no longer are.
bool was_alliance_broken(const World& world, PlayerId player_id, PlayerId other_player_id);
// Returns whether the player of `view` or an ally holds `place`.
bool is_friendly_place(const View& view, PlaceId place);
// Returns whether a player who is not at peace with `player_id` has a force at `place`.
bool has_enemy_at(const World& world, PlayerId player_id, PlaceId place);

}  // namespace fieldpost
