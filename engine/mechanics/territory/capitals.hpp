#pragma once

#include "engine/turn/turn.hpp"

namespace fieldpost {

// Each player's capital. It remains a capital when they leave the game.
struct NamedCapitals {
  static constexpr std::string_view storage_key = "named capitals";
  std::map<PlayerId, PlaceId> by_player;
  FIELDPOST_RECORD("of", by_player)
};

// Returns `no_place` for a player who joined without one.
PlaceId get_named_capital(const PublicState& public_state, PlayerId player_id);

// Returns whether `player_id` or a team-mate holds `place`.
bool is_held_by_side(const PublicState& public_state, PlayerId player_id, PlaceId place);
bool is_held_by_enemy(const PublicState& public_state, PlayerId player_id, PlaceId place);

}  // namespace fieldpost
