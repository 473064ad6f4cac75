#include "daemon/setup/fairness.hpp"

#include <cmath>

#include "base/text.hpp"

namespace fieldpost {
namespace {

template <class Metric>
int get_gap_percent(const std::vector<StartMetrics>& starts, Metric StartMetrics::* metric) {
  if (starts.empty()) return 0;
  const auto [min_start, max_start] = std::ranges::minmax(starts, {}, metric);
  if (max_start.*metric == 0) return 0;
  return static_cast<int>(std::lround(100.0 * (max_start.*metric - min_start.*metric) / max_start.*metric));
}

}  // namespace

int Fairness::get_nearby_gap_percent() const { return get_gap_percent(starts, &StartMetrics::nearby_value); }
int Fairness::get_share_gap_percent() const { return get_gap_percent(starts, &StartMetrics::voronoi_value); }

std::vector<std::vector<std::size_t>> find_nearest_starts(const Map& map, const std::vector<PlaceId>& starts) {
  const std::vector<int> distances = compute_distances(map, starts);
  std::vector<PlaceId> places_by_distance;
  for (std::size_t index = 0; index < distances.size(); ++index) {
    if (distances[index] != Map::unreachable) places_by_distance.push_back(static_cast<PlaceId>(index));
  }
  std::ranges::stable_sort(places_by_distance, {}, [&](PlaceId place) { return distances[to_index(place)]; });
  std::vector<std::vector<std::size_t>> nearest_starts(map.size());
  for (std::size_t index = 0; index < starts.size(); ++index) nearest_starts[to_index(starts[index])].push_back(index);
  for (const PlaceId place : places_by_distance) {
    for (const PlaceId neighbour : map.get_neighbours(place)) {
      if (distances[to_index(neighbour)] != distances[to_index(place)] + 1) continue;
      for (const std::size_t start : nearest_starts[to_index(place)])
        append_unique(nearest_starts[to_index(neighbour)], start);
    }
  }
  return nearest_starts;
}

Fairness measure_fairness(const SetupAnalysis& analysis) {
  const Map& map = analysis.get_map();
  Fairness fairness;
  std::vector<PlaceId> starts;
  std::vector<std::string> teams;
  for (std::size_t index = 0; index < analysis.get_setup().players.size(); ++index) {
    if (analysis.get_home(index).empty()) continue;
    const PlayerSetup& player_setup = analysis.get_setup().players[index];
    starts.push_back(analysis.get_home(index).front());
    teams.push_back(fold_case(player_setup.team.value_or("")));
    fairness.starts.push_back({player_setup.name, starts.back()});
  }
  int min_distance = Map::unreachable;
  for (std::size_t first_index = 0; first_index < starts.size(); ++first_index) {
    const std::vector<int> distances =
        map.is_grid() ? std::vector<int>() : compute_distances(map, {starts[first_index]});
    for (std::size_t other_index = 0; other_index < starts.size(); ++other_index) {
      if (other_index == first_index) continue;
      const int distance = map.is_grid() ? map.get_distance(starts[first_index], starts[other_index])
                                         : distances[to_index(starts[other_index])];
      min_distance = std::min(min_distance, distance);
      if (teams[first_index].empty() || teams[first_index] != teams[other_index])
        fairness.starts[first_index].opponent_distance =
            std::min(fairness.starts[first_index].opponent_distance, distance);
    }
  }
  fairness.radius = std::clamp((min_distance - 1) / 2, 1, 3);
  for (StartMetrics& metrics : fairness.starts) {
    std::vector<PlaceId> nearby_places = map.find_places_within(metrics.start, fairness.radius);
    nearby_places.push_back(metrics.start);
    for (const PlaceId place : nearby_places) {
      metrics.land_count += analysis.is_impassable(map.get_terrain(place)) ? 0 : 1;
      metrics.nearby_value += analysis.estimate_value(analysis.get_content(place));
    }
  }
  const auto nearest_starts = find_nearest_starts(map, starts);
  for (std::size_t index = 0; index < nearest_starts.size(); ++index) {
    const double place_value = analysis.estimate_value(analysis.get_content(static_cast<PlaceId>(index)));
    for (const std::size_t start : nearest_starts[index])
      fairness.starts[start].voronoi_value += place_value / nearest_starts[index].size();
  }
  return fairness;
}

std::vector<PlaceId> find_disconnected_places(const Map& map) {
  std::vector<std::vector<PlaceId>> components;
  std::vector<bool> is_visited(map.sites.size());
  for (std::size_t index = 0; index < is_visited.size(); ++index) {
    if (is_visited[index]) continue;
    is_visited[index] = true;
    std::vector<PlaceId>& component = components.emplace_back(1, static_cast<PlaceId>(index));
    for (std::size_t queue_index = 0; queue_index < component.size(); ++queue_index) {
      for (const PlaceId neighbour : map.get_neighbours(component[queue_index])) {
        if (!is_visited[to_index(neighbour)]) component.push_back(neighbour);
        is_visited[to_index(neighbour)] = true;
      }
    }
  }
  if (components.empty()) return {};
  components.erase(std::ranges::max_element(components, {}, [](const auto& component) { return component.size(); }));
  std::vector<PlaceId> places;
  for (const auto& component : components) places.insert(places.end(), component.begin(), component.end());
  return places;
}

}  // namespace fieldpost
