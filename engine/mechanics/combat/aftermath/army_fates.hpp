#pragma once

#include "engine/turn/turn.hpp"

// After a battle an army is restored, halved or destroyed, according to the fraction lost.
namespace fieldpost {

struct ArmyFateSettings {
  int halved_over_percent = 0;
  int destroyed_over_percent = 0;
  int captain_death_max_roll = 0;  // on a D6
  int hero_death_max_roll = 0;
  int loser_loss_percent = 0;
  int winner_loss_percent = 0;
  FIELDPOST_RECORD("halved_over_percent", halved_over_percent, "destroyed_over_percent", destroyed_over_percent,
                   "captain_gone_up_to", captain_death_max_roll, "hero_gone_up_to", hero_death_max_roll,
                   "loser_loses_percent", loser_loss_percent, "winner_loses_percent", winner_loss_percent)

  // Returns the points left to an army of `army_points` that lost `lost_points`, however many it fielded; 0 if
  // destroyed.
  int get_remaining_points(int army_points, int lost_points) const;
};

// army_fates.cpp

// Returns whether the losses currently recorded for `battle` will destroy `force`.
bool will_be_destroyed(const TurnContext& turn, const Battle& battle, PlayerId owner, const Force& force);

// point_losses.cpp

void declare_point_losses(CampaignBuilder& builder);

// stray_heroes.cpp

// Moves the heroes of `destroyed_force` to the nearest other army of `owner`.
void reassign_heroes(TurnContext& turn, PlayerId owner, Force& destroyed_force);
void declare_stray_heroes(CampaignBuilder& builder);

}  // namespace fieldpost
