// At dusk, places produce goods and columns consume food.

#include "engine/mechanics/economy/goods/provisions.hpp"

#include "engine/framework/registry.hpp"
#include "engine/mechanics/combat/engagements/strongholds.hpp"
#include "engine/mechanics/territory/territory.hpp"
#include "engine/turn/setup_keys.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost::roads {
namespace {

struct ProvisionSettings {
  std::map<std::string, WholeUnitGoods> daily_yields;  // by terrain
  int figures_per_food = 0;
  std::map<std::string, int> slaughter_yields;  // food per animal
  int morale_loss_per_hungry_day = 0;
  FIELDPOST_RECORD("daily_yields", daily_yields, "figures_fed_by_one_food", figures_per_food, "slaughtered_for",
                   slaughter_yields, "morale_lost_a_hungry_day", morale_loss_per_hungry_day)
};

struct Hunger {
  static constexpr std::string_view storage_key = "hunger";
  int days = 0;
  FIELDPOST_RECORD("days", days)
};

// A supplier (a place worked by another) cannot be seized. Its yield goes on sale at that other place, or into the
// store there once a player holds it.
struct Suppliers {
  static constexpr std::string_view storage_key = "suppliers";
  std::map<PlaceId, PlaceId> markets;
  FIELDPOST_RECORD("markets", markets)
};

struct SupplierKeys {
  std::optional<std::string> worked_by;
  int line = 0;
  FIELDPOST_RECORD("worked_by", worked_by)
};

// A setup or the referee can still give a supplier to a player, who then gets its yield.
bool is_unheld_supplier(const World& world, PlaceId place) {
  return world.state.get<Suppliers>().markets.contains(place) && get_holder(world, place) == no_player;
}

void collect_yields(const ProvisionSettings& settings, World& world) {
  Stores& stores = world.state.get_mutable<Stores>();
  const auto& markets = world.state.get<Suppliers>().markets;
  for (std::size_t index = 0; index < world.public_state.map.size(); ++index) {
    const auto place = static_cast<PlaceId>(index);
    const auto yield = settings.daily_yields.find(world.public_state.map.get_terrain(place));
    if (yield == settings.daily_yields.end()) continue;
    const bool is_supplier = is_unheld_supplier(world, place);
    const PlaceId destination = is_supplier ? markets.at(place) : place;
    const bool is_for_sale = is_supplier && get_holder(world, destination) == no_player;
    Goods& goods = (is_for_sale ? stores.for_sale : stores.stored)[destination];
    for (const auto& [name, amount] : yield->second) add_goods(goods, name, amount * halves_per_unit);
  }
}

void feed_column(const ProvisionSettings& settings, Day& day, Column& column) {
  const int ration = get_daily_ration(day.turn.campaign, *column.force);
  // Draw from the store first, so that the column keeps the food in its baggage.
  if (Goods* store = find_store(day, column)) {
    const int withdrawn_amount = std::min(ration, get_amount(*store, "food"));
    add_goods(*store, "food", -withdrawn_amount);
    add_goods(get_baggage(column), "food", withdrawn_amount);
  }
  for (const auto& [livestock, food] : settings.slaughter_yields) {
    while (get_available_amount(day, column, "food") < ration &&
           get_available_amount(day, column, livestock) >= halves_per_unit) {
      spend_goods(day, column, {{livestock, halves_per_unit}});
      add_goods(get_baggage(column), "food", food * halves_per_unit);
    }
  }
  const int consumed_amount = std::min(ration, get_available_amount(day, column, "food"));
  spend_goods(day, column, {{"food", consumed_amount}});
  int& hungry_days = column.force->state.get_mutable<Hunger>().days;
  hungry_days = consumed_amount < ration ? hungry_days + 1 : 0;
  if (hungry_days > 0) column.add_news({"goods-went-hungry"_msg});
}

// A detachment takes its share of the food.
void share_food(Force& parent, Force& detachment) {
  Goods& goods = parent.state.get_mutable<Baggage>().goods;
  const Points share = Points{get_amount(goods, "food")} / halves_per_unit * count_figures(detachment) /
                       (count_figures(parent) + count_figures(detachment)) * halves_per_unit;
  add_goods(goods, "food", -share);
  add_goods(detachment.state.get_mutable<Baggage>().goods, "food", share);
  detachment.state.get_mutable<Hunger>() = parent.state.get<Hunger>();
}

void declare_provisions(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<ProvisionSettings>();
  builder.require_setting(settings.figures_per_food > 0, "figures_fed_by_one_food", "setting-zero"_msg);
  validate_goods(builder, {{"food", 0}}, "worth_one_ore");
  validate_goods(builder, settings.slaughter_yields, "slaughtered_for");
  builder.require_setting(!settings.slaughter_yields.contains("food"), "slaughtered_for", "goods-setting-beast"_msg);
  for (const auto& [terrain, goods] : settings.daily_yields) {
    builder.require_one_of(get_keys(builder->tables.terrain), terrain, "daily_yields");
    validate_goods(builder, goods, "daily_yields");
  }
  builder.get_hooks<SetupKeys>().place_keys.add_keys<SupplierKeys>(
      [](const SetupContext& setup_context, PlaceId place, const SupplierKeys& setup_keys) {
        if (!setup_keys.worked_by) return;
        setup_context.world.state.get_mutable<Suppliers>().markets[place] =
            setup_context.resolve_place(*setup_keys.worked_by, setup_keys.line);
      });
  builder.get_hooks<StrongholdHooks>().seizure_exemptions.emplace_back(
      [](const Day& day, const Column& column) { return is_unheld_supplier(day.turn.world, column.get_place()); });
  auto& hooks = builder.get_hooks<ClockHooks>();
  hooks.on_dusk.emplace_back([&](Day& day) {
    collect_yields(settings, day.turn.world);
    for (Column& column : day.columns) feed_column(settings, day, column);
  });
  hooks.on_split.emplace_back(share_food);
  hooks.on_join.emplace_back([](Force& target, const Force& source) {
    int& days = target.state.get_mutable<Hunger>().days;
    days = std::max(days, source.state.get<Hunger>().days);
  });
  const auto describe_hunger = [&](const Force& force, std::vector<Message>& messages) {
    const Points morale_loss = Points{force.state.get<Hunger>().days} * settings.morale_loss_per_hungry_day;
    if (morale_loss > 0)
      messages.push_back({"goods-hungry"_msg, {{"force", force.name}, {"morale_lost", morale_loss}}});
  };
  hooks.condition_hooks.emplace_back(describe_hunger);
  builder->rules.force_detail_writers.emplace_back([&, describe_hunger](const Force& force, Value& document) {
    if (force.location == no_place) return;
    std::vector<Message> messages{{"goods-eats"_msg, {{"food", get_daily_ration(campaign, force) / halves_per_unit}}}};
    describe_hunger(force, messages);
    for (const Message& message : messages) add_message(document, "details", message);
  });
}

const Mechanic provisions_mechanic("provisions", declare_provisions, {"baggage"});

}  // namespace

std::vector<std::string> list_yielding_terrains(const Campaign& campaign) {
  return get_keys(campaign.get_settings<ProvisionSettings>().daily_yields);
}

int get_daily_ration(const Campaign& campaign, const Force& column) {
  const int figures_per_food = campaign.get_settings<ProvisionSettings>().figures_per_food;
  return (count_figures(column) + figures_per_food - 1) / figures_per_food * halves_per_unit;
}

}  // namespace fieldpost::roads
