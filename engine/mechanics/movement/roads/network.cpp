#include "engine/mechanics/movement/roads/network.hpp"

#include <set>

namespace fieldpost::roads {
namespace {

constexpr int infinite_cost = 1'000'000'000;

int add_saturating(int first, int other) {
  return static_cast<int>(std::min<Points>(Points{first} + other, infinite_cost));
}

}  // namespace

Stride Stride::make_stationary(const RoadPosition& road_position) {
  if (road_position.to == no_place) return {.start = road_position, .reached_places = {road_position.from}};
  return {.start = road_position,
          .segments = {{road_position.from, road_position.to, road_position.offset, road_position.offset}}};
}

std::string format_miles(int length) {
  const int tenths = (length + mile / 20) / (mile / 10);
  return std::to_string(tenths / 10) + (tenths % 10 == 0 ? "" : "." + std::to_string(tenths % 10));
}

Network::Network(const Campaign& campaign, const Map& map)
    : tables_(campaign.tables), paces_(campaign.get_settings<Paces>()), map_(map) {
  static const TerrainEffects default_effects;
  for (std::size_t index = 0; index < map.sites.size(); ++index) {
    const auto found = paces_.terrain_effects.find(map.get_terrain(static_cast<PlaceId>(index)));
    terrain_effects_.push_back(found == paces_.terrain_effects.end() ? &default_effects : &found->second);
  }
}

int Network::get_length(PlaceId first, PlaceId other) const {
  return find_by(map_.sites[to_index(first)].links, &Link::to, other)->miles * mile;
}

int Network::get_speed_percent(PlaceId first, PlaceId other) const {
  return std::min(terrain_effects_[to_index(first)]->speed_percent.value_or(100),
                  terrain_effects_[to_index(other)]->speed_percent.value_or(100));
}

int Network::get_speed(const RoadSegment& road, const Traveller& traveller, bool is_hurrying) const {
  int min_speed = traveller.cart_speed.value_or(max_number);
  for (const std::string& type : traveller.types) {
    const bool must_walk =
        road.low != no_place && (std::ranges::contains(terrain_effects_[to_index(road.low)]->walk_only_types, type) ||
                                 std::ranges::contains(terrain_effects_[to_index(road.high)]->walk_only_types, type));
    const auto fast_speed = paces_.fast_speeds.find(type);
    const bool is_walking = !is_hurrying || must_walk || fast_speed == paces_.fast_speeds.end();
    min_speed = std::min(min_speed, is_walking ? tables_.types.at(type).speed : fast_speed->second);
  }
  return min_speed * (road.low == no_place ? 100 : get_speed_percent(road.low, road.high));
}

int Network::get_top_speed(const Traveller& traveller) const { return get_speed({}, traveller, true); }

bool Network::may_enter(PlaceId place, const Traveller& traveller) const {
  const TerrainEffects& terrain_effects = *terrain_effects_[to_index(place)];
  return !(terrain_effects.no_carts && traveller.cart_speed) && (!terrain_effects.needs_boats || traveller.has_boats);
}

RoadPosition Network::make_position(const RoadSegment& road, int offset) const {
  if (offset == 0) return {road.low};
  return offset == get_length(road.low, road.high) ? RoadPosition{road.high}
                                                   : RoadPosition{road.low, road.high, offset};
}

PlaceId Network::get_nearest_place(const RoadPosition& road_position) const {
  return road_position.to != no_place && road_position.offset * 2 > get_length(road_position.from, road_position.to)
             ? road_position.to
             : road_position.from;
}

Message Network::describe_position(const RoadPosition& road_position) const {
  const PlaceId nearest_place = get_nearest_place(road_position);
  if (road_position.to == no_place) return {"road-at-place"_msg, {{"place", map_.get_name(nearest_place)}}};
  const std::string miles = format_miles(nearest_place == road_position.from
                                             ? road_position.offset
                                             : get_length(road_position.from, road_position.to) - road_position.offset);
  return {"road-between"_msg,
          {{"place", map_.get_name(nearest_place)},
           {"miles", miles},
           {"one", miles == "1"},
           {"towards", map_.get_name(nearest_place == road_position.from ? road_position.to : road_position.from)}}};
}

int Network::get_cost(PlaceId first, PlaceId other, int length, const Traveller* traveller) const {
  if (traveller == nullptr) return length;
  return static_cast<int>(std::min<Points>(Points{length} * 100 / get_speed_percent(first, other), infinite_cost));
}

const std::vector<int>& Network::get_costs_to(PlaceId goal, const Traveller* traveller) const {
  auto& costs_by_goal =
      cost_cache_[traveller == nullptr ? 4 : (traveller->cart_speed ? 2 : 0) + (traveller->has_boats ? 1 : 0)];
  costs_by_goal.resize(terrain_effects_.size());
  std::vector<int>& min_costs = costs_by_goal[to_index(goal)];
  if (!min_costs.empty()) return min_costs;
  min_costs.assign(terrain_effects_.size(), infinite_cost);
  min_costs[to_index(goal)] = 0;
  for (std::set<std::pair<int, PlaceId>> frontier{{0, goal}}; !frontier.empty();) {
    const auto [cost, current_place] = frontier.extract(frontier.begin()).value();
    if (cost > min_costs[to_index(current_place)]) continue;
    if (traveller != nullptr && !may_enter(current_place, *traveller)) continue;
    for (const Link& link : map_.sites[to_index(current_place)].links) {
      const int total_cost = add_saturating(cost, get_cost(current_place, link.to, link.miles * mile, traveller));
      if (total_cost < min_costs[to_index(link.to)])
        frontier.emplace(min_costs[to_index(link.to)] = total_cost, link.to);
    }
  }
  return min_costs;
}

int Network::get_cost_to(PlaceId start, const RoadPosition& goal, const Traveller* traveller) const {
  const int cost_to_low_end = get_costs_to(goal.from, traveller)[to_index(start)];
  if (goal.to == no_place) return cost_to_low_end;
  const int remaining_length = get_length(goal.from, goal.to) - goal.offset;
  return std::min(add_saturating(cost_to_low_end, get_cost(goal.from, goal.to, goal.offset, traveller)),
                  add_saturating(get_costs_to(goal.to, traveller)[to_index(start)],
                                 get_cost(goal.from, goal.to, remaining_length, traveller)));
}

int Network::get_distance(const RoadPosition& first, const RoadPosition& other) const {
  const int distance_via_low_end = add_saturating(first.offset, get_cost_to(first.from, other, nullptr));
  if (first.to == no_place) return distance_via_low_end;
  if (first.from == other.from && first.to == other.to) return std::abs(first.offset - other.offset);
  return std::min(distance_via_low_end, add_saturating(get_length(first.from, first.to) - first.offset,
                                                       get_cost_to(first.to, other, nullptr)));
}

std::optional<RoadSegment> Network::find_next_segment(const RoadPosition& road_position, const RoadPosition& goal,
                                                      const Traveller& traveller) const {
  std::optional<RoadSegment> best_segment;
  int min_cost = infinite_cost;
  const auto try_direction = [&](PlaceId origin, PlaceId destination) {
    const auto [low, high] = std::minmax(origin, destination);
    const int road_length = get_length(low, high);
    RoadSegment segment{low, high,
                        road_position.to != no_place ? road_position.offset : (origin == low ? 0 : road_length),
                        destination == low ? 0 : road_length};
    const bool contains_goal = goal.from == low && goal.to == high;
    if (contains_goal) segment.end = goal.offset;
    if (!contains_goal && !may_enter(destination, traveller)) return;
    const int total_cost = add_saturating(get_cost(low, high, std::abs(segment.end - segment.start), &traveller),
                                          contains_goal ? 0 : get_cost_to(destination, goal, &traveller));
    if (total_cost >= min_cost) return;
    min_cost = total_cost;
    best_segment = segment;
  };
  if (road_position.to != no_place) {
    try_direction(road_position.from, road_position.to);
    try_direction(road_position.to, road_position.from);
  } else {
    for (const Link& link : map_.sites[to_index(road_position.from)].links) try_direction(road_position.from, link.to);
  }
  return best_segment;
}

Stride Network::travel(RoadPosition& road_position, std::vector<RoadPosition>& goals,
                       const Traveller& traveller) const {
  Stride stride{road_position};
  int previous_speed = 1;
  int remaining_distance = 1;  // the rest of the minute, as a distance at `previous_speed`
  while (!goals.empty()) {
    if (road_position == goals.front()) {
      goals.erase(goals.begin());
      continue;
    }
    std::optional<RoadSegment> segment = find_next_segment(road_position, goals.front(), traveller);
    if (!segment) {
      goals.clear();
      break;
    }
    const int current_speed = get_speed(*segment, traveller, traveller.is_hurrying);
    remaining_distance =
        static_cast<int>(Points{remaining_distance} * current_speed / std::exchange(previous_speed, current_speed));
    const int segment_length = std::abs(segment->end - segment->start);
    const bool is_last = goals.size() == 1 && make_position(*segment, segment->end) == goals.front();
    const int covered_distance = is_last && segment_length < remaining_distance + current_speed
                                     ? segment_length
                                     : std::min(segment_length, remaining_distance);
    if (covered_distance == 0) break;
    segment->end = segment->start + (segment->end > segment->start ? covered_distance : -covered_distance);
    remaining_distance = std::max(remaining_distance - covered_distance, 0);
    road_position = make_position(*segment, segment->end);
    stride.segments.push_back(*segment);
    stride.has_moved = true;
    stride.has_hurried = stride.has_hurried || current_speed > get_speed(*segment, traveller, false);
    if (road_position.to == no_place) stride.reached_places.push_back(road_position.from);
    if (covered_distance < segment_length) break;
  }
  return stride.has_moved ? stride : Stride::make_stationary(road_position);
}

std::optional<Journey> Network::plan_journey(RoadPosition road_position, std::vector<RoadPosition> goals,
                                             const Traveller& traveller) const {
  RoadPosition leg_start = road_position;
  for (const RoadPosition& goal : goals) {
    if (leg_start != goal && !find_next_segment(leg_start, goal, traveller)) return std::nullopt;
    leg_start = goal;
  }
  Journey journey;
  while (!goals.empty()) {
    const Stride stride = travel(road_position, goals, traveller);
    if (!stride.has_moved) break;
    ++journey.minutes;
    journey.hurried_minutes += stride.has_hurried ? 1 : 0;
    for (const RoadSegment& segment : stride.segments) journey.length += std::abs(segment.end - segment.start);
    journey.places.append_range(stride.reached_places);
  }
  return journey;
}

std::optional<RoadPosition> Network::find_crossing(const Stride& first, const Stride& other) const {
  for (const RoadSegment& first_segment : first.segments) {
    for (const RoadSegment& other_segment : other.segments) {
      if (first_segment.low != other_segment.low || first_segment.high != other_segment.high) continue;
      const Points start_gap = first_segment.start - other_segment.start;
      const Points end_gap = first_segment.end - other_segment.end;
      if (end_gap == 0) return make_position(first_segment, first_segment.end);
      if (start_gap * end_gap >= 0) continue;
      const Points travelled_distance = (first_segment.end - first_segment.start) * start_gap / (start_gap - end_gap);
      return make_position(first_segment, first_segment.start + static_cast<int>(travelled_distance));
    }
  }
  for (const PlaceId place : first.reached_places) {
    if (std::ranges::contains(other.reached_places, place)) return RoadPosition{place};
  }
  return std::nullopt;
}

}  // namespace fieldpost::roads
