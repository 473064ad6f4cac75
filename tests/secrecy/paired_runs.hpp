#pragma once

#include <functional>
#include <map>
#include <string>

#include "secrets.hpp"

namespace fieldpost::test {

// Modifies a game's `rules` or `world` each time the game is loaded, to inject a leak to `observer` into the real
// pipeline.
using LeakInjector = std::function<void(Rules& rules, World& world, PlayerId observer)>;

struct PairResults {
  // By mutation: the number of pairs in which it altered another player's mail and was hidden from the observer.
  std::map<std::string, int> pair_counts;
  int full_turn_count = 0;  // pairs still hidden from the observer after the turn ran
  std::string first_leak;   // the first difference in an observer's mail

  int count_pairs() const;
};

// Plays random games and forks them at each turn: a baseline and a copy with a secret mutated, both with the same
// inbound mail. Stops at `target_count` pairs or at the first leak.
PairResults compare_pairs(const SecrecySpec& spec, int target_count, const std::string& seed,
                          const LeakInjector& inject_leak = {});

}  // namespace fieldpost::test
