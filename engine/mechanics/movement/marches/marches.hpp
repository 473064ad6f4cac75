#pragma once

#include "engine/turn/turn.hpp"

// Banners that move one territory a turn, or further by a forced march.
namespace fieldpost {

// A banner's last march. It is kept for as long as the banner's battle is open.
struct March {
  static constexpr std::string_view storage_key = "march";
  std::vector<std::string> hardships;  // until their losses are applied
  bool is_forced = false;
  bool has_turned_back = false;
  PlaceId origin = no_place;
  // The destination, if the banner met an enemy on the border. Both are on one side of it.
  PlaceId clash_target = no_place;
  PlaceId claimed_place = no_place;  // the place that it is strong enough to take
  PlaceId battlefield = no_place;    // of its battle
  FIELDPOST_RECORD("hardships", hardships, "forced", is_forced, "turned_back", has_turned_back, "from", origin,
                   "clashed_for", clash_target, "claim", claimed_place, "field", battlefield)
};

inline const March& get_march(const Force& banner) { return banner.state.get<March>(); }

inline constexpr const char* forced_march = "forced march";
inline constexpr const char* sea_crossing = "sea crossing";

struct MarchHooks {
  std::vector<std::string> hardship_names{forced_march, sea_crossing};
  // Each returns a hardship that applies to every march in this turn, or "".
  std::vector<std::function<std::string(const PublicState&)>> hardship_providers;
  // Each extends the receipt message for a march with the given hardships.
  std::vector<std::function<void(const Force&, const std::vector<std::string>&, Message&)>> preview_hooks;
};

// march_orders.cpp

// Returns the places that the move `order` enters, or rejects it.
std::vector<PlaceId> validate_march_path(const Campaign& campaign, const View& view, const Order& order);
// Returns the hardships of a march through `places`, which starts with the origin.
std::vector<std::string> get_hardships(const Campaign& campaign, const PublicState& public_state,
                                       const std::vector<PlaceId>& places, bool is_forced);
void declare_march_orders(CampaignBuilder& builder);

// marches.cpp

struct OwnedBanner {
  PlayerId owner;
  Force* banner;
};

// Returns the banners at each place, omitting places with an open battle.
std::map<PlaceId, std::vector<OwnedBanner>> group_banners_by_place(TurnContext& turn);
bool has_open_battle(const World& world, PlaceId place);
// Moves `banner` back to where it began the turn. Returns whether it had left that place.
bool return_to_origin(Force& banner);

}  // namespace fieldpost
