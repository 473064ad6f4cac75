// Before the first day, a lord can spend spare points on peasants of their own in a village.

#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/economy/villages/villages.hpp"
#include "engine/mechanics/forces/figures.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost::roads {
namespace {

struct PlantingSettings {
  int max_planted = 0;
  FIELDPOST_RECORD("most_planted", max_planted)
};

// Exists only in a simulated view.
struct PointsPlanted {
  static constexpr std::string_view storage_key = "points_planted";
  Points spent_points = 0;
  FIELDPOST_RECORD("spent", spent_points)
};

Points get_spare_points(const Campaign& campaign, const Army& army) {
  return std::max<Points>(campaign.get_settings<FigureList>().army_points - army.get_points() -
                              army.state.get<PointsPlanted>().spent_points,
                          0);
}

bool is_main_village(const Campaign& campaign, const Map& map, PlaceId place) {
  const VillageKind* kind = campaign.get_settings<VillageKinds>().find_kind(map, place);
  return kind != nullptr && kind->is_main;
}

Message dry_run_planting(const Campaign& campaign, int unit_cost, View& view, const Order& order) {
  const int max_count = campaign.get_settings<PlantingSettings>().max_planted;
  const int count = order.get_number("count");
  const Points spare_points = get_spare_points(campaign, view.army);
  const Points cost = Points{count} * unit_cost;
  const Value arguments{{"at", order.subject}, {"count", count},        {"most", max_count},
                        {"cost", cost},        {"spare", spare_points}, {"left", spare_points - cost}};
  if (view.public_state->turn > 1) reject_order("village-planting-over"_msg);
  if (!is_main_village(campaign, view.get_map(), view.get_map().get_place(order.subject)))
    reject_order("village-not-main"_msg, arguments);
  if (count > max_count) reject_order("village-too-many-planted"_msg, arguments);
  if (cost > spare_points) reject_order("village-points-short"_msg, arguments);
  view.army.state.get_mutable<PointsPlanted>().spent_points += cost;
  return {"village-will-plant"_msg, arguments};
}

void plant_peasants(Day& day) {
  World& world = day.turn.world;
  for (const PlayerId player_id : world.get_active_players()) {
    if (day.get_time().day != 1) return;
    View view = make_view(world, player_id);
    for (const OrderResult& order_result : dry_run_orders(day.turn.campaign.rules, view, stage::recruiting)) {
      if (order_result.order.verb != "plant" || order_result.failed) continue;
      const PlaceId place = day.turn.get_map().get_place(order_result.order.subject);
      world.state.get_mutable<Villages>().by_place[place].allies[player_id] += order_result.order.get_number("count");
      day.turn.record_event(player_id, {"village-planted"_msg, order_result.message.arguments});
    }
  }
}

std::vector<Order> make_sample_plantings(const Campaign& campaign, const View& view) {
  std::vector<Order> samples;
  for (const Site& site : view.get_map().sites) {
    if (view.public_state->turn == 1 && is_main_village(campaign, view.get_map(), view.get_map().get_place(site.name)))
      samples.push_back(make_order("plant", site.name, {{"count", 5}}));
  }
  return samples;
}

}  // namespace

void declare_planting(CampaignBuilder& builder, const std::string& figure) {
  const Campaign& campaign = builder.get_campaign();
  builder.load_settings<PlantingSettings>();
  const int unit_cost = builder->get_settings<FigureList>().get_cost(figure);
  builder.add_order(
      {.verb = {"plant", field::make_name("", "place"), {field::make_number("count")}, {"village-help-plant"_msg}},
       .stage = stage::recruiting,
       .conflict_group = "plant",
       .is_purchase = true,
       .bot_probability_percent = 30,
       .dry_run_order = [&campaign, unit_cost](
                            View& view, Order& order) { return dry_run_planting(campaign, unit_cost, view, order); },
       .make_samples = [&](const View& view) { return make_sample_plantings(campaign, view); }});
  builder.get_hooks<ClockHooks>().on_dawn.emplace_back(plant_peasants);
  builder->rules.section_writers.emplace_back([&campaign, unit_cost](const View& view, Value& document) {
    const Points spare_points = get_spare_points(campaign, view.army);
    if (view.public_state->get_last_closed_turn() == 0 && spare_points >= unit_cost)
      add_message(document, "order_hints", {"village-hint-plant"_msg, {{"spare", spare_points}, {"each", unit_cost}}});
  });
}

}  // namespace fieldpost::roads
