// Merges two forces of the same kind.

#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/forces/army_lists.hpp"
#include "engine/rules/force_fields.hpp"

namespace fieldpost {
namespace {

void require_combinable(const View& view, const Force& target, const Force& source) {
  const Value arguments{{"force", target.name}, {"other", source.name}};
  const auto get_kind = [](const Force& force) {
    return std::tie(force.type, force.slot, force.faction, force.full_wounds);
  };
  // Costs that differ by less than 1 point a model are equal, since a split or a merge may have rounded one.
  const bool has_same_cost =
      std::abs(target.get_model_points(max_number) - source.get_model_points(max_number)) < max_number;
  if (&target == &source || is_character(target) || is_character(source) || get_kind(target) != get_kind(source) ||
      !has_same_cost) {
    reject_order("combine-unlike"_msg, arguments);
  }
  if (target.location != source.location) reject_order("combine-apart"_msg, arguments);
  const Battle* battle = view.find_battle_at(target.location);
  if (battle != nullptr && !battle->verdict) reject_order("combine-in-battle"_msg, arguments);
  if (target.full_models + source.full_models > max_number) {
    reject_order("too-many-models"_msg, {{"most", max_number}});
  }
}

// Returns the points of wargear that exceeded `allowance`.
int merge_wargear(const WargearAllowance& allowance, Force& target, const Force& source) {
  int lost_points = 0;
  for (const auto& [item, price] : source.wargear) {
    if (target.get_wargear_points() + price <= allowance.get_limit(target)) {
      target.wargear[item] += price;
    } else {
      lost_points += price;
    }
  }
  return lost_points;
}

Message combine_forces(const WargearAllowance& allowance, View& view, const Order& order) {
  Force& target = view.get_force(order.subject);
  require_combinable(view, target, view.get_force(order.get_text("with")));
  Force source = view.get_force(order.get_text("with"));
  std::optional<Force> champion;
  if (target.has_trait("champion") && source.has_trait("champion")) {
    champion = source.split_models(1);
    if (order.has_field("champion")) {
      require_new_name(view.army, order.get_text("champion"));
      champion->name = order.get_text("champion");
    }
  }
  const int total_models = target.models + source.models;
  target.experience = static_cast<int>(
      (Points{target.experience} * target.models + Points{source.experience} * source.models) / total_models);
  target.add_models(source.models, source.get_model_points(source.models));
  target.full_models = std::max({target.full_models, source.full_models, total_models});
  target.immobile_turns = std::max(target.immobile_turns, source.immobile_turns);
  if (source.has_trait("champion")) append_unique(target.traits, "champion");
  const Value arguments{{"force", target.name},
                        {"other", source.name},
                        {"models", total_models},
                        {"experience", target.experience},
                        {"lost", merge_wargear(allowance, target, source)},
                        {"champion", champion ? champion->name : ""}};
  std::erase_if(view.army.forces, [&](const Force& force) { return force.name == source.name; });
  if (champion) view.army.forces.push_back(std::move(*champion));
  return {"combined"_msg, arguments};
}

void declare_combining(CampaignBuilder& builder) {
  const auto& allowance = builder.load_settings<WargearAllowance>();
  builder.add_order(
      {.verb = {"combine",
                field::make_name("", "force"),
                {field::make_name("with", "force"), field::mark_optional(field::make_new_name("champion", "force"))}},
       .stage = stage::reorganising,
       .conflict_group = "combine",
       .key_field = "with",
       .bot_probability_percent = 3,
       .dry_run_order = [&](View& view, Order& order) { return combine_forces(allowance, view, order); }});
}

const Mechanic combining_mechanic("combining", declare_combining, {"purchases"});

}  // namespace
}  // namespace fieldpost
