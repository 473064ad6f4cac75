// The steps `go`, `patrol`, `wait` and `shadow`.

#include "base/text.hpp"
#include "engine/mechanics/movement/roads/order_steps.hpp"
#include "engine/turn/campaign_builder.hpp"

namespace fieldpost::roads {
namespace {

constexpr std::size_t max_waypoints = 12;

// A patrol ends where it began.
std::vector<RoadPosition> get_waypoints(const Map& map, const RoadPosition& start, const Order& order) {
  std::vector<RoadPosition> goals;
  for (const std::string& name : order.get_list("via")) goals.push_back({map.get_place(name)});
  if (goals.size() > max_waypoints) reject_order("road-too-many-stops"_msg, {{"most", max_waypoints}});
  goals.push_back(order.has_field("to") ? RoadPosition{map.get_place(order.get_text("to"))} : start);
  return goals;
}

[[noreturn]] void reject_route(const Network& network, const RoadPosition& start,
                               const std::vector<RoadPosition>& goals, Traveller traveller) {
  traveller.has_boats = true;
  if (network.plan_journey(start, goals, traveller)) reject_order("road-needs-boats"_msg);
  traveller.cart_speed.reset();
  reject_order(network.plan_journey(start, goals, traveller) ? "road-not-for-carts"_msg : "road-no-way"_msg);
}

Message dry_run_journey(const Campaign& campaign, const PredictedColumn& predicted_column, const Order& order) {
  const Map& map = predicted_column.view.get_map();
  const Network network(campaign, map);
  const std::vector<RoadPosition> goals = get_waypoints(map, predicted_column.road_position, order);
  const Traveller traveller = make_traveller(campaign, predicted_column.force, is_hurried(order));
  const auto journey = network.plan_journey(predicted_column.road_position, goals, traveller);
  if (!journey && predicted_column.may_have_changed) return {"road-will-try"_msg};
  if (!journey) reject_route(network, predicted_column.road_position, goals, traveller);
  if (journey->minutes == 0) return {"road-already-there"_msg};
  std::vector<std::string> route_names{map.get_name(network.get_nearest_place(predicted_column.road_position))};
  for (const PlaceId place : journey->places) route_names.push_back(map.get_name(place));
  if (route_names.size() > 1 && route_names[0] == route_names[1]) route_names.erase(route_names.begin());
  Value arguments{
      {"way", join(route_names, " → ")}, {"miles", format_miles(journey->length)}, {"minutes", journey->minutes}};
  for (const auto& hook : campaign.get_hooks<ClockHooks>().journey_argument_hooks)
    hook(predicted_column.force, *journey, arguments);
  return {"road-will-go"_msg, std::move(arguments)};
}

bool follow_route(Day& day, Column& column, const Order& order) {
  Itinerary& itinerary = *column.itinerary;
  const bool should_repeat = order.has_field("until") && format_clock_time(day.clock.minute) < order.get_text("until");
  if (!itinerary.has_step_started || (itinerary.route.empty() && should_repeat)) {
    const std::vector<RoadPosition> goals = get_waypoints(day.turn.get_map(), itinerary.road_position, order);
    const Traveller traveller = make_traveller(day.turn.campaign, *column.force, itinerary.is_hurrying);
    const auto journey = day.network.plan_journey(itinerary.road_position, goals, traveller);
    if (!journey) reject_route(day.network, itinerary.road_position, goals, traveller);
    if (journey->minutes == 0) return true;
    itinerary.route = goals;
  }
  if (!itinerary.route.empty()) return false;
  column.add_news({order.has_field("to") ? "road-arrived"_msg : "road-patrolled"_msg,
                   {{"at", day.turn.get_map().get_name(column.force->location)}}});
  return true;
}

// `effort` stores a checksum of the last report, so that only changes are reported.
void report_shadow_target(Day& day, Column& shadow, const Column& target) {
  std::vector<Message> conditions;
  for (const auto& hook : day.hooks.condition_hooks) hook(*target.force, conditions);
  int checksum = 1 + count_figures(*target.force);
  for (const Message& message : conditions) {
    for (const auto& argument : message.arguments.get_members())
      checksum = static_cast<int>((checksum * 31 + argument.second.get_number()) % max_number) + 1;
  }
  if (std::exchange(shadow.itinerary->effort, checksum) == checksum) return;
  Value arguments = describe_appearance(day, target);
  Value::Items items;
  for (Message& message : conditions) {
    message.arguments.set("force", "");  // its name cannot be seen
    items.push_back(make_message_argument(message));
  }
  arguments.set("conditions", std::move(items));
  shadow.add_news({"road-shadowed"_msg, std::move(arguments)});
}

// Routes `shadow` to an adjacent place that is not beyond `enemy`, preferring its previous place.
void move_away(const Day& day, const Column& shadow, const Column& enemy) {
  const RoadPosition& road_position = shadow.itinerary->road_position;
  for (const PlaceId exit_place : list_exits(day, shadow)) {
    const bool is_safe = day.network.get_distance(enemy.itinerary->road_position, {exit_place}) >
                         day.network.get_distance(road_position, {exit_place});
    if (is_safe && (shadow.itinerary->route.empty() || exit_place == shadow.itinerary->previous_place))
      shadow.itinerary->route = {{exit_place}};
  }
}

bool shadow_enemy(Day& day, Column& column, const Order& order) {
  column.itinerary->route.clear();
  if (has_step_expired(day, column, order)) return true;
  const Column* target = find_nearest_enemy(day, column);
  if (target == nullptr) return false;
  report_shadow_target(day, column, *target);
  const RoadPosition& road_position = column.itinerary->road_position;
  const int distance = day.network.get_distance(road_position, target->itinerary->road_position);
  const bool is_close = distance * 2 <= day.daylight.sight_miles * mile;
  const bool is_approaching = distance < day.network.get_distance(road_position, target->stride.start);
  if (!is_close && !is_approaching) column.itinerary->route = {target->itinerary->road_position};
  if (is_close && is_approaching) move_away(day, column, *target);
  return false;
}

bool may_move(const Campaign& campaign, const Force& force) {
  return !std::ranges::any_of(campaign.get_hooks<ClockHooks>().stationary_checks,
                              [&](const auto& is_stationary) { return is_stationary(force); });
}

// Bots mostly move between their holdings, and attack only adjacent places, so that games last.
std::vector<Value> make_sample_goals(const Campaign& campaign, const PredictedColumn& predicted_column) {
  std::vector<Value> samples;
  const Map& map = predicted_column.view.get_map();
  if (!may_move(campaign, predicted_column.force)) return samples;
  for (const Holding& holding : predicted_column.view.army.holdings) {
    if (holding.location != predicted_column.road_position.get_place())
      samples.push_back({{"to", map.get_name(holding.location)}});
  }
  for (const PlaceId neighbour : map.get_neighbours(predicted_column.force.location)) {
    samples.push_back({{"to", map.get_name(neighbour)}});
    if (!predicted_column.view.army.holds_place(neighbour) && !has_figure_with(predicted_column.force, "lord"))
      samples.push_back({{"to", map.get_name(neighbour)}, {"march", true}, {"engage", true}});
  }
  return samples;
}

std::vector<Value> make_sample_patrols(const Campaign& campaign, const PredictedColumn& predicted_column) {
  std::vector<Value> samples;
  const Map& map = predicted_column.view.get_map();
  for (const PlaceId neighbour : map.get_neighbours(predicted_column.road_position.from)) {
    if (may_move(campaign, predicted_column.force))
      samples.push_back({{"via", Value::Items{map.get_name(neighbour)}}, {"engage", true}});
  }
  return samples;
}

}  // namespace

void declare_journeys(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto add_pace_fields = [](std::vector<Field> fields) {
    for (const char* pace : {"walk", "march", "run"}) fields.push_back(field::make_flag(pace));
    return fields;
  };
  const Field via = field::mark_list(field::make_name("via", "place"));
  const auto dry_run = [&](const PredictedColumn& predicted_column, const Order& order) {
    return dry_run_journey(campaign, predicted_column, order);
  };
  add_step(builder,
           {"go",
            add_pace_fields({field::make_name("to", "place"), field::mark_optional(via)}),
            {"road-help-go"_msg},
            80,
            dry_run,
            [&](const PredictedColumn& predicted_column) { return make_sample_goals(campaign, predicted_column); },
            follow_route});
  add_step(builder,
           {"patrol",
            add_pace_fields({via, get_duration_fields().front()}),
            {"road-help-patrol"_msg},
            5,
            dry_run,
            [&](const PredictedColumn& predicted_column) { return make_sample_patrols(campaign, predicted_column); },
            follow_route});
  const auto make_noon_samples = [&](const PredictedColumn&) {
    const Daylight& daylight = campaign.get_settings<Daylight>();
    return std::vector<Value>{
        {{"until", format_clock_time(daylight.get_dawn_minute() + daylight.get_length_minutes() / 120 * 60)}}};
  };
  add_step(builder, {"wait",
                     get_duration_fields(),
                     {"road-help-wait"_msg},
                     5,
                     [](const PredictedColumn&, const Order& order) -> Message {
                       return {"road-will-wait"_msg, get_duration_arguments(order)};
                     },
                     make_noon_samples,
                     has_step_expired});

  add_step(builder, {"shadow",
                     add_pace_fields(get_duration_fields()),
                     {"road-help-shadow"_msg},
                     5,
                     [](const PredictedColumn&, const Order& order) -> Message {
                       return {"road-will-shadow"_msg, get_duration_arguments(order)};
                     },
                     make_noon_samples,
                     shadow_enemy});
}

}  // namespace fieldpost::roads
