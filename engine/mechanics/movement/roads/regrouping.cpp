// The orders `split` and `merge`, which create and combine columns.

#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/movement/roads/order_steps.hpp"
#include "engine/rules/force_fields.hpp"

namespace fieldpost::roads {
namespace {

// The running time of a day is quadratic in the number of columns.
constexpr std::size_t max_columns = 20;

// Validates `order` before modifying `army`. Also applied to a view, for the receipt.
void split_force(const Campaign& campaign, Army& army, const Order& order) {
  require_new_name(army, order.subject);
  if (army.forces.size() >= max_columns) reject_order("road-too-many-columns"_msg, {{"most", max_columns}});
  Force* parent = army.find_force(order.get_text("from"));
  if (parent == nullptr) reject_order("force-gone"_msg, {{"force", order.get_text("from")}});
  Force remainder = *parent;
  Force column{
      .name = order.subject, .location = remainder.location, .type = remainder.type, .models = 1, .full_models = 1};
  for (const std::string& name : order.get_list("with")) {
    Force* unit = find_by(remainder.units, &Force::name, name);
    if (unit == nullptr || unit->models == 0)
      reject_order("road-not-its-unit"_msg, {{"unit", name}, {"force", remainder.name}});
    Force& moved_unit = column.units.emplace_back(*unit);
    const int count = order.get_number("count", unit->models);
    if (count < 1 || count > unit->models)
      reject_order("road-too-few-figures"_msg, {{"unit", name}, {"models", unit->models}});
    Force part = unit->split_models(count);
    if (unit->models == 0) continue;
    unit->full_models -= count;
    moved_unit = std::move(part);
    moved_unit.name = make_unique_name(army, name);
  }
  std::erase_if(remainder.units, [](const Force& unit) { return unit.models == 0; });
  if (remainder.units.empty()) reject_order("road-nobody-left"_msg, {{"force", remainder.name}});
  column.state.get_mutable<Itinerary>().road_position = remainder.state.get<Itinerary>().road_position;
  column.state.get_mutable<Itinerary>().previous_place = remainder.state.get<Itinerary>().previous_place;
  column.state.get_mutable<Itinerary>().last_battle_day = remainder.state.get<Itinerary>().last_battle_day;
  for (const auto& hook : campaign.get_hooks<ClockHooks>().on_split) hook(remainder, column);
  *parent = std::move(remainder);
  for (Force& force : army.forces) std::erase(force.state.get_mutable<Itinerary>().absorbed_columns, column.name);
  army.forces.push_back(std::move(column));
}

Message dry_run_split(const Campaign& campaign, View& view, const Order& order) {
  const auto creates_parent = [&](const Order& other_order) {
    return other_order.verb == order.verb && other_order.subject == order.get_text("from");
  };
  if (std::ranges::any_of(view.orders, creates_parent))
    reject_order("road-not-yet-formed"_msg, {{"force", order.get_text("from")}});
  split_force(campaign, view.army, order);
  Message message{"road-will-split"_msg,
                  {{"force", order.subject}, {"figures", count_figures(view.army.forces.back())}}};
  for (const auto& hook : campaign.get_hooks<ClockHooks>().first_step_argument_hooks)
    hook(view, view.get_force(order.get_text("from")), message.arguments);
  return message;
}

void split_column(Day& day, PlayerId player_id, const Order& order) {
  split_force(day.turn.campaign, day.turn.get_army(player_id), order);
  day.rebuild_columns();
  day.find_column(player_id, order.get_text("from"))->has_report = true;
  day.find_column(player_id, order.subject)->add_news({"road-split"_msg, {{"from", order.get_text("from")}}});
}

std::vector<Order> make_sample_splits(const View& view) {
  std::vector<Order> samples;
  for (const Force& force : view.army.forces) {
    if (force.units.size() < 3 || view.army.forces.size() > 6) continue;
    const std::string& unit = force.units.back().name;
    samples.push_back(make_order("split", make_unique_name(view.army, force.name),
                                 {{"from", force.name}, {"with", Value::Items{unit}}}));
  }
  return samples;
}

// The merged force has the name of `column`, and its remaining steps if it has any. Otherwise it
// continues the other force's step in progress, which is why that one is kept and renamed.
bool merge_column(Day& day, Column& column, const Order& order) {
  Column* target = day.find_column_or_absorber(column.player_id, order.get_text("with"));
  if (target == &column) return true;
  if (target == nullptr || target->itinerary->road_position != column.itinerary->road_position ||
      target->itinerary->is_fleeing)
    return false;
  Force& joiner = *column.force;
  for (const auto& hook : day.hooks.on_join) hook(*target->force, joiner);
  std::vector<Force> units = joiner.units.empty() ? std::vector{joiner} : joiner.units;
  joiner.units.clear();
  joiner.models = 0;
  for (Force& unit : units) add_unit(day.turn.get_army(column.player_id), *target->force, std::move(unit));
  const std::string name = std::exchange(target->force->name, std::exchange(joiner.name, {}));
  if (column.itinerary->steps.size() > 1) {
    target->itinerary->drop_orders();
    target->itinerary->steps.assign(column.itinerary->steps.begin() + 1, column.itinerary->steps.end());
  }
  for (Order& step : target->itinerary->steps) step.subject = target->force->name;
  target->itinerary->last_order_day = column.itinerary->last_order_day;
  target->itinerary->absorbed_columns.push_back(name);
  for (const std::string& absorbed_name : column.itinerary->absorbed_columns)
    append_unique(target->itinerary->absorbed_columns, absorbed_name);
  target->itinerary->last_battle_day = std::max(target->itinerary->last_battle_day, column.itinerary->last_battle_day);
  for (Message& message : std::exchange(column.news, {})) target->news.push_back(std::move(message));
  target->add_news({"road-merged"_msg, {{"joiner", name}}});
  return true;
}

Message dry_run_merge(const PredictedColumn& predicted_column, const Order& order) {
  const Force& target = predicted_column.view.get_force(order.get_text("with"));
  if (target.name == predicted_column.force.name) reject_order("road-merge-itself"_msg);
  return {"road-will-merge"_msg, {{"with", target.name}}};
}

std::vector<Value> make_sample_merges(const PredictedColumn& predicted_column) {
  std::vector<Value> samples;
  for (const Force& other_column : predicted_column.view.army.forces) {
    if (other_column.name != predicted_column.force.name &&
        other_column.location == predicted_column.road_position.get_place() &&
        count_figures(other_column) > count_figures(predicted_column.force))
      samples.push_back({{"with", other_column.name}});
  }
  return samples;
}

}  // namespace

void declare_regrouping(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  builder->rules.name_providers["unit"] = [](const View& view) {
    std::vector<std::string> names;
    for (const Force& force : view.army.forces) {
      for (const Force* unit : get_units(force)) names.push_back(unit->name);
    }
    return names;
  };
  builder.add_order({.verb = {"split",
                              field::make_new_name("", "force"),
                              {field::make_name("from", "force"), field::mark_list(field::make_name("with", "unit")),
                               field::mark_optional(field::make_number("count"))},
                              {"road-help-split"_msg}},
                     .stage = stage::reorganising,
                     .conflict_group = "split",
                     .bot_probability_percent = 4,
                     .dry_run_order = [&](View& view, Order& order) { return dry_run_split(campaign, view, order); },
                     .make_samples = make_sample_splits});
  builder.get_hooks<ClockHooks>().on_receipt["split"] = split_column;
  add_step(builder, {"merge",
                     {field::make_name("with", "force")},
                     {"road-help-merge"_msg},
                     3,
                     dry_run_merge,
                     make_sample_merges,
                     merge_column});
}

}  // namespace fieldpost::roads
