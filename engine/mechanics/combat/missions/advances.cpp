// Enemy armies that cross one border in opposite directions fight on it. The rest enter their target tiles and fight
// for them.

#include "engine/mechanics/combat/aftermath/retreats.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/mechanics/combat/missions/army_missions.hpp"
#include "engine/mechanics/territory/settlements.hpp"
#include "engine/mechanics/territory/territory.hpp"

namespace fieldpost {
namespace {

template <class Visit>
void for_each_army_ashore(TurnContext& turn, Visit visit) {
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (Force& army : turn.get_army(player_id).forces) {
      if (turn.campaign.tables.is_on_map(army)) visit(player_id, army, army.state.get_mutable<ArmyMission>());
    }
  }
}

bool has_mission(const std::vector<Force>& armies, MissionKind kind) {
  return std::ranges::any_of(armies, [&](const Force& army) { return army.state.get<ArmyMission>().kind == kind; });
}

// Returns whether `armies` intend to capture the tile, not just interdict it.
bool intends_capture(const std::vector<Force>& armies) {
  return has_mission(armies, MissionKind::invade) || has_mission(armies, MissionKind::siege);
}

// Returns the armies in each tile, without those that were defeated on a border, which do not fight again.
std::map<PlaceId, ForcesByPlayer> group_armies_by_tile(TurnContext& turn) {
  std::map<PlaceId, ForcesByPlayer> armies_by_tile;
  for_each_army_ashore(turn, [&](PlayerId player_id, const Force& army, const ArmyMission& mission) {
    if (mission.kind != MissionKind::none) armies_by_tile[army.location][player_id].push_back(army);
  });
  return armies_by_tile;
}

void apply_defence_bonus(const TurnContext& turn, Battle& battle, bool is_guarded) {
  const auto& settings = turn.campaign.get_settings<EngagementSettings>();
  const std::string& terrain = turn.get_map().get_terrain(battle.location);
  const int guard_bonus = is_guarded ? settings.guard_bonus : 0;
  const int tower_bonus = get_tile(turn.world.public_state, battle.location).has_tower ? settings.tower_bonus : 0;
  const int terrain_bonus = settings.terrain_bonus.contains(terrain) ? settings.terrain_bonus.at(terrain) : 0;
  Side& side = battle.sides.emplace_back(Side{.player = battle.defender});
  if (guard_bonus > 0 && guard_bonus >= tower_bonus)
    side.modifiers.push_back({"bonus-guard"_msg, {{"bonus", guard_bonus}}});
  if (tower_bonus > guard_bonus) side.modifiers.push_back({"bonus-tower"_msg, {{"bonus", tower_bonus}}});
  if (terrain_bonus > 0)
    side.modifiers.push_back({"bonus-terrain"_msg, {{"bonus", terrain_bonus}, {"terrain", terrain}}});
  battle.state.get_mutable<Engagement>().bonuses[battle.defender] = std::max(guard_bonus, tower_bonus) + terrain_bonus;
}

void open_battle_for_tile(TurnContext& turn, PlaceId place, ForcesByPlayer armies_by_player) {
  const PublicState& public_state = turn.world.public_state;
  const PlayerId owner = get_owner(public_state, place);
  const bool is_assaulted =
      std::ranges::any_of(armies_by_player, [](const auto& side) { return intends_capture(side.second); });
  const bool is_guarded = std::ranges::any_of(
      armies_by_player, [](const auto& side) { return has_mission(side.second, MissionKind::guard); });
  const bool is_garrisoned = is_assaulted && has_garrison(public_state, place);
  if (is_garrisoned) armies_by_player[owner].push_back(make_garrison(turn.campaign, public_state, place));
  if (!has_enemies(public_state, armies_by_player)) return;
  Battle battle{.name = public_state.map.get_name(place), .location = place};
  battle.state.get_mutable<Engagement>().kind = EngagementKind::tile_field;
  if (is_assaulted) battle.mission = is_garrisoned ? "siege" : "invasion";
  std::vector<PlayerId> attackers;
  for (const auto& side : armies_by_player) {
    if (!public_state.are_allied(side.first, owner)) {
      attackers.push_back(side.first);
    } else if (battle.defender != owner) {
      battle.holder = battle.defender = side.first;
    }
  }
  if (battle.defender != no_player) {
    if (attackers.size() == 1) battle.attacker = attackers.front();
    apply_defence_bonus(turn, battle, is_guarded);
  }
  open_engagement(turn, std::move(battle), armies_by_player);
}

// Returns the player in `armies_by_player` who may stay in `place`, or `no_player` if all must leave.
PlayerId find_tile_controller(TurnContext& turn, PlaceId place, const ForcesByPlayer& armies_by_player) {
  const PlayerId owner = get_owner(turn.world.public_state, place);
  Battle* tile_battle = nullptr;
  for (const auto& [player_id, armies] : armies_by_player) {
    for (const Force& army : armies) {
      Battle* battle = find_engagement(turn, EngagementKind::tile_field, player_id, army);
      if (battle != nullptr && battle->location == place) tile_battle = battle;
    }
  }
  // Only the referee can have brought enemies together without a battle.
  if (tile_battle == nullptr)
    return has_enemies(turn.world.public_state, armies_by_player) ? owner : armies_by_player.begin()->first;
  for (const auto& side : armies_by_player) {
    if (holds_battlefield(turn, *tile_battle, side.first)) return side.first;
  }
  return owner;
}

// Gives `place` to the player with the most points among `controller` and their allies who intend to capture it.
void award_tile(TurnContext& turn, PlaceId place, const ForcesByPlayer& armies_by_player, PlayerId controller) {
  std::vector<std::string> names;
  std::vector<Points> points_by_player;
  for (const auto& [player_id, armies] : armies_by_player) {
    if (!turn.world.public_state.are_allied(player_id, controller) || !intends_capture(armies)) continue;
    names.push_back(turn.get_player_name(player_id));
    points_by_player.push_back(0);
    for (const Force& army : armies) points_by_player.back() += army.get_points();
  }
  if (names.empty() || is_sea(turn.campaign, turn.get_map(), place)) return;
  const std::size_t winner_index = turn.pick_highest("take " + turn.get_map().get_name(place), names, points_by_player);
  capture_place(turn, turn.world.public_state.find_player(names[winner_index]), place);
}

void withdraw_defeated_armies(TurnContext& turn, const std::map<PlaceId, PlayerId>& controllers) {
  std::vector<Retreat> retreats;
  for_each_army_ashore(turn, [&](PlayerId player_id, Force& army, ArmyMission& mission) {
    mission = {};
    const auto controller = controllers.find(army.location);
    if (controller == controllers.end() || turn.world.public_state.are_allied(controller->second, player_id)) return;
    for (const auto& hook : turn.campaign.get_hooks<MissionHooks>().evacuation_hooks) {
      if (hook(turn, player_id, army)) return;
    }
    retreats.push_back({player_id, army.location, army.path.empty() ? no_place : army.path.back(), {&army}});
    // The report describes the retreat, so the move is omitted.
    army.path.clear();
  });
  execute_retreats(turn, std::move(retreats));
  for (Player& player : turn.world.players) player.army.remove_destroyed_forces();
}

}  // namespace

