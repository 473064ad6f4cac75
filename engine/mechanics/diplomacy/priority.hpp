#pragma once

#include "engine/turn/turn.hpp"

namespace fieldpost {

// The side that goes first in this turn. This is public state.
struct SidePriority {
  static constexpr std::string_view storage_key = "side priority";
  std::string side;
  std::map<std::string, int> rolls;  // by side; none in the first turn
  FIELDPOST_RECORD("side", side, "rolls", rolls)
};

}  // namespace fieldpost
