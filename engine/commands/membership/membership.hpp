#pragma once

#include "engine/turn/membership.hpp"

namespace fieldpost {

struct MembershipSettings {
  int max_days_away = 0;  // per game
  FIELDPOST_RECORD("days_away", max_days_away)
};

// Declares the verbs of rules C27 and C28, and their keys in a setup. Every campaign has them.
void declare_membership(CampaignBuilder& builder);

// Called by `declare_membership()`.
void declare_late_join(CampaignBuilder& builder);

}  // namespace fieldpost
