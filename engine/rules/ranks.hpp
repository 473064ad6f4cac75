#pragma once

#include "engine/turn/campaign.hpp"

namespace fieldpost {

struct Rank {
  std::string name;
  int experience = 0;
  std::optional<std::string> benefit;
  bool grants_advance = false;  // it lets the owner raise one statistic
  FIELDPOST_RECORD("name", name, "experience", experience, "gives", benefit, "raises", grants_advance)
};

struct Ranks {
  std::vector<Rank> ranks;  // lowest first
  FIELDPOST_RECORD("ranks", ranks)

  // Returns how many ranks `force` has reached.
  int count_reached_ranks(const Force& force) const {
    return static_cast<int>(std::count_if(ranks.begin(), ranks.end(),
                                          [&](const Rank& rank) { return force.experience >= rank.experience; }));
  }
};

}  // namespace fieldpost
