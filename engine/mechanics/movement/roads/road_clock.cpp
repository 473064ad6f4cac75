// A turn is a day, in which columns follow their lists of steps along the roads.

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/mechanics/movement/roads/order_steps.hpp"
#include "engine/rules/rulebook_values.hpp"
#include "engine/turn/setup_keys.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost::roads {
namespace {

constexpr int max_road_miles = 1'000;
constexpr int max_speed = 60;

// Read only for its line number.
struct MapKey {
  Value map;
  int line = 0;
  FIELDPOST_RECORD("map", map)
};

void require_roads(const SetupContext& setup_context, const MapKey& key) {
  const Map& map = setup_context.world.public_state.map;
  const auto has_invalid_length = [](const Link& link) { return link.miles < 1 || link.miles > max_road_miles; };
  if (map.is_grid() || std::ranges::any_of(map.sites, [&](const Site& site) {
        return std::ranges::any_of(site.links, has_invalid_length);
      }))
    setup_context.deserializer.add_error(key.line, {"road-map-needed"_msg, {{"most", max_road_miles}}});
}

// Whether the last event of `player_id` reports `order`. Other lines of the referee's mail may have been rejected, or
// concern another player.
bool was_just_notified(const TurnContext& turn, PlayerId player_id, const Order& order) {
  const std::vector<Event>& events = turn.world.get_player(player_id).events;
  return !events.empty() && events.back().message.key == "fact-changed"_msg &&
         format_command(order, turn.campaign.get_referee_command(order.verb).verb)
             .starts_with(events.back().message.arguments["change"].get_text() + " because");
}

// The referee tells a player of each change, so it needs no messenger.
void report_referee_change(Day& day, PlayerId player_id, const Order& order) {
  if (!was_just_notified(day.turn, player_id, order)) return;
  if (order.verb == "grant") report_immediately(day, player_id, day.turn.get_map().get_place(order.subject));
  if (!order.has_field("force")) return;
  const auto has_name = [&](const Force& force) { return fold_case(force.name) == fold_case(order.get_text("force")); };
  std::vector<std::string> affected_names;
  const Player& player = day.turn.world.get_player(player_id);
  for (const Army* army : {&player.army, player.believed_army ? &*player.believed_army : &player.army}) {
    for (const Force& force : army->forces) {
      if (has_name(force) || std::ranges::any_of(force.units, has_name)) append_unique(affected_names, force.name);
    }
  }
  for (const std::string& name : affected_names) {
    Column* column = day.find_column(player_id, name);
    column != nullptr ? report_immediately(day, *column) : report_loss_immediately(day, player_id, name);
  }
}

void refresh_player_knowledge(TurnContext& turn) {
  Day day(turn);
  for (Column& column : day.columns) {
    const bool is_new = column.itinerary->position_text.key.empty();
    if (is_new) report_immediately(day, column);
  }
  for (const Order& order : turn.input.orders) {
    if (turn.input.sender != referee || (order.verb != "grant" && !order.has_field("force"))) continue;
    for (const PlayerId player_id : turn.world.get_active_players()) report_referee_change(day, player_id, order);
  }
  if (turn.world.public_state.turn > 0) return;
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (const Holding& holding : turn.get_army(player_id).holdings)
      report_immediately(day, player_id, holding.location);
  }
}

void describe_column(const Rules& rules, const Force& force, Value& document) {
  const Itinerary& itinerary = force.state.get<Itinerary>();
  if (itinerary.position_text.key.empty() || force.location == no_place) return;
  const Value size{{"figures", count_figures(force)}, {"points", force.get_points()}};
  document.set("figures", size["figures"]);
  if (!force.units.empty()) document.set("strength", make_message_argument({"road-strength"_msg, size}));
  document.set("where", make_message_argument(itinerary.position_text));
  const GameTime last_report_time = force.state.get<LastReport>().sent_time;
  document.set("as_of", make_message_argument(last_report_time.to_message()));
  document.set(
      "stance",
      make_message_argument(
          {"road-stance"_msg,
           {{"where",
             itinerary.road_position.to == no_place ? Value() : make_message_argument(itinerary.position_text)},
            {"as_of", last_report_time.day == 0 ? Value() : make_message_argument(last_report_time.to_message())},
            {"idle", itinerary.steps.empty() && !itinerary.is_fleeing},
            {"engages", itinerary.is_engaging},
            {"fleeing", itinerary.is_fleeing}}}));
  std::vector<std::string> steps;
  for (const Order& step : itinerary.steps) steps.push_back(rules.format_order(step));
  document.set("steps", steps);
  if (!steps.empty()) add_message(document, "details", {"road-to-do"_msg, {{"steps", join(steps, "; ")}}});
}

