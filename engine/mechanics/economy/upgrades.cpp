// Players pay to build on their tiles, and construction completes at the end of the turn.

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/orders/order_forms.hpp"
#include "engine/mechanics/territory/settlements.hpp"
#include "engine/rules/payments.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct UpgradeSettings {
  std::map<std::string, int> upgrade_costs;
  FIELDPOST_RECORD("upgrade_costs", upgrade_costs)
};

struct PendingUpgrades {
  static constexpr std::string_view storage_key = "building works";
  std::map<PlaceId, std::string> buildings;
  FIELDPOST_RECORD("begun", buildings)
};

Message begin_upgrade(const UpgradeSettings& settings, View& view, const Order& order) {
  const PlaceId place = view.get_map().get_place(order.subject);
  const Tile& tile = get_tile(*view.public_state, place);
  const std::string building = order.get_text("to");
  const int price = settings.upgrade_costs.at(building);
  if (!view.army.holds_place(place)) reject_order("upgrade-not-yours"_msg, {{"at", order.subject}});
  if (building == tower_kind ? tile.has_tower : !tile.settlement.empty()) {
    reject_order("upgrade-no-room"_msg,
                 {{"at", order.subject}, {"has", building == tower_kind ? building : tile.settlement}});
  }
  deduct_price(view.army, price);
  view.army.state.get_mutable<PendingUpgrades>().buildings[place] = building;
  return {"upgrade-begun"_msg, {{"at", order.subject}, {"built", building}, {"price", price}}};
}

void finish_upgrades(TurnContext& turn) {
  for (const PlayerId player_id : turn.world.get_active_players()) {
    Army& army = turn.get_army(player_id);
    for (const auto& [place, building] : std::exchange(army.state.get_mutable<PendingUpgrades>().buildings, {})) {
      Value arguments{
          {"player", turn.get_player_name(player_id)}, {"at", turn.get_map().get_name(place)}, {"built", building}};
      if (army.holds_place(place)) {
        arguments.set("built", build_on_tile(turn.campaign, turn.world.public_state, place, building));
        turn.publish_event({"place-upgraded"_msg, arguments});
      } else {
        turn.record_event(player_id, {"upgrade-lost"_msg, arguments});
      }
    }
  }
}

std::vector<Order> make_sample_upgrades(const UpgradeSettings& settings, const View& view) {
  std::vector<Order> orders;
  for (const Holding& holding : view.army.holdings) {
    for (const std::string& building : get_keys(settings.upgrade_costs))
      orders.push_back(make_order("upgrade", view.get_map().get_name(holding.location), {{"to", building}}));
  }
  return orders;
}

void add_upgrade_hint(const UpgradeSettings& settings, Value& document) {
  std::vector<std::string> prices;
  for (const auto& [building, price] : settings.upgrade_costs) prices.push_back(building + " " + std::to_string(price));
  add_message(document, "order_hints", {"hint-upgrades"_msg, {{"prices", join(prices, ", ")}}});
}

void declare_upgrades(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<UpgradeSettings>();
  const std::vector<std::string> kinds = get_keys(settings.upgrade_costs);
  builder.require_setting(!kinds.empty(), "upgrade_costs", "setting-empty"_msg);
  builder.require_each_of(get_buildable_kinds(builder.get_campaign()), kinds, "upgrade_costs");
  builder.add_order({.verb = {"upgrade", field::make_name("", "place"), {field::make_choice("to", kinds)}},
                     .stage = stage::building,
                     .conflict_group = "upgrade",
                     .is_purchase = true,
                     .bot_probability_percent = 15,
                     .dry_run_order = [&](View& view, Order& order) { return begin_upgrade(settings, view, order); },
                     .make_samples = [&](const View& view) { return make_sample_upgrades(settings, view); }});
  builder->steps["upgrades"] = [](TurnContext& turn) {
    for (const PlayerId player_id : turn.world.get_active_players()) {
      for (OrderResult& order_result : execute_orders(turn, player_id, stage::building))
        turn.record_event(player_id, {"upgrade-paid"_msg, std::move(order_result.message.arguments)});
    }
  };
  builder->steps["finish_upgrades"] = finish_upgrades;
  builder->rules.section_writers.emplace_back(
      [&](const View&, Value& document) { add_upgrade_hint(settings, document); });
}

const Mechanic upgrades_mechanic("upgrades", declare_upgrades, {"settlements"});

}  // namespace
}  // namespace fieldpost
