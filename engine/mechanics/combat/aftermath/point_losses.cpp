// `losses`, counted in points and in fallen heroes and captains.

#include "base/text.hpp"
#include "engine/mechanics/combat/aftermath/army_fates.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/turn/campaign_builder.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

// Normalizes `order`, so that equivalent reports compare equal.
void normalize_point_losses(const Force& army, Order& order) {
  const int lost_points = order.get_number("points");
  Value arguments{{"force", army.name}, {"lost", lost_points}, {"fielded", army.cost}};
  if (order.has_field("points") == order.has_field("none") || (order.has_field("fallen") && lost_points == 0))
    reject_order("point-losses-unclear"_msg, arguments);
  if (lost_points > army.cost) reject_order("lost-more-than-fielded"_msg, arguments);
  std::vector<std::string> fallen_leaders;
  for (const std::string& name : order.get_list("fallen")) {
    const auto leader =
        std::ranges::find(army.units, fold_case(name), [](const Force& unit) { return fold_case(unit.name); });
    if (leader == army.units.end()) reject_order("not-its-leader"_msg, {{"unit", name}, {"force", army.name}});
    append_unique(fallen_leaders, leader->name);
  }
  std::ranges::sort(fallen_leaders);
  Value fields;
  if (order.has_field("of")) fields.set("of", order.get_text("of"));
  fields.set("points", lost_points);
  if (!fallen_leaders.empty()) fields.set("fallen", fallen_leaders);
  order.fields = std::move(fields);
}

// Returns the effect that `order` will have, which depends on the army's total size. For another player's army only the
// fielded part is known, so the prediction is conditional.
Message predict_army_fate(const ArmyFateSettings& settings, const View& view, const Order& order) {
  const Combatant combatant = find_combatant(view, order);
  const Force* own_army = combatant.owner == view.player_id ? view.army.find_force(combatant.unit->name) : nullptr;
  const int army_points = own_army != nullptr ? own_army->cost : combatant.unit->cost;
  const int remaining_points = settings.get_remaining_points(army_points, order.get_number("points"));
  return {remaining_points == army_points ? "losses-will-heal"_msg
          : remaining_points > 0          ? "losses-will-halve"_msg
                                          : "losses-will-destroy"_msg,
          {{"force", combatant.unit->name},
           {"lost", order.get_number("points")},
           {"fielded", combatant.unit->cost},
           {"size", army_points},
           {"size_unknown", own_army == nullptr}}};
}

std::vector<std::string> list_fielded_leaders(const View& view) {
  std::vector<std::string> names;
  for (const Battle& battle : view.battles) {
    for (const Side& side : battle.sides) {
      for (const Troop& troop : side.troops) {
        for (const Force& leader : troop.force.units) names.push_back(leader.name);
      }
    }
  }
  return names;
}

std::vector<Order> make_sample_losses(const View& view) {
  std::vector<Order> orders;
  for (const Battle& battle : view.battles) {
    for (const Troop& troop : battle.find_side(view.player_id)->troops) {
      if (battle.find_accepted_claim("losses", view.player_id, troop.force.name) != nullptr) continue;
      for (const int percent : {20, 60, 90}) {
        Value fields{{"points", troop.force.cost * percent / 100}};
        if (percent > 50 && !troop.force.units.empty())
          fields.set("fallen", Value::Items{troop.force.units.back().name});
        orders.push_back(make_order("losses", troop.force.name, std::move(fields)));
      }
    }
  }
  return orders;
}

}  // namespace

void declare_point_losses(CampaignBuilder& builder) {
  const auto& settings = builder->get_settings<ArmyFateSettings>();
  builder->rules.name_providers["leader"] = list_fielded_leaders;
  declare_claim(
      builder,
      {"losses",
       {},
       {field::mark_optional(field::make_number("points")),
        field::mark_optional(field::mark_list(field::make_name("fallen", "leader"))), field::make_flag("none")},
       {"help-point-losses"_msg}},
      70, [](const Force& army, Order& order) {
        normalize_point_losses(army, order);
        return Message();
      });
  auto& check_order = builder.get_order_rule("losses").dry_run_order;
  check_order = [&settings, check_claim = check_order](View& view, Order& order) {
    const Message result = check_claim(view, order);
    return order.has_field("points") ? predict_army_fate(settings, view, order) : result;
  };
  builder.get_order_rule("losses").make_samples = make_sample_losses;
  declare_losses_question(builder);
  builder.get_hooks<BattleHooks>().losses_field = "points";
  builder->rules.force_detail_writers.emplace_back([](const Force& force, Value& document) {
    if (!force.units.empty()) document.set("losses_field", "points ___ fallen");
  });
  builder->rules.battle_detail_writers.emplace_back([](const PublicState&, const Battle&, Value& document) {
    add_message(document, "columns", {"column-points-lost"_msg});
    add_message(document, "columns", {"column-leaders-fallen"_msg});
    add_message(document, "form_hints", {"hint-fallen-leaders"_msg});
  });
}

}  // namespace fieldpost
