// A smith and helpers make wares from ore, and columns issue them to units.

#include "engine/framework/registry.hpp"
#include "engine/mechanics/economy/goods/jobs.hpp"

namespace fieldpost::roads {
namespace {

struct WorkshopSettings {
  std::vector<std::string> workshop_terrains;
  int workshop_capacity = 0;
  std::vector<std::string> workshop_products;
  FIELDPOST_RECORD("workshops", workshop_terrains, "workshop_room", workshop_capacity, "workshop_makes",
                   workshop_products)
};

struct KitSettings {
  std::map<std::string, int> kit;  // armour bonus, by item
  FIELDPOST_RECORD("kit", kit)
};

int count_workers(const WorkshopSettings& settings, const Force& column) {
  return std::min(count_figures(column), settings.workshop_capacity);
}

Message check_make_order(const Campaign& campaign, const PredictedColumn& predicted_column, const Order& order) {
  const auto& settings = campaign.get_settings<WorkshopSettings>();
  const auto& goods_list = campaign.get_settings<GoodsList>();
  require_terrain(predicted_column.view.get_map(), predicted_column.get_terrain(), settings.workshop_terrains,
                  "goods-no-workshop"_msg);
  if (!has_figure_with(predicted_column.force, "smith")) reject_order("goods-no-smith"_msg);
  const std::string item = order.get_text("item");
  const Points count = order.get_number("count", 1);
  return {"goods-will-make"_msg,
          {{"item", item},
           {"count", count},
           {"ore", format_halves(count * goods_list.get_ore_cost(item))},
           {"man_days", format_halves(count * goods_list.get_work_days(item))},
           {"takes", make_message_argument(estimate_duration(campaign, count * goods_list.get_work_days(item),
                                                             count_workers(settings, predicted_column.force)))}}};
}

bool make_wares(Day& day, Column& column, const Order& order) {
  const auto& settings = day.turn.campaign.get_settings<WorkshopSettings>();
  const auto& goods_list = day.turn.campaign.get_settings<GoodsList>();
  require_terrain(day.turn.get_map(), get_column_terrain(day, column), settings.workshop_terrains,
                  "goods-no-workshop"_msg);
  if (!has_figure_with(*column.force, "smith")) reject_order("goods-no-smith"_msg);
  if (find_store(day, column) == nullptr) reject_order("goods-not-yours"_msg);
  const std::string item = order.get_text("item");
  const Job job{item, {{"ore", goods_list.get_ore_cost(item)}}, goods_list.get_work_days(item)};
  int& made_count = column.itinerary->progress;
  while (advance_job(day, column, job, count_workers(settings, *column.force))) {
    add_goods(*find_store(day, column), item, halves_per_unit);
    if (++made_count < order.get_number("count", 1)) continue;
    column.add_news({"goods-made"_msg, {{"item", item}, {"count", made_count}}});
    return true;
  }
  return false;
}

void declare_workshop(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<WorkshopSettings>();
  builder.require_setting(settings.workshop_capacity > 0, "workshop_room", "setting-zero"_msg);
  builder.require_setting(!settings.workshop_products.empty(), "workshop_makes", "setting-empty"_msg);
  builder.require_each_of(get_keys(builder->tables.terrain), settings.workshop_terrains, "workshops");
  builder.require_each_of(get_keys(builder->get_settings<GoodsList>().wares), settings.workshop_products,
                          "workshop_makes");
  declare_jobs(builder);
  add_step(builder,
           {"make",
            {field::make_choice("item", settings.workshop_products), field::mark_optional(field::make_number("count"))},
            {"goods-help-make"_msg},
            20,
            [&](const PredictedColumn& predicted_column, const Order& order) {
              return check_make_order(campaign, predicted_column, order);
            },
            [&](const PredictedColumn& predicted_column) {
              const Value fields{{"item", settings.workshop_products.front()}, {"count", 4}};
              return std::vector(has_figure_with(predicted_column.force, "smith") ? 1 : 0, fields);
            },
            make_wares});
  builder.get_hooks<ClockHooks>().stationary_checks.emplace_back(
      [](const Force& force) { return has_figure_with(force, "smith"); });
}

template <class AnyForce>
AnyForce& get_unit_to_equip(AnyForce& column, const Order& order) {
  for (AnyForce* unit : get_units(column)) {
    if (unit->name != order.get_text("to")) continue;
    if (unit->has_trait(order.get_text("item")))
      reject_order("goods-has-kit"_msg, {{"unit", unit->name}, {"item", order.get_text("item")}});
    return *unit;
  }
  reject_order("road-not-its-unit"_msg, {{"unit", order.get_text("to")}, {"force", column.name}});
}

Value make_kit_arguments(const Force& unit, const Order& order) {
  return {{"unit", unit.name}, {"item", order.get_text("item")}, {"count", unit.models}};
}

bool issue_kit(Day& day, Column& column, const Order& order) {
  Force& unit = get_unit_to_equip(*column.force, order);
  const std::string item = order.get_text("item");
  spend_goods(day, column, {{item, unit.models * halves_per_unit}});
  unit.traits.push_back(item);
  unit.cost += day.turn.campaign.get_settings<KitSettings>().kit.at(item);
  column.add_news({"goods-issued"_msg, make_kit_arguments(unit, order)});
  return true;
}

void declare_armoury(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<KitSettings>();
  validate_goods(builder, settings.kit, "kit");
  builder.require_setting(!settings.kit.empty(), "kit", "setting-empty"_msg);
  for (const auto& item : settings.kit) append_unique(builder->tables.traits, item.first);
  add_step(builder, {"issue",
                     {field::make_choice("item", get_keys(settings.kit)), field::make_name("to", "unit")},
                     {"goods-help-issue"_msg},
                     4,
                     [](const PredictedColumn& predicted_column, const Order& order) -> Message {
                       return {"goods-will-issue"_msg,
                               make_kit_arguments(get_unit_to_equip(predicted_column.force, order), order)};
                     },
                     [&](const PredictedColumn& predicted_column) {
                       std::vector<Value> samples;
                       for (const auto& store_entry : predicted_column.get_known_value("store").get_members()) {
                         if (!settings.kit.contains(store_entry.first)) continue;
                         for (const Force* unit : get_units(predicted_column.force))
                           samples.push_back({{"item", store_entry.first}, {"to", unit->name}});
                       }
                       return samples;
                     },
                     issue_kit});
}

const Mechanic workshop_mechanic("workshop", declare_workshop, {"baggage"});
const Mechanic armoury_mechanic("armoury", declare_armoury, {"baggage"});

}  // namespace
}  // namespace fieldpost::roads
