#pragma once

#include "engine/turn/campaign_builder.hpp"

namespace fieldpost {

// Declares the setting `wording`, and validates it once every verb has been declared.
void declare_wording_settings(CampaignBuilder& builder);

}  // namespace fieldpost
