#pragma once

#include <string>
#include <vector>

#include "engine/model/random_generator.hpp"
#include "engine/turn/campaign.hpp"
#include "engine/turn/world.hpp"

namespace fieldpost {

// Returns random orders generated from the verbs' declarations and validated against `view`, so it works for any
// campaign.
std::vector<std::string> generate_orders(const Rules& rules, const View& view, RandomGenerator& random);

// Returns answers to some of the open questions in `view`.
std::vector<std::string> generate_answers(const Rules& rules, const View& view, RandomGenerator& random);

// Returns rulings on some of the queue, and occasionally another referee command.
std::vector<std::string> generate_rulings(const Campaign& campaign, const World& world, RandomGenerator& random);

}  // namespace fieldpost
