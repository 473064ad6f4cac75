// All forces move simultaneously, one place per step, until they arrive or meet an enemy.

#include <unordered_map>

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/mechanics/movement/routes.hpp"
#include "engine/rules/movement_hooks.hpp"
#include "engine/rules/passability.hpp"
#include "engine/rules/styles.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct Mover {
  PlayerId owner;
  Force* force;
  std::vector<PlaceId> path;
  bool is_stopped = false;

  bool is_moving() const { return !is_stopped && force->path.size() < path.size(); }
  PlaceId get_next_place() const { return path[force->path.size()]; }
};

bool is_in_battle(const TurnContext& turn, const Force& force) {
  return !turn.world.battles.empty() && turn.world.battles.contains(turn.get_map().get_name(force.location));
}

// Returns why the move `order` cannot start, or nullopt.
std::optional<Message> find_move_error(const TurnContext& turn, const Force* force, const Order& order) {
  const Value arguments{{"force", order.subject}};
  if (force == nullptr || !turn.campaign.tables.is_on_map(*force)) return Message{"force-gone"_msg, arguments};
  if (is_in_battle(turn, *force)) return Message{"still-in-battle"_msg, arguments};
  if (force->immobile_turns > 0) {
    return Message{"immobilised"_msg, {{"force", order.subject}, {"turns", force->immobile_turns}}};
  }
  if (force->fell_back && order.verb == "move") return Message{"move-lapsed"_msg, arguments};
  return std::nullopt;
}

std::vector<PlaceId> plan_path(TurnContext& turn, PlayerId player_id, const Force& force, const Order& order) {
  const Player& player = turn.world.get_player(player_id);
  const Force* transport = find_transport(player.army, player.orders, order);
  if (transport != nullptr && !has_transport_capacity(turn.campaign, player.army, player.orders, order))
    transport = nullptr;
  const int speed = turn.campaign.tables.get_unit_type(transport != nullptr ? *transport : force).speed;
  Route route = plan_route(turn.campaign, turn.get_map(), force.location, speed, order);
  const auto first_closed_place = std::ranges::find_if(route.path, [&](PlaceId place) {
    return turn.campaign.get_hooks<RouteHooks>().is_closed(turn.get_map(), place);
  });
  if (first_closed_place != route.path.end()) {
    const Message cause{"way-impassable"_msg, {{"at", turn.get_map().get_name(*first_closed_place)}}};
    turn.record_event(player_id, make_failure_message(turn.campaign.rules, {order, cause}));
    route.path.erase(first_closed_place, route.path.end());
  } else if (route.length > route.speed) {
    turn.record_event(player_id,
                      {"move-cut-short"_msg,
                       {{"force", force.name},
                        {"to", order.get_text("to")},
                        {"transport", transport == nullptr ? order.get_text("aboard") : ""},
                        {"at", turn.get_map().get_name(route.path.empty() ? force.location : route.path.back())}}});
  }
  return std::move(route.path);
}

void add_movers(const Styles& styles, TurnContext& turn, PlayerId player_id, std::vector<Mover>& movers) {
  Player& player = turn.world.get_player(player_id);
  std::unordered_map<const Force*, std::size_t> mover_indexes;
  for (Force& force : player.army.forces) {
    if (!turn.campaign.tables.is_on_map(force)) continue;
    mover_indexes[&force] = movers.size();
    // A force in a battle that was carried over keeps its path and style.
    movers.push_back({player_id, &force, {}, is_in_battle(turn, force)});
    if (movers.back().is_stopped) continue;
    force.style = styles.standing_style;
    force.path.clear();
  }
  for (const Order& order : player.orders) {
    if (order.verb != "move" && order.verb != "fallback") continue;
    Force* force = player.army.find_force(order.subject);
    if (order.verb == "fallback" && (force == nullptr || !force->fell_back)) continue;
    if (const auto cause = find_move_error(turn, force, order)) {
      turn.record_event(player_id, make_failure_message(turn.campaign.rules, {order, *cause}));
      continue;
    }
    Mover& mover = movers[mover_indexes.at(force)];
    mover.path = plan_path(turn, player_id, *force, order);
    if (!mover.path.empty()) force->style = order.get_text("style");
  }
  for (Force& force : player.army.forces) force.fell_back = false;
}

// For two enemy `groups` about to swap places, returns the index of the one stopped where it is.
std::size_t pick_intercepted_group(const Styles& styles, TurnContext& turn,
                                   const std::array<std::vector<Mover*>*, 2>& groups) {
  std::vector<std::string> names;
  std::vector<Points> priorities;
  for (const auto* group : groups) {
    std::vector<const Force*> forces;
    for (const Mover* mover : *group) forces.push_back(mover->force);
    const PlayerId owner = group->front()->owner;
    names.push_back(turn.get_map().get_name(forces.front()->location) + " " + turn.get_player_name(owner));
    const int aggression = styles.get_aggression(styles.get_dominant_style(turn, names.back(), forces));
    priorities.push_back(Points{aggression} * 4 * max_number + styles.get_rating(turn.get_army(owner).faction, forces));
  }
  return 1 - turn.pick_highest("swap", names, priorities);
}

