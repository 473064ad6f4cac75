// One side places all its forces on the map, and then the other.

#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/diplomacy/two_sides.hpp"
#include "engine/mechanics/movement/alternating/stacking.hpp"
#include "engine/mechanics/territory/capitals.hpp"
#include "engine/rules/passability.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct PlacementSettings {
  std::string first_side;
  Duration placement_time;
  FIELDPOST_RECORD("places_first", first_side, "placement_time", placement_time)
};

struct PlacingSide {
  static constexpr std::string_view storage_key = "side that places";
  std::string side;
  FIELDPOST_RECORD("side", side)
};

// Per-force state, set until the force's side has finished placing.
struct PlacementStatus {
  static constexpr std::string_view storage_key = "being placed";
  bool in_progress = false;
  FIELDPOST_RECORD("open", in_progress)
};

bool is_unplaced(const Force& force) { return force.location == no_place; }

std::optional<Message> get_placement_error(const Campaign& campaign, const View& view, PlaceId place) {
  const PublicState& public_state = *view.public_state;
  const Value arguments{{"at", public_state.map.get_name(place)}};
  if (!is_passable(campaign, public_state.map, place)) return Message{"ground-impassable"_msg, arguments};
  if (has_other_side_at(view, place) || is_held_by_enemy(public_state, view.player_id, place))
    return Message{"placed-among-enemies"_msg, arguments};
  return std::nullopt;
}

Points sum_points_at(const Army& army, PlaceId place) {
  Points total_points = 0;
  for (const Force& force : army.forces) total_points += force.location == place ? force.get_points() : 0;
  return total_points;
}

// Returns the valid place nearest to `preferred_place` for `force`. Ties go to the place nearest to the capital.
PlaceId find_nearest_placement(const Campaign& campaign, const View& view, const Force& force, PlaceId preferred_place,
                               const std::function<Points(PlaceId)>& get_points_at) {
  const std::vector<int> distances = compute_march_distances(campaign, view.get_map(), {preferred_place});
  const std::vector<int> capital_distances =
      compute_march_distances(campaign, view.get_map(), {get_named_capital(*view.public_state, view.player_id)});
  std::map<std::tuple<bool, int, int, PlaceId>, PlaceId> ranked_places;
  for (std::size_t index = 0; index < distances.size(); ++index) {
    const auto place = static_cast<PlaceId>(index);
    if (get_placement_error(campaign, view, place)) continue;
    const bool is_full =
        get_points_at(place) + force.get_points() > campaign.get_settings<StackLimits>().territory_points;
    ranked_places[{is_full, distances[index], capital_distances[index], place}] = place;
  }
  return ranked_places.empty() ? preferred_place : ranked_places.begin()->second;
}

// Places the forces around the capital, using only what `view` shows.
std::vector<Order> make_default_placement(const Campaign& campaign, View view) {
  std::vector<Order> orders;
  if (view.public_state->state.get<PlacingSide>().side != view.public_state->get_team(view.player_id)) return orders;
  for (Force& force : view.army.forces) {
    if (!is_unplaced(force)) continue;
    force.location =
        find_nearest_placement(campaign, view, force, get_named_capital(*view.public_state, view.player_id),
                               [&](PlaceId place) { return sum_points_at(view.army, place); });
    orders.push_back(make_order("place", force.name, {{"at", view.get_map().get_name(force.location)}}));
  }
  return orders;
}

void ask_for_placement(TurnContext& turn, PlayerId player_id) {
  std::vector<Order> sample_answers = make_default_placement(turn.campaign, make_view(turn.world, player_id));
  const bool is_required = !sample_answers.empty();
  turn.set_question_open(player_id, is_required,
                         {.kind = "place",
                          .prompt = {"asks-placement"_msg},
                          .on_timeout = {"silence-placement"_msg},
                          .sample_answers = std::move(sample_answers)});
}

Message dry_run_placement(const Campaign& campaign, View& view, const Order& order) {
  Force& force = view.get_force(order.subject);
  if (!force.state.get<PlacementStatus>().in_progress ||
      view.public_state->state.get<PlacingSide>().side != view.public_state->get_team(view.player_id)) {
    reject_order(is_unplaced(force) ? "not-your-placement"_msg : "placement-over"_msg,
                 {{"force", force.name}, {"side", view.public_state->state.get<PlacingSide>().side}});
  }
  const PlaceId place = view.get_map().get_place(order.get_text("at"));
  if (const auto error = get_placement_error(campaign, view, place)) reject_order(error->key, error->arguments);
  const int max_points = campaign.get_settings<StackLimits>().territory_points;
  const Points total_points = sum_points_at(view.army, place) + (force.location == place ? 0 : force.get_points());
  if (total_points > max_points)
    reject_order("placed-too-thick"_msg,
                 {{"at", order.get_text("at")}, {"points", total_points}, {"most", max_points}});
  force.location = place;
  return {};
}

std::vector<Message> apply_default_placement(TurnContext& turn, PlayerId player_id, const Question& /*question*/) {
  std::vector<Message> messages;
  for (const Order& order : make_default_placement(turn.campaign, make_view(turn.world, player_id))) {
    turn.get_army(player_id).find_force(order.subject)->location = turn.get_map().get_place(order.get_text("at"));
    messages.push_back({"placed-for-you"_msg, {{"force", order.subject}, {"at", order.get_text("at")}}});
  }
  return messages;
}

