// Fleet movement, and the sea battles that precede landings.

#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/combat/missions/army_missions.hpp"
#include "engine/mechanics/combat/missions/fleets.hpp"
#include "engine/mechanics/orders/order_forms.hpp"
#include "engine/mechanics/territory/settlements.hpp"

namespace fieldpost {
namespace {

template <class Visit>
void for_each_fleet(TurnContext& turn, Visit visit) {
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (Force& fleet : turn.get_army(player_id).forces) {
      if (is_fleet(turn.campaign, fleet)) visit(player_id, fleet, fleet.state.get_mutable<Voyage>());
    }
  }
}

Force* find_army_aboard(Army& army, const Force& fleet) {
  const Force* passenger_army = find_passenger(army, fleet);
  return passenger_army == nullptr ? nullptr : army.find_force(passenger_army->name);
}

// An army whose fleet no longer exists lands in the player's tile nearest to where it embarked.
void land_stranded_army(TurnContext& turn, PlayerId player_id, Force& army, PlaceId from) {
  const std::vector<Holding>& holdings = turn.get_army(player_id).holdings;
  if (holdings.empty()) {
    army.models = 0;
    return turn.record_event(player_id, {"army-lost-at-sea"_msg, {{"force", army.name}}});
  }
  army.location = std::ranges::min(holdings, {}, [&](const Holding& holding) {
                    return from == no_place ? 0 : turn.get_map().get_distance(from, holding.location);
                  }).location;
  turn.record_event(player_id,
                    {"army-stranded"_msg, {{"force", army.name}, {"at", turn.get_map().get_name(army.location)}}});
}

void reconcile_passages(TurnContext& turn, PlayerId player_id) {
  Army& army = turn.get_army(player_id);
  for (Force& force : army.forces) {
    if (!is_fleet(turn.campaign, force)) force.state.get_mutable<Voyage>() = {};
    auto& passage = force.state.get_mutable<Passage>();
    const Force* fleet = army.find_force(passage.fleet);
    const bool is_land_force = !turn.campaign.tables.get_unit_type(force).is_summoned;
    const bool is_embarked = force.location == no_place || force.state.get<ArmyMission>().target != no_place;
    if (is_land_force && is_embarked && fleet != nullptr && is_fleet(turn.campaign, *fleet)) continue;
    const PlaceId from = std::exchange(passage, {}).from;
    if (is_land_force && force.location == no_place) land_stranded_army(turn, player_id, force, from);
  }
  army.remove_destroyed_forces();
}

void reconcile_fleet(TurnContext& turn, PlayerId player_id, Force& fleet, Voyage& voyage) {
  const PublicState& public_state = turn.world.public_state;
  const auto is_valid_home_port = [&](PlaceId port) {
    return get_owner(public_state, port) == player_id && is_port(turn.campaign, public_state, port);
  };
  if (!is_valid_home_port(voyage.home_port)) {
    const std::vector<PlaceId> ports =
        find_free_ports(turn.campaign, public_state, player_id, turn.get_army(player_id));
    voyage.home_port = std::ranges::contains(ports, fleet.location) ? fleet.location
                       : ports.empty()                              ? no_place
                                                                    : ports.front();
  }
  const PlayerId owner = get_owner(public_state, fleet.location);
  voyage.is_blockading = voyage.is_blockading && is_port(turn.campaign, public_state, fleet.location) &&
                         owner != no_player && !public_state.are_allied(owner, player_id);
  if (!voyage.is_blockading && fleet.location != voyage.home_port) fleet.location = no_place;
}

void assign_default_mission(const TurnContext& turn, PlayerId player_id, const Force& fleet, Voyage& voyage) {
  const bool has_raid_order = std::ranges::any_of(turn.world.get_player(player_id).orders, [&](const Order& order) {
    return order.verb == "raid" && order.subject == fleet.name;
  });
  if (has_raid_order && !is_in_port(fleet)) {
    voyage.mission = VoyageKind::raid;
  } else {
    voyage.mission = VoyageKind::dock;
    voyage.target = voyage.home_port;
  }
}

void complete_voyage(TurnContext& turn, PlayerId player_id, Force& fleet, Voyage& voyage, VoyageKind mission,
                     PlaceId target) {
  Force* army = find_army_aboard(turn.get_army(player_id), fleet);
  const Value arguments{{"force", fleet.name},
                        {"player", turn.get_player_name(player_id)},
                        {"at", turn.get_map().get_name(target)},
                        {"army", army ? army->name : ""}};
  const bool has_moved = fleet.location != target;
  fleet.location = mission == VoyageKind::assault ? no_place : target;
  voyage.is_blockading = mission == VoyageKind::blockade;
  if (voyage.is_blockading) {
    if (has_moved) turn.publish_event({"place-blockaded"_msg, arguments});
  } else if (target == no_place) {
    turn.record_event(player_id, {"fleet-at-sea"_msg, arguments});
  } else if (mission == VoyageKind::dock && has_moved) {
    turn.record_event(player_id, {"fleet-docked"_msg, arguments});
  }
  if (army == nullptr || target == no_place || voyage.is_blockading) return;
  army->location = target;
  auto& army_mission = army->state.get_mutable<ArmyMission>() =
      get_default_mission(turn.world.public_state, player_id, *army);
  if (army_mission.kind == MissionKind::interdict) army_mission.kind = MissionKind::siege;
  if (mission == VoyageKind::assault) {
    turn.record_event(player_id, {"army-landed"_msg, arguments});
  } else {
    army->state.get_mutable<Passage>() = {};
  }
}

}  // namespace

