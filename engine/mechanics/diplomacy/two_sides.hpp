#pragma once

#include "engine/turn/turn.hpp"

// Every player's team is one of two sides.
namespace fieldpost {

struct TwoSides {
  std::vector<std::string> sides;
  FIELDPOST_RECORD("sides", sides)

  const std::string& get_other_side(const std::string& side) const { return sides[side == sides[0]]; }
};

// Returns the players of `side` who are not eliminated, in setup order.
std::vector<PlayerId> get_side_members(const PublicState& public_state, const std::string& side);
// Returns the names of `player_ids`, separated by commas.
std::string join_player_names(const PublicState& public_state, const std::vector<PlayerId>& player_ids);

// Returns whether an enemy force is at `place`: an enemy of `player_id` in `world`, or a sighted one in `view`.
bool has_other_side_at(const World& world, PlayerId player_id, PlaceId place);
bool has_other_side_at(const View& view, PlaceId place);

// Returns the points that the whole side of `player_id` has at `place`.
Points get_side_points(const World& world, PlayerId player_id, PlaceId place);

}  // namespace fieldpost
