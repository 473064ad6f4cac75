#pragma once

#include "engine/mechanics/forces/figures.hpp"

// Rules for whether a band attacks.
namespace fieldpost::roads {

struct Odds {
  int engage_ratio = 0;
  int refuse_ratio = 0;
  // By rank and enemy rank: the maximum ratio of enemy to own figures that is attacked under orders.
  std::map<std::string, std::map<std::string, int>> max_attack_ratios;
  std::map<std::string, std::string> avoided_ranks;
  std::vector<std::string> missile_weapons;
  std::vector<std::string> counter_missile_weapons;
  std::vector<std::string> pursuit_types;
  std::map<std::string, std::string> home_only_targets;
  int home_ratio = 0;
  FIELDPOST_RECORD("odds_to_engage", engage_ratio, "odds_to_refuse", refuse_ratio, "attack_up_to", max_attack_ratios,
                   "wary_of", avoided_ranks, "missile_weapons", missile_weapons, "weapons_that_shoot_back",
                   counter_missile_weapons, "types_that_ride_down", pursuit_types, "only_at_home", home_only_targets,
                   "odds_at_home", home_ratio)
};

// All of one side's figures in an encounter.
struct Band {
  std::vector<const Force*> units;
  bool has_engage_order = false;  // it has orders to engage any enemy
  bool is_at_home = false;

  bool has_leader() const;
};

void declare_odds(CampaignBuilder& builder);
bool will_engage(const Campaign& campaign, const Band& band, const Band& enemy);
// Returns whether `band` would attack `enemy` without a leader.
bool would_attack_unled(const Campaign& campaign, const Band& band, const Band& enemy);

}  // namespace fieldpost::roads
