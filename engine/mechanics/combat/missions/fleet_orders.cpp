#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/combat/missions/army_missions.hpp"
#include "engine/mechanics/combat/missions/fleets.hpp"
#include "engine/mechanics/combat/missions/raids.hpp"
#include "engine/mechanics/orders/order_forms.hpp"
#include "engine/mechanics/territory/settlements.hpp"
#include "engine/rules/force_fields.hpp"
#include "engine/rules/payments.hpp"
#include "engine/turn/campaign_builder.hpp"

namespace fieldpost {
namespace {

Force& require_fleet(const Campaign& campaign, View& view, const std::string& name) {
  Force& force = view.get_force(name);
  if (!is_fleet(campaign, force)) reject_order("not-a-fleet"_msg, {{"force", name}, {"type", force.type}});
  return force;
}

void require_at_sea(const Force& fleet) {
  if (is_in_port(fleet)) reject_order("fleet-not-at-sea"_msg, {{"force", fleet.name}});
}

void set_course(Force& fleet, const Order& order, PlaceId target) {
  auto& voyage = fleet.state.get_mutable<Voyage>();
  voyage.mission = parse_enum<VoyageKind>(order.verb).value();
  voyage.target = target;
}

Message launch_fleet(const Campaign& campaign, View& view, Order& order) {
  const auto& settings = campaign.get_settings<FleetSettings>();
  const PlaceId port = view.get_map().get_place(order.get_text("at"));
  const Value arguments{{"force", order.subject}, {"at", order.get_text("at")}, {"price", settings.fleet_cost}};
  require_new_name(view.army, order.subject);
  if (!std::ranges::contains(find_free_ports(campaign, *view.public_state, view.player_id, view.army), port) ||
      get_spare_capacity(campaign, *view.public_state, view.army, settings.fleet_type) < 1)
    reject_order("launch-no-port"_msg, arguments);
  deduct_price(view.army, settings.fleet_cost);
  Force& fleet = view.army.forces.emplace_back(make_force(campaign, order.subject, settings.fleet_type));
  fleet.location = fleet.state.get_mutable<Voyage>().home_port = port;
  fleet.faction = order.get_text("faction");
  return {"fleet-launched"_msg, arguments};
}

Message plan_sailing(const Campaign& campaign, View& view, Order& order) {
  Force& fleet = require_fleet(campaign, view, order.subject);
  const Force* passenger_army = find_passenger(view.army, fleet);
  if (order.has_field("with") && (passenger_army == nullptr || passenger_army->name != order.get_text("with"))) {
    Force& army = view.get_force(order.get_text("with"));
    const int capacity = campaign.get_settings<FleetSettings>().fleet_capacity;
    const Value arguments{{"force", fleet.name}, {"army", army.name}, {"most", capacity}};
    if (passenger_army != nullptr || campaign.tables.get_unit_type(army).is_summoned || army.get_points() > capacity)
      reject_order("fleet-cannot-carry"_msg, arguments);
    if (!is_in_port(fleet) || army.location != fleet.location) reject_order("embark-elsewhere"_msg, arguments);
    army.state.get_mutable<Passage>() = {fleet.name, std::exchange(army.location, no_place)};
    passenger_army = &army;
  }
  set_course(fleet, order, no_place);
  return {"will-sail"_msg, {{"force", fleet.name}, {"army", passenger_army ? passenger_army->name : ""}}};
}

Message plan_assault(const Campaign& campaign, View& view, Order& order) {
  Force& fleet = require_fleet(campaign, view, order.subject);
  const PlaceId place = view.get_map().get_place(order.get_text("at"));
  const Force* passenger_army = find_passenger(view.army, fleet);
  const Value arguments{{"force", fleet.name},
                        {"at", order.get_text("at")},
                        {"army", passenger_army ? passenger_army->name : ""},
                        {"yours", get_owner(*view.public_state, place) == view.player_id},
                        {"garrison", has_garrison(*view.public_state, place)}};
  require_at_sea(fleet);
  if (passenger_army == nullptr) reject_order("assault-no-army"_msg, arguments);
  if (!get_tile(*view.public_state, place).is_coastal) reject_order("assault-inland"_msg, arguments);
  if (view.public_state->are_allied(get_owner(*view.public_state, place), view.player_id))
    reject_order("assault-own-tile"_msg, arguments);
  set_course(fleet, order, place);
  return {"will-assault"_msg, arguments};
}

Message plan_blockade(const Campaign& campaign, View& view, Order& order) {
  Force& fleet = require_fleet(campaign, view, order.subject);
  const PlaceId place = view.get_map().get_place(order.get_text("at"));
  const PlayerId owner = get_owner(*view.public_state, place);
  const Value arguments{{"at", order.get_text("at")}, {"owner", view.public_state->get_player_name(owner)}};
  require_at_sea(fleet);
  if (!is_port(campaign, *view.public_state, place) || owner == no_player ||
      view.public_state->are_allied(owner, view.player_id))
    reject_order("blockade-no-port"_msg, arguments);
  set_course(fleet, order, place);
  return {"will-blockade"_msg, arguments};
}

Message plan_docking(const Campaign& campaign, View& view, Order& order) {
  Force& fleet = require_fleet(campaign, view, order.subject);
  const PlaceId home_port = fleet.state.get<Voyage>().home_port;
  if (home_port == no_place) reject_order("fleet-homeless"_msg, {{"force", fleet.name}});
  set_course(fleet, order, home_port);
  return {"will-dock"_msg, {{"at", view.get_map().get_name(home_port)}}};
}

std::vector<Order> make_sample_launches(const Campaign& campaign, const View& view) {
  std::vector<Order> orders;
  for (const PlaceId port : find_free_ports(campaign, *view.public_state, view.player_id, view.army)) {
    const std::string port_name = view.get_map().get_name(port);
    orders.push_back(make_order("launch", port_name + " Squadron", {{"at", port_name}}));
  }
  return orders;
}

// A fleet embarks an army that has no mission, if there is one.
std::vector<Order> make_sample_sailings(const Campaign& campaign, const View& view) {
  std::vector<std::string> idle_armies;
  for (const Force& force : view.army.forces) {
    if (force.location != no_place && force.state.get<ArmyMission>().kind == MissionKind::none)
      idle_armies.push_back(force.name);
  }
  std::vector<Order> orders = list_valid_orders(campaign.rules, view, "sail", "with", idle_armies);
  for (const Force& force : view.army.forces) {
    if (is_fleet(campaign, force) && find_by(orders, &Order::subject, force.name) == nullptr)
      orders.push_back(make_order("sail", force.name));
  }
  return orders;
}

}  // namespace

void declare_fleet_orders(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const Field fleet_field = field::make_name("", "force");
  const Field tile_field = field::make_name("at", "place");
  using PlanFunction = Message (*)(const Campaign&, View&, Order&);
  const auto add_rule = [&](Verb verb, int bot_probability_percent, PlanFunction plan_order) -> OrderRule& {
    builder.add_order(
        {.verb = std::move(verb),
         .stage = stage::sailing,
         .conflict_group = "mission",
         .bot_probability_percent = bot_probability_percent,
         .dry_run_order = [&, plan_order](View& view, Order& order) { return plan_order(campaign, view, order); }});
    return builder->rules.orders.back();
  };
  const auto make_coastal_sampler = [&](const char* verb) {
    return [&, verb](const View& view) {
      return list_valid_orders(campaign.rules, view, verb, "at",
                               get_place_names(view.get_map(), get_coastal_places(*view.public_state)));
    };
  };
  OrderRule& launch_rule = add_rule({"launch",
                                     field::make_new_name("", "force"),
                                     {tile_field, field::mark_optional(field::make_new_name("faction", "faction"))}},
                                    60, launch_fleet);
  launch_rule.stage = stage::launching;
  launch_rule.conflict_group = "launch";
  launch_rule.is_purchase = true;
  launch_rule.make_samples = [&](const View& view) { return make_sample_launches(campaign, view); };
  add_rule({"assault", fleet_field, {tile_field}}, 30, plan_assault).make_samples = make_coastal_sampler("assault");
  add_rule({"blockade", fleet_field, {tile_field}}, 10, plan_blockade).make_samples = make_coastal_sampler("blockade");
  add_rule({"sail", fleet_field, {field::mark_optional(field::make_name("with", "force"))}}, 20, plan_sailing)
      .make_samples = [&](const View& view) { return make_sample_sailings(campaign, view); };
  add_rule({"dock", fleet_field}, 10, plan_docking);
  builder.get_hooks<RaidHooks>().raider_checks[builder->get_settings<FleetSettings>().fleet_type] =
      [&](const View& view, const Force& raider, PlayerId victim) {
        require_at_sea(raider);
        if (find_bases(campaign, *view.public_state, victim, raider.type).empty())
          reject_order("raid-no-port"_msg, {{"player", view.public_state->get_player_name(victim)}});
      };
}

}  // namespace fieldpost
