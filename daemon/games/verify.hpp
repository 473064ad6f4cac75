#pragma once

#include <string>
#include <vector>

#include "daemon/games/unit_of_work.hpp"

namespace fieldpost {

// Turn numbers, grouped by the result of their replay.
struct VerificationResult {
  std::vector<int> matching_turns;
  std::vector<int> differing_turns;
  std::vector<int> skipped_turns;  // made by another version of the engine, so not replayed
};

// Replays the journal from each snapshot to the next, and from the last to the current state of `game`.
VerificationResult verify_game(UnitOfWork& unit_of_work, const Game& game);

}  // namespace fieldpost
