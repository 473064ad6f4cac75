#pragma once

#include <vector>

#include "daemon/games/unit_of_work.hpp"

namespace fieldpost {

// Returns an exemption for each open question whose timeout the player did not cause (rule C13). Covers the questions
// that are due by `until`, or all of them if `is_forced`.
std::vector<TimeoutExemption> list_exemptions(UnitOfWork& unit_of_work, const Game& game, Time until, bool is_forced);

// Returns the input that advances `game` to `until`, with the result of `list_exemptions`.
Input make_time_input(UnitOfWork& unit_of_work, const Game& game, Time until, bool is_forced);

}  // namespace fieldpost
