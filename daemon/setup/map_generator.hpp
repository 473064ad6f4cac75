#pragma once

#include "daemon/setup/setup_summary.hpp"

namespace fieldpost {

inline constexpr int max_generated_map_players = 40;

// Returns a setup with a fair map of the kind of `sample`, and `player_count` positions. Each has a `start`, or, if
// `include_armies`, a copy of one of the sample's armies.
Value make_map(const SetupAnalysis& sample, int player_count, std::string_view seed, bool include_armies);

}  // namespace fieldpost
