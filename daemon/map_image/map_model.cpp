#include "daemon/map_image/map_model.hpp"

namespace fieldpost::map_image {
namespace {

void add_force(MapModel& map_model, PlayerId owner, const Force& force) {
  std::vector<Token>& place_tokens = map_model.tokens[force.location];
  if (place_tokens.empty() || place_tokens.back().owner != owner) place_tokens.push_back({Token::Kind::forces, owner});
  ++place_tokens.back().count;
}

void add_arrow(MapModel& map_model, Arrow arrow) {
  arrow.path.erase(std::unique(arrow.path.begin(), arrow.path.end()), arrow.path.end());
  if (arrow.path.size() > 1) map_model.arrows.push_back(std::move(arrow));
}

// Returns the first argument of `order` that has this `kind`, other than `via`. Any further names in it are fallbacks.
std::string get_first_argument(const Verb& verb, const Order& order, std::string_view kind) {
  if (verb.subject.kind == kind && !order.subject.empty()) return order.subject;
  for (const Field& field : verb.fields) {
    if (field.kind != kind || field.keyword == "via" || !order.has_field(get_field_key(field))) continue;
    const Value& argument = order.fields[get_field_key(field)];
    return (argument.get_items().empty() ? argument : argument.get_items().front()).get_text();
  }
  return {};
}

// Adds an arrow for `order` to `map_model`. A numbered step starts where the force's previous step ended, which
// `step_ends` records.
void add_ordered_move(MapModel& map_model, const Rules& rules, const View& view, const Order& order,
                      std::map<std::string, PlaceId>& step_ends) {
  const Verb* verb = find_by(rules.verbs, &Verb::name, order.verb);
  if (verb == nullptr) return;
  const Force* force = view.army.find_force(get_first_argument(*verb, order, "force"));
  if (force == nullptr || force->location == no_place) return;
  PlaceId& step_end = step_ends.emplace(force->name, force->location).first->second;
  Arrow arrow{view.player_id, true, {order.has_field("step") ? step_end : force->location}};
  std::vector<std::string> waypoints = order.get_list("via");
  waypoints.push_back(get_first_argument(*verb, order, "place"));
  for (const std::string& waypoint : waypoints) {
    const auto destination = view.get_map().find_place(waypoint);
    while (destination && arrow.path.back() != *destination) {
      const PlaceId next_place = view.get_map().find_next_step(arrow.path.back(), *destination);
      arrow.path.push_back(next_place == no_place ? *destination : next_place);
    }
  }
  if (order.has_field("step")) step_end = arrow.path.back();
  add_arrow(map_model, std::move(arrow));
}

}  // namespace

PlayerId MapModel::get_owner(PlaceId place) const {
  const auto found = public_state->owners.find(place);
  return found == public_state->owners.end() || found->second < PlayerId{0} ? no_player : found->second;
}

void add_marks(MapModel& map_model, const Rules& rules, const View* view) {
  std::vector<MapMarker> marks;
  for (const auto& add_rule_marks : rules.marker_providers) add_rule_marks(*map_model.public_state, view, marks);
  for (MapMarker& mark : marks) {
    if (mark.location == no_place || (mark.symbol.empty() && mark.label.empty())) continue;
    std::vector<MapMarker>& place_marks = map_model.marks[mark.location];
    const auto is_duplicate = [&](const MapMarker& other) {
      return other.symbol == mark.symbol && other.label == mark.label && other.owner == mark.owner;
    };
    if (!std::ranges::any_of(place_marks, is_duplicate)) place_marks.push_back(std::move(mark));
  }
}

MapModel make_public_model(const PublicState& public_state) {
  MapModel map_model{&public_state};
  for (const Event& event : public_state.news) {
    if (event.turn != public_state.get_last_closed_turn() || !event.message.key.starts_with("battle-")) continue;
    if (const auto place = public_state.map.find_place(event.message.arguments["at"].get_text())) {
      map_model.past_battles.insert(*place);
    }
  }
  return map_model;
}

void add_player_state(MapModel& map_model, const Rules& rules, const View& view) {
  add_marks(map_model, rules, &view);
  for (const Force& force : view.army.forces) {
    if (force.location == no_place) {
      ++map_model.unplaced_count;
      continue;
    }
    add_force(map_model, view.player_id, force);
    Arrow last_move{view.player_id, false, force.path};
    last_move.path.push_back(force.location);
    add_arrow(map_model, std::move(last_move));
  }
  for (const Holding& holding : view.army.holdings) {
    if (map_model.get_owner(holding.location) == no_player) map_model.holders[holding.location] = view.player_id;
  }
  std::vector<Order> orders = view.orders;
  std::ranges::stable_sort(orders, {}, [](const Order& order) { return order.get_number("step"); });
  std::map<std::string, PlaceId> step_ends;
  for (const Order& order : orders) add_ordered_move(map_model, rules, view, order, step_ends);
  for (const Battle& battle : view.battles) {
    if (battle.location != no_place)
      (battle.verdict ? map_model.past_battles : map_model.open_battles).insert(battle.location);
  }
}

MapModel make_map_model(const Rules& rules, const View& view) {
  MapModel map_model = make_public_model(*view.public_state);
  map_model.viewer = view.player_id;
  add_player_state(map_model, rules, view);
  if (rules.get_visible_places) {
    const std::vector<PlaceId> places = rules.get_visible_places(view);
    map_model.visible_places.emplace(places.begin(), places.end());
  }
  for (const bool is_current : {true, false}) {
    for (const Sighting& sighting : view.sightings) {
      if (is_current != (!sighting.has_left && sighting.turn >= view.public_state->get_last_closed_turn())) continue;
      map_model.tokens[sighting.location].push_back(
          {is_current ? Token::Kind::sighted : Token::Kind::remembered, sighting.owner, 0, sighting.turn});
    }
  }
  return map_model;
}

}  // namespace fieldpost::map_image
