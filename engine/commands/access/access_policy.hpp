#pragma once

#include "engine/turn/campaign.hpp"

namespace fieldpost {

// Sets `QuestionRule::access` and `RefereeCommand::access` for the built-in questions and commands in `builder`.
// Unlisted ones keep the defaults, which deny access.
void declare_access_policy(CampaignBuilder& builder);

}  // namespace fieldpost
