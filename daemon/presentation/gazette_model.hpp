#pragma once

#include <optional>

#include "engine/view/rules.hpp"

namespace fieldpost {

bool is_story(const Event& event);

// Returns the public news of the last turn, or nullopt if there is none.
std::optional<Value> make_gazette_model(const Rules& rules, const PublicState& public_state);

}  // namespace fieldpost
