#pragma once

#include "engine/turn/campaign.hpp"

namespace fieldpost {

// Declare the orders and referee commands that every campaign has.
void declare_common_orders(CampaignBuilder& builder);
void declare_correspondence(CampaignBuilder& builder);
void declare_time_commands(CampaignBuilder& builder);
void declare_edit_commands(CampaignBuilder& builder);
void declare_amend_command(CampaignBuilder& builder);

}  // namespace fieldpost