void reconcile_fleets(TurnContext& turn) {
  for (const PlayerId player_id : turn.world.get_active_players()) reconcile_passages(turn, player_id);
  for_each_fleet(
      turn, [&](PlayerId player_id, Force& fleet, Voyage& voyage) { reconcile_fleet(turn, player_id, fleet, voyage); });
}

void begin_voyages(TurnContext& turn) {
  // A fleet whose player was eliminated when the last voyages ended still has a stale mission.
  for_each_fleet(turn, [](PlayerId, Force&, Voyage& voyage) { voyage = {voyage.home_port, voyage.is_blockading}; });
  for (const PlayerId player_id : turn.world.get_active_players()) execute_orders(turn, player_id, stage::sailing);
  std::map<PlaceId, ForcesByPlayer> fleets_by_target;
  for_each_fleet(turn, [&](PlayerId player_id, Force& fleet, Voyage& voyage) {
    if (voyage.mission == VoyageKind::none) assign_default_mission(turn, player_id, fleet, voyage);
    if (voyage.target != no_place) fleets_by_target[voyage.target][player_id].push_back(fleet);
  });
  for (const auto& [place, fleets_by_player] : fleets_by_target) {
    if (!has_enemies(turn.world.public_state, fleets_by_player)) continue;
    Battle battle{.name = turn.get_map().get_name(place) + " coast", .location = place};
    battle.state.get_mutable<Engagement>().kind = EngagementKind::sea;
    open_engagement(turn, std::move(battle), fleets_by_player);
  }
}

void end_voyages(TurnContext& turn) {
  for_each_fleet(turn, [&](PlayerId player_id, Force& fleet, Voyage& voyage) {
    const VoyageKind mission = std::exchange(voyage.mission, {});
    const PlaceId target = std::exchange(voyage.target, no_place);
    Battle* sea_battle = find_engagement(turn, EngagementKind::sea, player_id, fleet);
    if (sea_battle != nullptr && !holds_battlefield(turn, *sea_battle, player_id)) {
      fleet.location = no_place;
      voyage.is_blockading = false;
      turn.record_event(player_id,
                        {"fleet-driven-off"_msg, {{"force", fleet.name}, {"at", turn.get_map().get_name(target)}}});
    } else if (mission != VoyageKind::none) {
      complete_voyage(turn, player_id, fleet, voyage, mission, target);
    }
  });
}

bool reembark_army(TurnContext& turn, PlayerId player_id, Force& army) {
  const std::string& fleet = army.state.get<Passage>().fleet;
  if (fleet.empty()) return false;
  turn.record_event(player_id,
                    {"army-re-embarked"_msg,
                     {{"force", army.name}, {"fleet", fleet}, {"at", turn.get_map().get_name(army.location)}}});
  army.location = no_place;
  return true;
}

}  // namespace fieldpost
