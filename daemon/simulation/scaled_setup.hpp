#pragma once

#include "base/value.hpp"

namespace fieldpost {

// Returns `document` for `player_count` players: a subset of its own, or, if it has too few, tiled copies of its map,
// with numbered copies of its players and their forces.
Value scale_setup(const Value& document, int player_count);

}  // namespace fieldpost
