// Heroes that survive their army join the nearest one. Their owner has one turn to reassign them.

#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/combat/aftermath/army_fates.hpp"
#include "engine/mechanics/forces/heroes/named_heroes.hpp"

namespace fieldpost {
namespace {

struct ReassignableHero {
  static constexpr std::string_view storage_key = "stray hero";
  int turn = 0;  // the turn in which the hero may be reassigned
  FIELDPOST_RECORD("turn", turn)
};

bool is_reassignable(const View& view, const Force& unit) {
  return unit.state.get<ReassignableHero>().turn == view.public_state->turn;
}

Message dry_run_assignment(View& view, const Order& order) {
  const Value arguments{{"hero", order.subject}, {"force", order.get_text("to")}};
  const auto parent_force = std::ranges::find_if(view.army.forces, [&](const Force& force) {
    return find_by(force.units, &Force::name, order.subject) != nullptr;
  });
  if (parent_force == view.army.forces.end() || !is_reassignable(view, *view.army.find_force_or_unit(order.subject)))
    reject_order("not-a-stray-hero"_msg, arguments);
  Force& target_force = view.get_force(order.get_text("to"));
  if (view.find_battle_at(target_force.location) != nullptr || view.find_battle_at(parent_force->location) != nullptr)
    reject_order("assigned-in-battle"_msg, arguments);
  const auto hero_iterator = std::ranges::find(parent_force->units, order.subject, &Force::name);
  Force hero = std::move(*hero_iterator);
  parent_force->units.erase(hero_iterator);
  target_force.units.push_back(std::move(hero));
  return {"hero-assigned"_msg, arguments};
}

std::vector<Order> list_assignments(const View& view) {
  std::vector<Order> orders;
  for (const Force& parent_force : view.army.forces) {
    for (const Force& unit : parent_force.units) {
      if (is_reassignable(view, unit))
        orders.push_back(make_order("assign", unit.name, {{"to", view.army.forces.back().name}}));
    }
  }
  return orders;
}

std::vector<std::string> list_hero_names(const View& view) {
  std::vector<std::string> names;
  for (const Force& force : view.army.forces) {
    for (const Force& unit : force.units) {
      if (is_hero(unit)) names.push_back(unit.name);
    }
  }
  return names;
}

}  // namespace

void reassign_heroes(TurnContext& turn, PlayerId owner, Force& destroyed_force) {
  std::vector<Force*> candidates;
  std::vector<std::string> names;
  std::vector<Points> proximity_scores;
  for (Force& force : turn.get_army(owner).forces) {
    if (!turn.campaign.tables.is_on_map(force)) continue;
    candidates.push_back(&force);
    names.push_back(force.name);
    proximity_scores.push_back(-turn.get_map().get_distance(destroyed_force.location, force.location));
  }
  for (Force& hero : std::exchange(destroyed_force.units, {})) {
    if (!is_hero(hero)) continue;
    if (candidates.empty()) {
      turn.record_event(owner, {"hero-without-army"_msg, {{"hero", hero.name}}});
      continue;
    }
    Force& parent_force = *candidates[turn.pick_highest("host " + hero.name, names, proximity_scores)];
    turn.record_event(owner, {"hero-rehoused"_msg, {{"hero", hero.name}, {"force", parent_force.name}}});
    hero.state.get_mutable<ReassignableHero>().turn = turn.world.public_state.turn + 1;
    parent_force.units.push_back(std::move(hero));
  }
}

void declare_stray_heroes(CampaignBuilder& builder) {
  builder->rules.name_providers["hero"] = list_hero_names;
  builder.add_order(
      {.verb = {"assign", field::make_name("", "hero"), {field::make_name("to", "force")}, {"help-assign-hero"_msg}},
       .stage = stage::reorganising,
       .conflict_group = "assign",
       .bot_probability_percent = 20,
       .dry_run_order = dry_run_assignment,
       .make_samples = list_assignments});
  builder->steps["assignments"] = [](TurnContext& turn) {
    execute_all_orders(turn, stage::reorganising, stage::reorganising);
  };
}

}  // namespace fieldpost