void add_places(const PublicState& public_state, const std::vector<Survey>& surveys, Value& document) {
  Value::Items places;
  std::vector<Message> lines;
  for (const Survey& survey : surveys) {
    Value arguments = survey.arguments;
    arguments.set("name", public_state.map.get_name(survey.place));
    arguments.set("holder", public_state.get_player_name(survey.holder));
    arguments.set("as_of", make_message_argument(survey.survey_time.to_message()));
    places.push_back(arguments);
    for (const Message& line : survey.lines) add_message(arguments, "lines", line);
    if (survey.holder != no_player || !survey.lines.empty()) lines.push_back({"road-place"_msg, arguments});
  }
  document.set("places", std::move(places));
  add_panel(document, {"road-places-title"_msg}, lines);
}

void describe_view(const Campaign& campaign, const View& view, Value& document) {
  const auto surveys = view.army.state.get<KnownPlaces>().surveys | std::views::values | std::ranges::to<std::vector>();
  add_places(*view.public_state, surveys, document);
  // Events are sorted by when they happened, not by when their messengers arrived.
  Value::Items events = document["events"].get_items();
  std::ranges::stable_sort(
      events, {}, [](const Value& event) { return std::pair(event["day"].get_number(), event["time"].get_text()); });
  document.set("events", std::move(events));
  // Each journey is among the events, with its time, and no sighting is current.
  document.set("moves", Value::Items());
  document.set("events_tell_moves", true);
  Value::Items sightings = document["sightings"].get_items();
  for (Value& sighting : sightings) sighting.set("current", false);
  document.set("sightings", std::move(sightings));
  if (view.public_state->orders_closed) add_message(document, "warnings", {"road-day-stopped"_msg});
  if (view.army.forces.empty()) return;
  const Force& force = view.army.forces.front();
  const std::vector<PlaceId> neighbours = view.get_map().get_neighbours(force.location);
  if (neighbours.empty()) return;
  document.set("sample_order",
               campaign.rules.format_order(make_order(
                   "go", force.name, {{"to", view.get_map().get_name(neighbours.front())}, {"march", true}})));
  for (const char* list_key : {"order_hints", "form_notes"}) {
    add_message(document, list_key, {"road-hint-steps"_msg});
    add_message(document, list_key, {"road-hint-words"_msg});
  }
}

void describe_world(const Campaign& campaign, const World& world, Value& document) {
  const Clock& clock = world.state.get<Clock>();
  const GameTime now{world.public_state.get_last_closed_turn(), clock.minute};
  document.set("clock", format_clock_time(clock.minute));
  std::vector<Survey> surveys;
  for (std::size_t index = 0; index < world.public_state.map.size(); ++index)
    surveys.push_back(make_survey(campaign, world, referee, static_cast<PlaceId>(index), now));
  add_places(world.public_state, surveys, document);
}

void validate_settings(CampaignBuilder& builder) {
  const auto& daylight = builder.load_settings<Daylight>();
  builder.get_hooks<RulebookHooks>().value_writers.emplace_back([&](Value& settings) {
    settings.set("dawn_time", format_clock_time(daylight.get_dawn_minute()));
    settings.set("dusk_time", format_clock_time(daylight.get_dusk_minute()));
  });
  const auto& paces = builder.load_settings<Paces>();
  builder.require_setting(daylight.get_length_minutes() > 0 && daylight.dusk <= std::chrono::days(1), "dusk",
                          "road-setting-dusk"_msg);
  builder.require_setting(daylight.sight_miles <= max_road_miles, "sight_miles", "road-setting-too-great"_msg);
  const auto require_speed = [&](int speed, std::string_view key) {
    builder.require_setting(speed > 0 && speed <= max_speed, key, "road-setting-speed"_msg);
  };
  const std::vector<std::string> types = get_keys(builder->tables.types);
  for (const auto& type : builder->tables.types) require_speed(type.second.speed, "types");
  for (const auto& [type, speed] : paces.fast_speeds) {
    builder.require_one_of(types, type, "fast_speeds");
    require_speed(speed, "fast_speeds");
  }
  for (const auto& [terrain, effects] : paces.terrain_effects) {
    builder.require_one_of(get_keys(builder->tables.terrain), terrain, "going");
    const int percent = effects.speed_percent.value_or(100);
    builder.require_setting(percent > 0 && percent <= 100, "going." + terrain + ".speed_percent",
                            percent == 0 ? "setting-zero"_msg : "setting-not-percent"_msg);
    builder.require_each_of(types, effects.walk_only_types, "going");
  }
}

void declare_road_clock(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  validate_settings(builder);
  builder.get_hooks<SetupKeys>().game_keys.add_keys<MapKey>(require_roads);
  builder->steps["day"] = [](TurnContext& turn) { Day(turn).run_day(); };
  builder->steps["roll_call"] = refresh_player_knowledge;
  declare_times(builder);
  declare_journeys(builder);
  declare_regrouping(builder);
  builder->rules.force_detail_writers.emplace_back(
      [&](const Force& force, Value& document) { describe_column(campaign.rules, force, document); });
  builder->rules.section_writers.emplace_back(
      [&](const View& view, Value& document) { describe_view(campaign, view, document); });
  builder->referee_section_writers.emplace_back(
      [&](const World& world, Value& document) { describe_world(campaign, world, document); });
}

const Mechanic road_clock_mechanic("road_clock", declare_road_clock);

}  // namespace
}  // namespace fieldpost::roads