// Team-mates cannot see each other's force sizes, so their choices may exceed a place's limit. A die roll decides
// precedence.
void close_placement(TurnContext& turn, const std::string& side) {
  struct PlacementRequest {
    PlayerId owner;
    Force* force;
    PlaceId place;
  };
  std::multimap<int, PlacementRequest, std::greater<>> requests;
  for (const PlayerId player_id : get_side_members(turn.world.public_state, side)) {
    const int roll = turn.roll_die("placement " + turn.get_player_name(player_id), max_number);
    for (Force& force : turn.get_army(player_id).forces) {
      if (std::exchange(force.state.get_mutable<PlacementStatus>().in_progress, false))
        requests.emplace(roll, PlacementRequest{player_id, &force, std::exchange(force.location, no_place)});
    }
  }
  std::vector<PlacementRequest> displaced_requests;
  for (const auto& [roll, request] : requests) {
    if (has_capacity(turn, request.owner, *request.force, request.place)) {
      request.force->location = request.place;
    } else {
      displaced_requests.push_back(request);
    }
  }
  for (const PlacementRequest& request : displaced_requests) {
    request.force->location =
        find_nearest_placement(turn.campaign, make_view(turn.world, request.owner), *request.force, request.place,
                               [&](PlaceId place) { return get_side_points(turn.world, request.owner, place); });
    turn.record_event(request.owner, {"placed-next-door"_msg,
                                      {{"force", request.force->name},
                                       {"wish", turn.get_map().get_name(request.place)},
                                       {"at", turn.get_map().get_name(request.force->location)}}});
  }
  turn.run_refresh_steps();
}

void run_placement(const PlacementSettings& settings, TurnContext& turn) {
  std::string& placing_side = turn.world.public_state.state.get_mutable<PlacingSide>().side;
  if (!placing_side.empty()) close_placement(turn, std::exchange(placing_side, {}));
  const std::string& second_side = turn.campaign.get_settings<TwoSides>().get_other_side(settings.first_side);
  for (const std::string& side : {settings.first_side, second_side}) {
    for (const PlayerId player_id : get_side_members(turn.world.public_state, side)) {
      for (Force& force : turn.get_army(player_id).forces) {
        if (!is_unplaced(force)) continue;
        force.state.get_mutable<PlacementStatus>().in_progress = true;
        placing_side = side;
      }
      ask_for_placement(turn, player_id);
    }
    if (placing_side.empty()) continue;
    turn.repeat_step();
    turn.wait_for_answers({"phase-placement"_msg, {{"side", side}}},
                          turn.campaign.calendar.compute_deadline({settings.placement_time}, turn.input.now));
    return;
  }
}

// Lists the territories, because plain-text reports have no map image.
void render_placement(const Campaign& campaign, const View& view, Value& document) {
  const std::string& side = view.public_state->state.get<PlacingSide>().side;
  if (side.empty()) return;
  const std::vector<Order> default_orders = make_default_placement(campaign, view);
  if (!default_orders.empty()) {
    document.set("sample_order", campaign.rules.format_order(default_orders.front()));
    add_message(document, "order_hints",
                {"hint-placement"_msg, {{"most", campaign.get_settings<StackLimits>().territory_points}}});
  } else if (std::ranges::any_of(view.army.forces, is_unplaced)) {
    add_message(document, "warnings", {"placement-comes-next"_msg, {{"side", side}}});
  }
  const Map& map = view.get_map();
  std::vector<Message> lines;
  for (std::size_t index = 0; index < map.sites.size() && !default_orders.empty(); ++index) {
    const auto place = static_cast<PlaceId>(index);
    if (!is_passable(campaign, map, place)) continue;
    lines.push_back({"territory-borders"_msg,
                     {{"at", map.get_name(place)},
                      {"terrain", map.get_terrain(place)},
                      {"around", format_exits(campaign, map, place)}}});
  }
  add_panel(document, {"title-territories"_msg}, lines);
}

void declare_placement(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<PlacementSettings>();
  builder.require_one_of(builder->get_settings<TwoSides>().sides, settings.first_side, "places_first");
  builder->tables.allows_unplaced_forces = true;
  builder->steps["placement"] = [&](TurnContext& turn) { run_placement(settings, turn); };
  builder->question_rules["place"] = {.on_timeout = apply_default_placement};
  builder.add_order(
      {.verb = {"place",
                field::mark_list(field::make_name("", "force")),
                {field::make_name("at", "place")},
                {"help-place-army"_msg}},
       .effect = OrderRule::Effect::immediate,
       .stage = stage::mustering,
       .conflict_group = "place",
       .bot_probability_percent = 100,
       .dry_run_order = [&](View& view, Order& order) { return dry_run_placement(campaign, view, order); },
       .make_samples = [&](const View& view) { return make_default_placement(campaign, view); }},
      [](TurnContext& turn, PlayerId player_id, const Order& order) {
        turn.get_army(player_id).find_force(order.subject)->location = turn.get_map().get_place(order.get_text("at"));
        ask_for_placement(turn, player_id);
      });
  builder->rules.section_writers.emplace_back(
      [&](const View& view, Value& document) { render_placement(campaign, view, document); });
}

const Mechanic placement_mechanic("placement", declare_placement, {"capital_race", "stacking", "open_map"});

}  // namespace
}  // namespace fieldpost
