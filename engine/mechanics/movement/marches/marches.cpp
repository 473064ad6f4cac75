#include "engine/mechanics/movement/marches/marches.hpp"

#include "engine/framework/registry.hpp"
#include "engine/mechanics/diplomacy/alliances.hpp"

namespace fieldpost {
namespace {

struct Marcher {
  PlayerId owner;
  Force* banner;
  std::vector<PlaceId> path;
};

void add_marchers(TurnContext& turn, PlayerId player_id, std::vector<Marcher>& marchers) {
  for (Force& banner : turn.get_army(player_id).forces) {
    if (has_open_battle(turn.world, banner.location)) continue;
    banner.path.clear();
    banner.state.get_mutable<March>() = {};
  }
  const View view = make_view(turn.world, player_id);
  for (const Order& order : view.orders) {
    if (order.verb != "move") continue;
    try {
      std::vector<PlaceId> path = validate_march_path(turn.campaign, view, order);
      for (const PlaceId place : path) {
        if (has_open_battle(turn.world, place))
          reject_order("march-into-battle"_msg, {{"at", turn.get_map().get_name(place)}});
      }
      Force* banner = turn.get_army(player_id).find_force(order.subject);
      banner->state.get_mutable<March>() = {.is_forced = path.size() > 1, .origin = banner->location};
      marchers.push_back({player_id, banner, std::move(path)});
    } catch (const ValidationError& validation_error) {
      turn.record_event(player_id,
                        make_failure_message(turn.campaign.rules, {order, validation_error.diagnostics.front().cause}));
    }
  }
}

void enter_place(Force& banner, PlaceId place) { banner.path.push_back(std::exchange(banner.location, place)); }

// Enemies who cross one border meet on the side of it that has fewer other banners, so that those banners can fight a
// separate battle.
void start_border_clash(TurnContext& turn, const std::vector<Marcher*>& clashing_marchers) {
  const std::array sides{clashing_marchers.front()->path.front(), get_march(*clashing_marchers.front()->banner).origin};
  std::vector<std::string> names;
  std::vector<Points> vacancy_scores;
  auto banners_by_place = group_banners_by_place(turn);
  for (const PlaceId side : sides) {
    names.push_back(turn.get_map().get_name(side));
    vacancy_scores.push_back(-std::ranges::count_if(banners_by_place[side], [&](const OwnedBanner& entry) {
      return !std::ranges::any_of(clashing_marchers,
                                  [&](const Marcher* marcher) { return marcher->banner == entry.banner; });
    }));
  }
  const PlaceId battlefield = sides.at(turn.pick_highest("clash", names, vacancy_scores));
  for (Marcher* marcher : clashing_marchers) {
    Force& banner = *marcher->banner;
    banner.state.get_mutable<March>().clash_target = marcher->path.front();
    if (std::exchange(banner.location, battlefield) != battlefield) banner.path.clear();
    turn.record_event(marcher->owner, {"met-on-border"_msg,
                                       {{"force", banner.name},
                                        {"from", turn.get_map().get_name(get_march(banner).origin)},
                                        {"to", turn.get_map().get_name(marcher->path.front())}}});
  }
}

void resolve_border_clashes(TurnContext& turn, std::vector<Marcher>& marchers) {
  std::map<std::pair<PlaceId, PlaceId>, std::vector<Marcher*>> marchers_by_border;
  for (Marcher& marcher : marchers)
    marchers_by_border[std::minmax(marcher.banner->location, get_march(*marcher.banner).origin)].push_back(&marcher);
  for (const auto& border : marchers_by_border) {
    const std::vector<Marcher*>& crossing_marchers = border.second;
    const auto meets_enemy = [&](const Marcher* marcher) {
      return std::ranges::any_of(crossing_marchers, [&](const Marcher* other_marcher) {
        return marcher->path.front() != other_marcher->path.front() &&
               !are_at_peace(turn.world, marcher->owner, other_marcher->owner);
      });
    };
    if (std::ranges::any_of(crossing_marchers, meets_enemy)) start_border_clash(turn, crossing_marchers);
  }
}

void run_marches(TurnContext& turn) {
  std::vector<Marcher> marchers;
  for (const PlayerId player_id : turn.world.get_active_players()) add_marchers(turn, player_id, marchers);
  for (const Marcher& marcher : marchers) enter_place(*marcher.banner, marcher.path.front());
  resolve_border_clashes(turn, marchers);
  std::vector<const Marcher*> continuing_marchers;
  for (const Marcher& marcher : marchers) {
    const Force& banner = *marcher.banner;
    if (marcher.path.size() == 1 || get_march(banner).clash_target != no_place) continue;
    if (!has_enemy_at(turn.world, marcher.owner, banner.location)) {
      continuing_marchers.push_back(&marcher);
      continue;
    }
    turn.record_event(marcher.owner, {"stopped-by-enemy"_msg,
                                      {{"force", banner.name},
                                       {"at", turn.get_map().get_name(banner.location)},
                                       {"to", turn.get_map().get_name(marcher.path.back())}}});
  }
  for (const Marcher* marcher : continuing_marchers) enter_place(*marcher->banner, marcher->path.back());
  for (const Marcher& marcher : marchers) {
    March& march = marcher.banner->state.get_mutable<March>();
    march.hardships = get_hardships(turn.campaign, turn.world.public_state,
                                    {march.origin, marcher.path.front(), marcher.banner->location}, march.is_forced);
  }
}

void declare_marches(CampaignBuilder& builder) {
  declare_march_orders(builder);
  builder->steps["marches"] = run_marches;
}

const Mechanic marches_mechanic("marches", declare_marches, {"rosters"});

}  // namespace

std::map<PlaceId, std::vector<OwnedBanner>> group_banners_by_place(TurnContext& turn) {
  std::map<PlaceId, std::vector<OwnedBanner>> banners_by_place;
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (Force& banner : turn.get_army(player_id).forces) {
      if (turn.campaign.tables.is_on_map(banner) && !has_open_battle(turn.world, banner.location))
        banners_by_place[banner.location].push_back({player_id, &banner});
    }
  }
  return banners_by_place;
}

bool has_open_battle(const World& world, PlaceId place) {
  return world.battles.contains(world.public_state.map.get_name(place));
}

bool return_to_origin(Force& banner) {
  March& march = banner.state.get_mutable<March>();
  march.claimed_place = no_place;
  if (march.origin == no_place || march.origin == banner.location) return false;
  march.has_turned_back = true;
  enter_place(banner, march.origin);
  return true;
}

}  // namespace fieldpost