void open_border_battles(TurnContext& turn) {
  std::map<std::pair<PlaceId, PlaceId>, ForcesByPlayer> armies_by_edge;
  for_each_army_ashore(turn, [&](PlayerId player_id, const Force& army, const ArmyMission& mission) {
    if (army.location != mission.target) armies_by_edge[{army.location, mission.target}][player_id].push_back(army);
  });
  for (const auto& [edge, outbound_armies] : armies_by_edge) {
    const auto inbound_entry = armies_by_edge.find({edge.second, edge.first});
    if (edge.first > edge.second || inbound_entry == armies_by_edge.end()) continue;
    ForcesByPlayer armies_by_player = outbound_armies;
    for (const auto& [player_id, armies] : inbound_entry->second) armies_by_player[player_id].append_range(armies);
    if (!has_enemies(turn.world.public_state, armies_by_player)) continue;
    Battle battle{.name = turn.get_map().get_name(edge.first) + "-" + turn.get_map().get_name(edge.second),
                  .location = edge.first};
    battle.state.get_mutable<Engagement>() = {EngagementKind::border, edge.second};
    open_engagement(turn, std::move(battle), armies_by_player);
  }
}

void advance_armies(TurnContext& turn) {
  for_each_army_ashore(turn, [&](PlayerId player_id, Force& army, ArmyMission& mission) {
    Battle* border_battle = find_engagement(turn, EngagementKind::border, player_id, army);
    if (border_battle != nullptr && !holds_battlefield(turn, *border_battle, player_id)) {
      turn.record_event(
          player_id, {"halted-at-border"_msg, {{"force", army.name}, {"at", turn.get_map().get_name(mission.target)}}});
      mission = {};
    } else if (mission.target == no_place) {
      mission = get_default_mission(turn.world.public_state, player_id, army);
    } else if (mission.target != army.location) {
      army.path = {std::exchange(army.location, mission.target)};
    }
  });
  clear_battles(turn);
  for (auto& [place, armies_by_player] : group_armies_by_tile(turn))
    open_battle_for_tile(turn, place, std::move(armies_by_player));
}

void settle_conquests(TurnContext& turn) {
  const std::map<PlaceId, ForcesByPlayer> armies_by_tile = group_armies_by_tile(turn);
  std::map<PlaceId, PlayerId> controllers;
  for (const auto& [place, armies_by_player] : armies_by_tile)
    controllers[place] = find_tile_controller(turn, place, armies_by_player);
  clear_battles(turn);
  for (const auto& [place, controller] : controllers) award_tile(turn, place, armies_by_tile.at(place), controller);
  withdraw_defeated_armies(turn, controllers);
}

}  // namespace fieldpost
