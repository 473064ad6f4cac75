#pragma once

#include "engine/turn/campaign.hpp"

// Combines a campaign's mechanics and diagnoses invalid combinations. These checks run once all mechanics have been
// declared.
namespace fieldpost {

// For each mechanic, its standing orders that are addressed to a force.
struct ForceOrders {
  std::map<std::string, std::vector<std::string>> verbs_by_mechanic;
};

// Returns the source line of item `index` of `list`.
int get_item_line(const Value& list, std::size_t index);

void declare_mechanics(CampaignBuilder& builder, const std::vector<std::string>& mechanic_names);

// Reports each step of the turn that is missing, or listed before its prerequisite.
void check_steps(CampaignBuilder& builder);

}  // namespace fieldpost
