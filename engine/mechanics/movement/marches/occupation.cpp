// A territory is captured by more troop points than its size, once no enemy remains there.

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/mechanics/diplomacy/alliances.hpp"
#include "engine/mechanics/forces/rosters/rosters.hpp"
#include "engine/mechanics/movement/marches/marches.hpp"
#include "engine/mechanics/territory/provinces.hpp"
#include "engine/mechanics/territory/territory.hpp"

namespace fieldpost {
namespace {

void evaluate_claim(TurnContext& turn, PlayerId player_id, PlaceId place, const std::vector<Force*>& banners) {
  const auto& settings = turn.campaign.get_settings<RosterSettings>();
  Points troop_points = 0;
  std::vector<std::string> illegal_banners;
  for (const Force* banner : banners) {
    const BannerList list = make_banner_list(settings, *banner);
    if (list.has_minimum_core) {
      troop_points += list.troop_points;
    } else {
      illegal_banners.push_back(banner->name);
    }
  }
  const int province_size = get_province(turn.world.public_state, place).size;
  for (Force* banner : banners) {
    March& march = banner->state.get_mutable<March>();
    if (troop_points > province_size) {
      march.claimed_place = place;
      continue;
    }
    // A banner in a border clash fights regardless.
    const bool has_returned = march.clash_target == no_place && return_to_origin(*banner);
    turn.record_event(player_id, {"too-weak-to-take"_msg,
                                  {{"force", banner->name},
                                   {"at", turn.get_map().get_name(place)},
                                   {"troops", troop_points},
                                   {"size", province_size},
                                   {"illegal_banners", join(illegal_banners, ", ")},
                                   {"least_core", settings.smallest_band.core},
                                   {"back", has_returned ? turn.get_map().get_name(banner->location) : ""}}});
  }
}

void evaluate_all_claims(TurnContext& turn) {
  std::map<std::pair<PlayerId, PlaceId>, std::vector<Force*>> claimants;
  for (const auto& [place, occupants] : group_banners_by_place(turn)) {
    for (const auto& [owner, banner] : occupants) {
      const PlaceId clash_target = get_march(*banner).clash_target;
      const PlaceId target = clash_target == no_place ? place : clash_target;
      if (!are_at_peace(turn.world, owner, get_holder(turn.world, target)))
        claimants[{owner, target}].push_back(banner);
    }
  }
  for (const auto& [claim, banners] : claimants) evaluate_claim(turn, claim.first, claim.second, banners);
}

// If several allies have a claim to `place`, the one with the most points captures it.
void take_claimed_place(TurnContext& turn, PlaceId place, const std::vector<OwnedBanner>& occupants) {
  std::map<std::string, Points> claims;
  for (const auto& [owner, banner] : occupants) {
    if (get_march(*banner).claimed_place == place && !has_enemy_at(turn.world, owner, place))
      claims[turn.get_player_name(owner)] += banner->get_points();
  }
  if (claims.empty()) return;
  const std::vector<std::string> names = get_keys(claims);
  std::vector<Points> points;
  for (const std::string& name : names) points.push_back(claims[name]);
  const std::size_t winner_index = turn.pick_highest("take " + turn.get_map().get_name(place), names, points);
  capture_place(turn, turn.world.public_state.find_player(names[winner_index]), place);
}

void take_claimed_places(TurnContext& turn) {
  const auto banners_by_place = group_banners_by_place(turn);
  for (const auto& [place, occupants] : banners_by_place) take_claimed_place(turn, place, occupants);
  // A pursuer too weak to capture the place returns to its origin, if possible.
  for (const auto& [place, occupants] : banners_by_place) {
    for (const auto& [owner, banner] : occupants) {
      const March& march = get_march(*banner);
      const auto is_friendly = [&turn, player_id = owner](PlaceId candidate) {
        return are_at_peace(turn.world, player_id, get_holder(turn.world, candidate));
      };
      if (march.clash_target == place && !is_friendly(place) && is_friendly(march.origin) &&
          !has_open_battle(turn.world, march.origin))
        return_to_origin(*banner);
    }
  }
}

void declare_occupation(CampaignBuilder& builder) {
  builder->steps["occupation"] = evaluate_all_claims;
  builder->steps["conquest"] = take_claimed_places;
}

const Mechanic occupation_mechanic("occupation", declare_occupation, {"marches", "provinces"});

}  // namespace
}  // namespace fieldpost
