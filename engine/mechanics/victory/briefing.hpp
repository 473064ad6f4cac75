#pragma once

#include "engine/turn/campaign_builder.hpp"

// What a campaign tells its players about itself: its goal, its terms and the length of a turn.
namespace fieldpost {

// Loads the settings `goal`, `terms` and `first_orders`, and adds the request `standings`.
void declare_briefing(CampaignBuilder& builder);

// Returns the sentences of the goal: the setting `goal`, if any, and then those derived from the victory settings.
std::vector<Message> describe_goal(const Campaign& campaign);

// Returns the setting `terms` as a list of `term` and `meaning`, in the order written.
Value list_terms(const Campaign& campaign);

// Returns the sentences that give the time allowed for orders and for battles.
std::vector<Message> describe_turn_length(const Campaign& campaign, const PublicState& public_state);

// Returns the setting `first_orders`: the verbs that an invitation suggests.
const std::vector<std::string>& get_first_order_verbs(const Campaign& campaign);

}  // namespace fieldpost
