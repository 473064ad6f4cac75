#pragma once

#include <vector>

#include "engine/turn/campaign.hpp"
#include "engine/turn/world.hpp"

namespace fieldpost {

// Returns a message for each invariant of `campaign` that `world` violates.
std::vector<Message> find_invariant_violations(const Campaign& campaign, const World& world);

}  // namespace fieldpost
