#pragma once

#include "engine/turn/turn.hpp"

namespace fieldpost {

// The maximum points that one side may have in one place.
struct StackLimits {
  int territory_points = 0;
  int battle_points = 0;
  FIELDPOST_RECORD("territory_points", territory_points, "battle_points", battle_points)
};

// Returns whether `force` could enter `place` without the side of `owner` exceeding `territory_points`.
bool has_capacity(const TurnContext& turn, PlayerId owner, const Force& force, PlaceId place);

}  // namespace fieldpost