void resolve_swaps(const Styles& styles, TurnContext& turn, std::vector<Mover>& movers) {
  // Only one side's forces can be leaving a place, since enemies in one place have stopped.
  std::map<std::pair<PlaceId, PlaceId>, std::vector<Mover*>> crossings;
  for (Mover& mover : movers) {
    if (mover.is_moving()) crossings[{mover.force->location, mover.get_next_place()}].push_back(&mover);
  }
  for (auto& [edge, outward_movers] : crossings) {
    if (edge.first > edge.second) continue;
    const auto inward_entry = crossings.find({edge.second, edge.first});
    if (inward_entry == crossings.end() ||
        turn.world.public_state.are_allied(inward_entry->second.front()->owner, outward_movers.front()->owner))
      continue;
    const std::array groups{&outward_movers, &inward_entry->second};
    for (Mover* mover : *groups[pick_intercepted_group(styles, turn, groups)]) mover->is_stopped = true;
  }
}

void stop_at_contact(const PublicState& public_state, std::vector<Mover>& movers) {
  std::unordered_map<PlaceId, PlayerId> sole_owner_by_place;  // `no_player` where there are enemies
  sole_owner_by_place.reserve(movers.size());
  for (const Mover& mover : movers) {
    PlayerId& owner = sole_owner_by_place.emplace(mover.force->location, mover.owner).first->second;
    if (owner != no_player && !public_state.are_allied(owner, mover.owner)) owner = no_player;
  }
  for (Mover& mover : movers)
    mover.is_stopped = mover.is_stopped || sole_owner_by_place[mover.force->location] == no_player;
}

void move_all_forces(const Styles& styles, TurnContext& turn) {
  std::vector<Mover> movers;
  for (const PlayerId player_id : turn.world.get_active_players()) add_movers(styles, turn, player_id, movers);
  stop_at_contact(turn.world.public_state, movers);
  while (std::ranges::any_of(movers, [](const Mover& mover) { return mover.is_moving(); })) {
    resolve_swaps(styles, turn, movers);
    for (Mover& mover : movers) {
      if (mover.is_moving()) mover.force->path.push_back(std::exchange(mover.force->location, mover.get_next_place()));
    }
    stop_at_contact(turn.world.public_state, movers);
  }
  for (const Mover& mover : movers) {
    if (mover.force->path.size() >= mover.path.size()) continue;
    turn.record_event(mover.owner, {"stopped-by-enemy"_msg,
                                    {{"force", mover.force->name},
                                     {"at", turn.get_map().get_name(mover.force->location)},
                                     {"to", turn.get_map().get_name(mover.path.back())}}});
  }
}

void declare_simultaneous_moves(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& styles = builder.load_settings<Styles>();
  builder.require_setting(!styles.styles.empty(), "styles", "setting-empty"_msg);
  builder.require_setting(std::ranges::contains(builder->tables.slots, styles.command_slot), "command_slot",
                          "setting-not-slot"_msg);
  // Claims `impassable`, so that a setup may list hex-war's mechanics without `impassable_ground`.
  builder.load_settings<ImpassableTerrain>();
  declare_move_orders(builder);
  builder->steps["moves"] = [&](TurnContext& turn) { move_all_forces(styles, turn); };
  builder->rules.section_writers.emplace_back([&](const View& view, Value& document) {
    for (const Force& force : view.army.forces) {
      if (campaign.tables.get_unit_type(force).speed == 0 || force.immobile_turns > 0) continue;
      const std::vector<PlaceId> neighbours = get_passable_neighbours(campaign, view.get_map(), force.location);
      if (neighbours.empty()) continue;
      const Value fields{{"to", view.get_map().get_name(neighbours.front())},
                         {"style", styles.styles[styles.styles.size() / 2]}};
      document.set("sample_order", campaign.rules.format_order(make_order("move", force.name, fields)));
      add_message(document, "order_hints", {"hint-styles"_msg, {{"styles", join(styles.styles, ", ")}}});
      return;
    }
  });
  builder->rules.force_detail_writers.emplace_back([&](const Force& force, Value& document) {
    document.set("speed", campaign.tables.get_unit_type(force).speed);
    document.set("summoned", campaign.tables.get_unit_type(force).is_summoned);
    if (force.style.empty()) document.set("style", styles.standing_style);
    document.set("dug_in", force.style.empty() || force.style == styles.standing_style);
  });
}

const Mechanic simultaneous_moves_mechanic("simultaneous_moves", declare_simultaneous_moves);

}  // namespace
}  // namespace fieldpost
