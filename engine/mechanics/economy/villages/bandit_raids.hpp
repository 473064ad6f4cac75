#pragma once

#include "engine/mechanics/movement/roads/day.hpp"

// The step `raid`, by which hired bandits rob the store of an unguarded village or mine.
namespace fieldpost::roads {

// Returns true if `column` has a raid among its steps, or has not left the place that it raided. It then seizes no
// place, and villagers cannot identify its owner.
bool is_raiding(const Day& day, const Column& column);

// Called by the hirelings mechanic. `bandit_figures` are the figures that bandits are hired as.
void declare_bandit_raids(CampaignBuilder& builder, const std::vector<std::string>& bandit_figures);

}  // namespace fieldpost::roads
