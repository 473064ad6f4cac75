// A side may exceed `territory_points` only for a battle.

#include "engine/mechanics/movement/alternating/stacking.hpp"

#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/diplomacy/two_sides.hpp"
#include "engine/mechanics/forces/army_sizes.hpp"
#include "engine/mechanics/forces/detachments.hpp"
#include "engine/mechanics/movement/alternating/alternating_moves.hpp"
#include "engine/mechanics/territory/capitals.hpp"
#include "engine/rules/movement_hooks.hpp"
#include "engine/rules/passability.hpp"
#include "engine/rules/retreat_hooks.hpp"

namespace fieldpost {

bool has_capacity(const TurnContext& turn, PlayerId owner, const Force& force, PlaceId place) {
  return get_side_points(turn.world, owner, place) + force.get_points() <=
         turn.campaign.get_settings<StackLimits>().territory_points;
}

namespace {

struct StackedForce {
  PlayerId owner;
  Force* force;
};

Points get_battle_capacity(const TurnContext& turn, PlayerId player_id, PlaceId place) {
  return turn.campaign.get_settings<StackLimits>().battle_points - get_side_points(turn.world, player_id, place);
}

void detach_excess(TurnContext& turn, PlayerId player_id, const std::string& name, PlaceId place) {
  const Points capacity = get_battle_capacity(turn, player_id, place);
  Army& army = turn.get_army(player_id);
  if (army.find_force(name)->get_points() <= capacity) return;
  Force& remainder = create_detachment(army, name, static_cast<int>(army.find_force(name)->get_points() - capacity));
  remainder.state.get_mutable<MoveStatus>().is_done = true;
  turn.record_event(player_id, {"only-part-moved"_msg,
                                {{"force", name},
                                 {"points", capacity},
                                 {"to", turn.get_map().get_name(place)},
                                 {"rest", remainder.name},
                                 {"left", remainder.get_points()}}});
}

bool is_uncontested(const TurnContext& turn, PlayerId player_id, PlaceId place) {
  return !has_other_side_at(turn.world, player_id, place) &&
         !turn.world.battles.contains(turn.get_map().get_name(place));
}

// Returns the forces of each uncontested place that is over its limit, in eviction order.
std::vector<std::vector<StackedForce>> find_oversized_stacks(const TurnContext& turn) {
  std::map<PlaceId, std::vector<StackedForce>> forces_by_place;
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (Force& force : turn.get_army(player_id).forces) forces_by_place[force.location].push_back({player_id, &force});
  }
  const auto get_eviction_priority = [&](const StackedForce& stacked_force) {
    const bool has_yield_order = std::ranges::any_of(
        turn.world.get_player(stacked_force.owner).orders,
        [&](const Order& order) { return order.verb == "yield" && order.subject == stacked_force.force->name; });
    return std::tuple(has_yield_order, stacked_force.force->state.get<MoveStatus>().arrival_order,
                      -stacked_force.force->get_points());
  };
  std::vector<std::vector<StackedForce>> stacks;
  for (auto& [place, stack] : forces_by_place) {
    const PlayerId player_id = stack.front().owner;
    // A force that has just retreated there may stay until the end of the next move phase.
    if (place == no_place || stack.size() < 2 ||
        std::ranges::any_of(stack, [](const StackedForce& stacked_force) { return stacked_force.force->fell_back; }) ||
        has_capacity(turn, player_id, Force(), place) || !is_uncontested(turn, player_id, place))
      continue;
    std::ranges::stable_sort(stack, std::greater<>(), get_eviction_priority);
    stacks.push_back(std::move(stack));
  }
  return stacks;
}

// Returns the place that the force came from, or `no_place` if it has already returned.
PlaceId find_previous_place(const TurnContext& turn, const StackedForce& stacked_force) {
  const std::vector<PlaceId>& path = stacked_force.force->path;
  return path.size() == 1 && is_uncontested(turn, stacked_force.owner, path.front()) ? path.front() : no_place;
}

// Returns a neighbour with capacity: the force's previous place, or else the nearest to its capital.
PlaceId find_adjacent_place(const TurnContext& turn, const StackedForce& stacked_force) {
  std::vector<PlaceId> neighbours =
      get_passable_neighbours(turn.campaign, turn.get_map(), stacked_force.force->location);
  std::erase_if(neighbours, [&](PlaceId place) {
    // Eviction must not grant a free move into enemy territory.
    return is_held_by_enemy(turn.world.public_state, stacked_force.owner, place) ||
           !is_uncontested(turn, stacked_force.owner, place) ||
           !has_capacity(turn, stacked_force.owner, *stacked_force.force, place);
  });
  if (neighbours.empty()) return no_place;
  if (const PlaceId previous_place = find_previous_place(turn, stacked_force);
      std::ranges::contains(neighbours, previous_place))
    return previous_place;
  const std::vector<int> capital_distances = compute_march_distances(
      turn.campaign, turn.get_map(), {get_named_capital(turn.world.public_state, stacked_force.owner)});
  return std::ranges::min(neighbours, {}, [&](PlaceId place) { return capital_distances[to_index(place)]; });
}

bool evict_one_force(TurnContext& turn, PlaceId (*find_destination)(const TurnContext&, const StackedForce&)) {
  for (const std::vector<StackedForce>& stack : find_oversized_stacks(turn)) {
    for (const StackedForce& stacked_force : stack) {
      const PlaceId place = find_destination(turn, stacked_force);
      if (place == no_place) continue;
      Force& force = *stacked_force.force;
      force.path.push_back(std::exchange(force.location, place));
      const Message message{"made-room"_msg,
                            {{"player", turn.get_player_name(stacked_force.owner)},
                             {"force", force.name},
                             {"from", turn.get_map().get_name(force.path.back())},
                             {"to", turn.get_map().get_name(place)}}};
      log_move(turn, message);
      return true;
    }
  }
  return false;
}

// Terminates because a force returns at most once, and otherwise only moves into spare capacity.
void enforce_stack_limits(TurnContext& turn, bool after_moves) {
  while (after_moves && evict_one_force(turn, find_previous_place)) {
  }
  while (evict_one_force(turn, find_adjacent_place)) {
  }
  rejoin_detachments(turn);
}

// A retreat may exceed a territory's limit only if all alternatives are full or enemy-held.
void remove_full_destinations(const TurnContext& turn, Retreat& retreat) {
  Points points = 0;
  for (const Force* force : retreat.forces) points += force->get_points();
  const auto is_full = [&](PlaceId place) {
    return get_side_points(turn.world, retreat.owner, place) + points >
           turn.campaign.get_settings<StackLimits>().territory_points;
  };
  const auto is_alternative = [&](PlaceId place) {
    return !is_full(place) && !is_held_by_enemy(turn.world.public_state, retreat.owner, place);
  };
  if (std::ranges::any_of(retreat.open_places, is_alternative)) std::erase_if(retreat.open_places, is_full);
}

Message dry_run_yield(const StackLimits& limits, const View& view, const Order& order) {
  const PublicState& public_state = *view.public_state;
  view.get_force(order.subject);
  if (public_state.orders_closed && !public_state.state.get<PublicMovePhase>().in_progress)
    reject_order("orders-closed"_msg, {{"turn", public_state.turn}});
  return {"will-yield-room"_msg, {{"most", limits.territory_points}}};
}

// With live moves, a player learns of overstacking only after the order deadline.
void record_live_yield(TurnContext& turn, PlayerId player_id, Order order) {
  std::vector<Order>& orders = turn.world.get_player(player_id).orders;
  std::erase_if(orders, [&](const Order& old_order) {
    return old_order.verb == order.verb && old_order.subject == order.subject;
  });
  order.line = 0;
  orders.push_back(std::move(order));
}

std::vector<Order> make_sample_yields(const View& view) {
  if (view.public_state->phase || view.army.forces.empty()) return {};
  return {make_order("yield", view.army.forces.back().name)};
}

void declare_stacking(CampaignBuilder& builder) {
  const auto& limits = builder.load_settings<StackLimits>();
  builder.require_setting(limits.territory_points >= builder->get_settings<ArmySizes>().full_army_points,
                          "territory_points", "setting-under-full-army"_msg);
  builder.require_setting(limits.battle_points >= limits.territory_points, "battle_points",
                          "setting-under-territory"_msg);
  auto& hooks = builder.get_hooks<AlternationHooks>();
  hooks.entry_checks.emplace_back([](const TurnContext& turn, PlayerId player_id, const Force&, PlaceId place) {
    return get_battle_capacity(turn, player_id, place) > 0
               ? std::nullopt
               : std::optional(Message{"bar-no-room"_msg, {{"at", turn.get_map().get_name(place)}}});
  });
  hooks.before_entering.emplace_back(detach_excess);
  builder.get_hooks<RetreatHooks>().remove_full_places = remove_full_destinations;
  builder->steps["unstack"] = [](TurnContext& turn) { enforce_stack_limits(turn, true); };
  builder->steps["parting"] = [](TurnContext& turn) { enforce_stack_limits(turn, false); };
  const bool is_live = builder->get_settings<AlternationSettings>().is_live();
  builder.add_order({.verb = {"yield", field::mark_list(field::make_name("", "force")), {}, {"help-yield-room"_msg}},
                     .effect = is_live ? OrderRule::Effect::immediate : OrderRule::Effect::standing,
                     .stage = stage::moving,
                     .conflict_group = "yield",
                     .bot_probability_percent = 2,
                     .dry_run_order = [&](View& view, Order& order) { return dry_run_yield(limits, view, order); },
                     .make_samples = make_sample_yields},
                    is_live ? record_live_yield : Campaign::Action());
}

const Mechanic stacking_mechanic("stacking", declare_stacking, {"alternating_moves", "army_sizes", "capital_race"});

}  // namespace
}  // namespace fieldpost
