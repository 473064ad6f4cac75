#include "engine/rules/force_fields.hpp"

#include "base/text.hpp"
#include "engine/turn/setup.hpp"

namespace fieldpost {

std::vector<Field> make_force_fields(const Tables& tables) {
  const ForceDefaults defaults = tables.force_defaults.value_or(ForceDefaults());
  const auto make_optional_if = [](bool has_default, Field field_spec) {
    return has_default ? field::mark_optional(std::move(field_spec)) : field_spec;
  };
  std::vector<Field> fields{
      field::make_name("at", "place"),
      make_optional_if(defaults.type.has_value(), field::make_choice("type", get_keys(tables.types))),
      make_optional_if(defaults.slot.has_value(), field::make_choice("slot", tables.slots)),
      make_optional_if(defaults.models.has_value(), field::make_number("models")),
      field::mark_optional(field::make_number("cost")),
      field::mark_optional(field::make_number("points")),
      field::mark_optional(field::make_number("wounds")),
      field::mark_optional(field::mark_list(field::make_choice("traits", tables.traits))),
      field::mark_optional(field::make_new_name("faction", "faction"))};
  std::erase_if(fields, [](const Field& field_spec) {
    return field_spec.type == Field::Type::choice && field_spec.choices.empty();
  });
  return fields;
}

Force make_force_with_defaults(const Tables& tables, std::string name) {
  const ForceDefaults defaults = tables.force_defaults.value_or(ForceDefaults());
  return {.name = std::move(name),
          .type = defaults.type.value_or(""),
          .slot = defaults.slot.value_or(""),
          .models = defaults.models.value_or(0),
          .cost = defaults.cost.value_or(0),
          .full_models = defaults.models.value_or(0)};
}

void apply_force_fields(const Map& map, const Army& army, const Order& order, Force& force) {
  if (order.has_field("at")) force.location = map.get_place(order.get_text("at"));
  if (order.has_field("type")) force.type = order.get_text("type");
  if (order.has_field("slot")) force.slot = order.get_text("slot");
  if (order.has_field("traits")) force.traits = order.get_list("traits");
  if (order.has_field("faction")) {
    force.faction = fold_case(order.get_text("faction")) == fold_case(army.faction) ? "" : order.get_text("faction");
  }
  force.models = order.get_number("models", force.models);
  force.wounds = order.get_number("wounds", force.wounds);
  force.full_models = std::max(force.full_models, force.models);
  force.full_wounds = std::max(force.full_wounds, force.wounds);
  if (force.models < 1 || force.wounds < 1) reject_order("force-empty"_msg, {{"force", force.name}});
  if (order.has_field("points")) {
    force.set_cost(order.get_number("points"), force.models);
  } else if (order.has_field("cost")) {
    force.set_cost(order.get_number("cost"));
  }
  if (order.has_field("cost") &&
      Points{order.get_number("cost")} * force.models != force.get_model_points(force.models)) {
    reject_order("cost-contradicts-points"_msg, {{"force", force.name},
                                                 {"models", force.models},
                                                 {"cost", order.get_number("cost")},
                                                 {"points", order.get_number("points")}});
  }
}

void require_cost_field(const Order& order) {
  if (!order.has_field("cost") && !order.has_field("points"))
    reject_order("cost-missing"_msg, {{"force", order.subject}});
}

void require_new_name(const Army& army, const std::string& name) {
  if (const auto error = find_setup_name_error(name)) reject_order(error->key, error->arguments);
  const std::string folded_name = fold_case(name);
  const auto has_same_name = [&](const Force& force) { return fold_case(force.name) == folded_name; };
  if (std::ranges::any_of(army.forces, [&](const Force& force) {
        return has_same_name(force) || std::ranges::any_of(force.units, has_same_name);
      })) {
    reject_order("name-in-use"_msg, {{"name", name}});
  }
}

}  // namespace fieldpost
