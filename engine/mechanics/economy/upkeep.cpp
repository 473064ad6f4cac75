// Forces beyond what a player's settlements support are disbanded.

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/forces/heroes/named_heroes.hpp"
#include "engine/mechanics/orders/order_forms.hpp"
#include "engine/mechanics/territory/settlements.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct UpkeepSettings {
  std::vector<std::string> upkeep_types;  // the unit types that need upkeep
  FIELDPOST_RECORD("need_upkeep", upkeep_types)
};

// Returns the forces of `army` that exceed its capacity, newest first within each type.
std::vector<Force> find_unsupported_forces(const Campaign& campaign, const PublicState& public_state,
                                           const Army& army) {
  std::vector<Force> forces;
  for (const std::string& type : campaign.get_settings<UpkeepSettings>().upkeep_types) {
    int excess_count = -get_spare_capacity(campaign, public_state, army, type);
    for (auto force = army.forces.rbegin(); force != army.forces.rend() && excess_count > 0; ++force) {
      if (force->type != type) continue;
      forces.push_back(*force);
      --excess_count;
    }
  }
  return forces;
}

Value disband_force(Army& army, const std::string& name) {
  const Force& force = *army.find_force(name);
  Value arguments{{"force", name}, {"type", force.type}, {"hero", is_hero(force)}};
  std::erase_if(army.forces, [&](const Force& other) { return other.name == name; });
  return arguments;
}

Message dry_run_disband(const Campaign& campaign, View& view, const Order& order) {
  const std::string type = view.get_force(order.subject).type;
  const Value arguments{{"force", order.subject}, {"type", type}};
  if (!std::ranges::contains(campaign.get_settings<UpkeepSettings>().upkeep_types, type))
    reject_order("needs-no-upkeep"_msg, arguments);
  if (get_spare_capacity(campaign, *view.public_state, view.army, type) >= 0)
    reject_order("still-supported"_msg, arguments);
  return {"will-disband"_msg, disband_force(view.army, order.subject)};
}

void pay_upkeep(TurnContext& turn) {
  for (const PlayerId player_id : turn.world.get_active_players()) {
    std::vector<Value> disband_arguments;
    for (OrderResult& order_result : execute_orders(turn, player_id, stage::disbanding))
      disband_arguments.push_back(std::move(order_result.message.arguments));
    for (const Force& force : find_unsupported_forces(turn.campaign, turn.world.public_state, turn.get_army(player_id)))
      disband_arguments.push_back(disband_force(turn.get_army(player_id), force.name));
    for (Value& arguments : disband_arguments) {
      if (arguments["hero"].get_bool())
        bar_hero_until(turn, arguments["force"].get_text(), turn.world.public_state.turn + 1);
      arguments.set("player", turn.get_player_name(player_id));
      turn.publish_event({"force-disbanded"_msg, std::move(arguments)});
    }
  }
}

void add_upkeep_warnings(const Campaign& campaign, const View& view, Value& document) {
  if (view.public_state->is_over) return;
  for (const Force& force : find_unsupported_forces(campaign, *view.public_state, view.army))
    add_message(document, "warnings", {"warn-upkeep"_msg, {{"force", force.name}, {"type", force.type}}});
}

std::vector<Order> make_sample_disbands(const View& view) {
  std::vector<Order> orders;
  for (const Force& force : view.army.forces) orders.push_back(make_order("disband", force.name));
  return orders;
}

void declare_upkeep(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  builder.load_settings<HeroSettings>();
  builder.require_each_of(get_keys(builder->tables.types), builder.load_settings<UpkeepSettings>().upkeep_types,
                          "need_upkeep");
  builder.add_order({.verb = {"disband", field::mark_list(field::make_name("", "force"))},
                     .stage = stage::disbanding,
                     .conflict_group = "mission",
                     .bot_probability_percent = 30,
                     .dry_run_order = [&](View& view, Order& order) { return dry_run_disband(campaign, view, order); },
                     .make_samples = make_sample_disbands});
  builder->steps["upkeep"] = pay_upkeep;
  builder->rules.section_writers.emplace_back(
      [&](const View& view, Value& document) { add_upkeep_warnings(campaign, view, document); });
}

const Mechanic upkeep_mechanic("upkeep", declare_upkeep, {"settlements"});

}  // namespace
}  // namespace fieldpost
