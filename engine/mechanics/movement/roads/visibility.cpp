// What columns see of their enemies, along the roads.

#include "base/text.hpp"
#include "engine/mechanics/movement/roads/day.hpp"

namespace fieldpost::roads {
namespace {

bool can_see(const Day& day, const Column& observer, const Column& other) {
  return day.are_enemies(observer, other) &&
         day.network.get_distance(observer.itinerary->road_position, other.itinerary->road_position) <=
             day.daylight.sight_miles * mile;
}

std::string make_pair_key(const Day& day, const Column& observer, const Column& observed) {
  return join(std::array{day.turn.get_player_name(observer.player_id), observer.force->name,
                         day.turn.get_player_name(observed.player_id), observed.force->name},
              "\n");
}

}  // namespace

Value describe_appearance(const Day& day, const Column& observed_column) {
  return {{"player", day.turn.get_player_name(observed_column.player_id)},
          {"figures", count_figures(*observed_column.force)},
          {"heads", join(format_unit_counts(*observed_column.force), ", ")},
          {"where", make_message_argument(day.network.describe_position(observed_column.itinerary->road_position))}};
}

Column* find_nearest_enemy(Day& day, const Column& observer) {
  Column* nearest_enemy = nullptr;
  const auto get_range = [&](const Column& other) {
    return day.network.get_distance(observer.itinerary->road_position, other.itinerary->road_position);
  };
  for (Column& other : day.columns) {
    if (can_see(day, observer, other) && (nearest_enemy == nullptr || get_range(other) < get_range(*nearest_enemy)))
      nearest_enemy = &other;
  }
  return nearest_enemy;
}

void update_sightings(Day& day) {
  std::vector<std::string> visible_pair_keys;
  for (Column& observer : day.columns) {
    for (const Column& other : day.columns) {
      if (!can_see(day, observer, other)) continue;
      visible_pair_keys.push_back(make_pair_key(day, observer, other));
      if (std::ranges::contains(day.clock.pairs_in_sight, visible_pair_keys.back())) continue;
      // Of columns at the same position, only the first reports.
      const std::vector<Column*> colocated_columns =
          day.get_columns_at(observer.player_id, observer.itinerary->road_position);
      if (!colocated_columns.empty() && colocated_columns.front() != &observer) continue;
      observer.add_news({"road-saw"_msg, describe_appearance(day, other)});
      observer.sightings.push_back({.location = other.force->location,
                                    .owner = other.player_id,
                                    .turn = day.get_time().day,
                                    .forces = format_unit_counts(*other.force)});
    }
  }
  day.clock.pairs_in_sight = std::move(visible_pair_keys);
}

}  // namespace fieldpost::roads
