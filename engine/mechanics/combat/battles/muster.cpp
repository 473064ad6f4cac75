#include <unordered_map>

#include "base/text.hpp"
#include "engine/mechanics/combat/battles/battle_history.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/mechanics/combat/battles/published_results.hpp"

namespace fieldpost {
namespace {

using MusteredForces = std::map<PlayerId, std::vector<const Force*>>;

// Returns the forces in each place that has enemies or a battle in it.
std::map<PlaceId, MusteredForces> find_contested_places(const TurnContext& turn) {
  const auto for_each_force = [&](const auto& visit) {
    for (const PlayerId player_id : turn.world.get_active_players()) {
      for (const Force& force : turn.get_army(player_id).forces) {
        if (turn.campaign.tables.is_on_map(force)) visit(player_id, force);
      }
    }
  };
  std::map<PlaceId, MusteredForces> contested_places;
  for (const auto& entry : turn.world.battles) {
    if (!entry.second.has_fixed_sides) contested_places[entry.second.location];
  }
  std::unordered_map<PlaceId, PlayerId> first_occupier;
  for_each_force([&](PlayerId player_id, const Force& force) {
    if (!turn.world.public_state.are_allied(first_occupier.emplace(force.location, player_id).first->second, player_id))
      contested_places[force.location];
  });
  for_each_force([&](PlayerId player_id, const Force& force) {
    if (const auto iterator = contested_places.find(force.location); iterator != contested_places.end())
      iterator->second[player_id].push_back(&force);
  });
  return contested_places;
}

// Returns the move step in which a second player arrived.
std::size_t get_contact_step(const MusteredForces& forces_by_player) {
  std::vector<std::size_t> arrival_steps;
  for (const auto& entry : forces_by_player) {
    arrival_steps.push_back(
        std::ranges::min(entry.second, {}, [](const Force* force) { return force->path.size(); })->path.size());
  }
  std::sort(arrival_steps.begin(), arrival_steps.end());
  return std::max<std::size_t>(arrival_steps[1], 1);
}

std::vector<Force> get_fielded_parts(const TurnContext& turn, const Force& force) {
  const auto& get_parts = turn.campaign.get_hooks<BattleHooks>().get_fielded_forces;
  return get_parts ? get_parts(force) : std::vector{force};
}

void begin_battle(TurnContext& turn, Battle& battle) {
  battle.turn = turn.world.public_state.turn;
  battle.opened_at = turn.input.now;
  for (const Side& side : battle.sides) turn.world.get_player(side.player).battles.push_back(battle.name);
  turn.world.has_had_battle = true;
  handle_sides_change(turn, battle, {"battle-opens"_msg});
}

void open_battle(TurnContext& turn, PlaceId place, const MusteredForces& forces_by_player) {
  const std::string name = turn.get_map().get_name(place);
  Battle& battle = turn.world.battles[name] = {name, place};
  const std::size_t contact_step = get_contact_step(forces_by_player);
  // In mid-turn only the referee can bring enemies together, so the forces' paths are irrelevant.
  const bool is_staged = turn.world.window.is_open;
  for (const auto& [player_id, forces] : forces_by_player) {
    Side& side =
        battle.sides.emplace_back(Side{.player = player_id, .team = turn.world.public_state.get_team(player_id)});
    for (const Force* force : forces) {
      for (const Force& part : get_fielded_parts(turn, *force))
        side.troops.push_back(make_troop(part, !is_staged && force->path.size() > contact_step));
    }
    const bool has_stayed =
        is_staged || std::ranges::any_of(forces, [](const Force* force) { return force->path.empty(); });
    if (has_stayed && turn.get_army(player_id).holds_place(place)) battle.holder = player_id;
  }
  begin_battle(turn, battle);
}

// Returns the troops of `side` for its current `forces`. New arrivals are reserves.
std::vector<Troop> make_current_troops(const TurnContext& turn, const Side& side,
                                       const std::vector<const Force*>& forces) {
  std::vector<Troop> troops;
  for (const Force* force : forces) {
    for (const Force& part : get_fielded_parts(turn, *force)) {
      const Troop* previous_troop = side.find_troop(part.name);
      troops.push_back(make_troop(part, previous_troop == nullptr || previous_troop->is_reserve));
    }
  }
  for (const Troop& troop : side.troops) {
    const Force* force = turn.get_army(side.player).find_force(troop.force.name);
    if (!forces.empty() && force != nullptr && turn.campaign.tables.get_unit_type(*force).is_summoned) {
      troops.push_back(make_summoned_troop(*force, forces.front()->location));
    }
  }
  return troops;
}

void update_sides(TurnContext& turn, Battle& battle, MusteredForces forces_by_player) {
  for (const auto& entry : forces_by_player) {
    if (battle.find_side(entry.first) != nullptr) continue;
    battle.sides.push_back({.player = entry.first, .team = turn.world.public_state.get_team(entry.first)});
    turn.world.get_player(entry.first).battles.push_back(battle.name);
  }
  bool has_changed = false;
  for (Side& side : battle.sides) {
    std::vector<Troop> troops = make_current_troops(turn, side, forces_by_player[side.player]);
    has_changed = has_changed || !std::ranges::equal(troops, side.troops, {}, &Troop::force, &Troop::force);
    side.troops = std::move(troops);
    side.is_absent = side.is_absent || side.troops.empty();
  }
  if (has_changed) {
    // Requests for dice applied to the previous forces.
    for (Side& side : battle.sides) side.wants_dice = false;
    handle_sides_change(turn, battle, {"battle-changed"_msg});
  } else if (!turn.world.window.is_open && !battle.is_deferred) {
    notify_sides(turn, battle, {"battle-continues"_msg});
    review_battle(turn, battle);
  }
}

void update_all_battles(TurnContext& turn, bool should_open_battles) {
  for (const auto& [place, forces_by_player] : find_contested_places(turn)) {
    const auto battle_entry = turn.world.battles.find(turn.get_map().get_name(place));
    if (battle_entry == turn.world.battles.end()) {
      if (should_open_battles) open_battle(turn, place, forces_by_player);
    } else if (!battle_entry->second.verdict && !battle_entry->second.has_fixed_sides) {
      update_sides(turn, battle_entry->second, forces_by_player);
    }
  }
}

void publish_result(TurnContext& turn, const Battle& battle, const Verdict& verdict) {
  if (turn.campaign.get_settings<BattleSettings>().secret_results) return;
  if (battle.location == no_place) return;
  turn.publish_event(make_result_message(turn.world.public_state, battle));
  if (verdict.winner == no_player) return;
  const bool winner_stays = std::ranges::any_of(turn.get_army(verdict.winner).forces, [&](const Force& force) {
    return force.location == battle.location && turn.campaign.tables.is_on_map(force);
  });
  // Where holdings are public, every gain is published as it is made.
  if (winner_stays && verdict.winner != battle.holder && turn.world.public_state.owners.empty() &&
      !battle.has_fixed_sides) {
    turn.publish_event({"place-won"_msg, {{"player", turn.get_player_name(verdict.winner)}, {"at", battle.name}}});
  }
}

}  // namespace

Troop make_troop(const Force& force, bool is_reserve) {
  Troop troop{force, {}, is_reserve};
  // A force's route must not be visible to the other sides.
  troop.force.path.clear();
  troop.force.fell_back = false;
  troop.force.state = {};
  for (Force& unit : troop.force.units) unit.state = {};
  troop.force_after = troop.force;
  return troop;
}

Troop make_summoned_troop(Force force, PlaceId battlefield) {
  // Its original location would reveal a place that its army holds.
  force.location = battlefield;
  return make_troop(force, false);
}

void notify_sides(TurnContext& turn, const Battle& battle, const Message& message, PlayerId excluded_player) {
  for (const Side& side : battle.sides) {
    if (side.player == excluded_player || turn.world.is_eliminated(side.player)) continue;
    Message notice = message;
    notice.arguments.set("battle", battle.name);
    turn.input_result.notices.push_back({side.player, "battle", std::move(notice), battle.name});
  }
}

void handle_sides_change(TurnContext& turn, Battle& battle, const Message& reason) {
  const std::size_t team_count = get_team_leaders(battle).size();
  for (const auto& hook : turn.campaign.get_hooks<BattleHooks>().on_sides_change) {
    if (team_count > 1) hook(turn, battle);
  }
  notify_sides(turn, battle, reason);
  review_battle(turn, battle);
}

Battle& arrange_battle(TurnContext& turn, Battle battle) {
  battle.has_fixed_sides = true;
  const std::string name = battle.name;
  const auto [entry, is_new] = turn.world.battles.emplace(name, std::move(battle));
  if (!is_new) throw std::logic_error("duplicate battle name: " + name);
  begin_battle(turn, entry->second);
  return entry->second;
}

void leave_arranged_battles(TurnContext& turn, PlayerId removed_player) {
  for (auto& entry : turn.world.battles) {
    Battle& battle = entry.second;
    Side* side = battle.find_side(removed_player);
    if (side == nullptr || !battle.has_fixed_sides || battle.verdict) continue;
    side->is_absent = true;
    side->troops.clear();
    handle_sides_change(turn, battle, {"battle-changed"_msg});
  }
}

void validate_battles(const Campaign& campaign, const World& world, std::vector<Message>& errors) {
  // In mid-turn enemies may share a place until a later step separates them.
  const bool is_contact_checked =
      std::ranges::contains(campaign.turn_steps, "contact") && !world.public_state.orders_closed;
  std::map<PlaceId, PlayerId> occupiers;
  for (const PlayerId player_id : world.get_active_players()) {
    const Player& player = world.get_player(player_id);
    for (const Force& force : player.army.forces) {
      if (!is_contact_checked || !campaign.tables.is_on_map(force)) continue;
      if (world.public_state.are_allied(occupiers.emplace(force.location, player_id).first->second, player_id))
        continue;
      const std::string place_name = world.public_state.map.get_name(force.location);
      if (!world.battles.contains(place_name)) errors.push_back({"fault-contact"_msg, {{"at", place_name}}});
    }
    std::vector<std::string> battle_names = player.battles;
    for (const Question& question : player.questions) {
      if (std::ranges::contains(std::array{"result", "agree", "losses"}, question.kind))
        battle_names.push_back(question.subject);
    }
    for (const std::string& name : battle_names) {
      const auto battle = world.battles.find(name);
      if (battle == world.battles.end() || battle->second.find_side(player_id) == nullptr)
        errors.push_back({"fault-battle"_msg, {{"battle", name}}});
    }
  }
}

void open_contact_battles(TurnContext& turn) { update_all_battles(turn, true); }

void update_battle_sides(TurnContext& turn) { update_all_battles(turn, false); }

void clear_battles(TurnContext& turn) {
  for (auto iterator = turn.world.battles.begin(); iterator != turn.world.battles.end();) {
    Battle& battle = iterator->second;
    // Where battles have a phase of their own, one that was carried over waits for the next.
    if (!turn.campaign.get_settings<BattleSettings>().battle_schedule) battle.is_deferred = false;
    if (!battle.verdict) {
      ++iterator;
      continue;
    }
    publish_result(turn, battle, *battle.verdict);
    record_result_for_sides(turn, battle);
    record_past_battle(turn, battle);
    for (const auto& hook : turn.campaign.get_hooks<BattleHooks>().on_battle_end) hook(turn, battle);
    for (const Side& side : battle.sides) {
      for (const Message& message : side.aftermath) turn.record_event(side.player, message);
      std::erase(turn.world.get_player(side.player).battles, battle.name);
      std::erase_if(turn.world.get_questions(side.player),
                    [&](const Question& question) { return question.subject == battle.name; });
    }
    std::erase_if(turn.world.queue, [&](const Question& question) {
      return question.subject == battle.name && question.related_player == no_player;
    });
    iterator = turn.world.battles.erase(iterator);
  }
  for (Player& player : turn.world.players) player.army.remove_destroyed_forces();
}

}  // namespace fieldpost
