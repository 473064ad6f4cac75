#pragma once

#include "engine/mechanics/movement/marches/marches.hpp"

// Battles between the fieldable parts of banners.
namespace fieldpost {

struct EngagementHooks {
  using Hook = std::function<void(TurnContext&, Battle&, const std::vector<OwnedBanner>&)>;
  // Each may add troops or a side, before the check for opposing teams.
  std::vector<Hook> troop_hooks;
  // Each adds to a battle whose sides and teams are known.
  std::vector<Hook> briefing_hooks;
};

// Returns the side of `player`, adding one if `battle` has none.
Side& get_or_add_side(Battle& battle, PlayerId player);
bool is_border_clash(const std::vector<OwnedBanner>& banners);
// Returns a troop that is in no army. Its player builds a list of `points` points.
Troop make_levy(const Campaign& campaign, std::string name, PlaceId place, Points points);

}  // namespace fieldpost
