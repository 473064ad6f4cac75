#pragma once

#include <string>
#include <vector>

#include "engine/view/rules.hpp"

namespace fieldpost {

// Returns three orders that the player of `view` can send now, alone or together, each as `line` and `meaning`.
// It tries `preferred_verbs`, or the campaign's most common orders if that is empty, and then requests.
Value suggest_orders(const Rules& rules, const View& view, const std::vector<std::string>& preferred_verbs);

}  // namespace fieldpost
