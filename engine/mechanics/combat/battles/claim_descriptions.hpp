#pragma once

#include "engine/model/battle.hpp"
#include "engine/view/rules.hpp"
#include "engine/view/view.hpp"

namespace fieldpost {

// Returns the claims of `battle` as sentences, grouped by claimant and by whether they are accepted: a list of
// {by, stands, sentences}.
Value describe_reports(const Rules& rules, const PublicState& public_state, const Battle& battle);

}  // namespace fieldpost
