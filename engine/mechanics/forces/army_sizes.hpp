#pragma once

#include "engine/turn/turn.hpp"

// Each force is a whole army: one model whose cost is its points. Its units are its heroes and captains, whose points
// are included in that cost.
namespace fieldpost {

struct ArmySizes {
  std::vector<int> first_army_limits;  // the maximum points of each starting army
  int full_army_points = 0;
  int max_full_armies = 0;
  FIELDPOST_RECORD("first_armies", first_army_limits, "full_army", full_army_points, "most_full_armies",
                   max_full_armies)
};

// Per-army state: whether it has been halved.
struct ReducedArmy {
  static constexpr std::string_view storage_key = "reduced army";
  bool is_reduced = false;
  FIELDPOST_RECORD("reduced", is_reduced)
};

inline constexpr const char* captain_trait = "captain";

// Returns how many armies in `army` have at least `sizes.full_army_points`. An army counts together with its
// detachments.
int count_full_armies(const ArmySizes& sizes, const Army& army);

}  // namespace fieldpost
