#include "engine/model/map.hpp"

#include <cmath>
#include <numbers>
#include <ranges>
#include <stdexcept>

#include "base/containers.hpp"
#include "base/text.hpp"

namespace fieldpost {
namespace {

constexpr int alphabet_size = 26;

std::optional<PlaceId> find_coordinate(const Map& map, std::string_view folded_name) {
  int column = 0;
  int row = 0;
  std::size_t offset = 0;
  const auto is_next_in_range = [&](char low, char high) {
    return offset < folded_name.size() && folded_name[offset] >= low && folded_name[offset] <= high;
  };
  while (is_next_in_range('a', 'z') && column <= map.columns) {
    column = column * alphabet_size + folded_name[offset++] - 'a' + 1;
  }
  while (is_next_in_range('0', '9') && row <= map.rows) row = row * 10 + folded_name[offset++] - '0';
  if (offset < folded_name.size() || column < 1 || column > map.columns || row < 1 || row > map.rows) {
    return std::nullopt;
  }
  return PlaceId{(column - 1) * map.rows + row - 1};
}

// Returns the distance of each site from `origin`.
std::vector<int> compute_distances(const Map& map, PlaceId origin) {
  std::vector<int> distances(map.size(), Map::unreachable);
  distances[to_index(origin)] = 0;
  std::vector<PlaceId> queue{origin};
  for (std::size_t queue_index = 0; queue_index < queue.size(); ++queue_index) {
    const std::size_t current_index = to_index(queue[queue_index]);
    for (const Link& link : map.sites[current_index].links) {
      if (distances[to_index(link.to)] != Map::unreachable) continue;
      distances[to_index(link.to)] = distances[current_index] + 1;
      queue.push_back(link.to);
    }
  }
  return distances;
}

GridPoint get_position(const Map& map, PlaceId place) {
  if (map.is_grid()) return map.layout.get_centre(map.get_cell(place));
  const Site& site = map.sites[to_index(place)];
  return {static_cast<double>(site.x), static_cast<double>(site.y)};
}

}  // namespace

std::size_t Map::size() const { return is_grid() ? static_cast<std::size_t>(columns) * rows : sites.size(); }

std::string Map::get_name(PlaceId place) const {
  if (place == no_place) return {};
  if (!is_grid()) return sites[to_index(place)].name;
  const auto found = cell_names.find(place);
  return found == cell_names.end() ? get_coordinate(place) : found->second;
}

std::vector<std::string> Map::list_place_names() const {
  std::vector<std::string> names(std::from_range, cell_names | std::views::values);
  for (const Site& site : sites) names.push_back(site.name);
  return names;
}

std::optional<PlaceId> Map::find_place(std::string_view name) const {
  const std::string folded_name = fold_case(name);
  if (const auto cell = find_coordinate(*this, folded_name)) return cell;
  const auto found = sites_by_folded_name.find(folded_name);
  if (found == sites_by_folded_name.end()) return std::nullopt;
  return found->second;
}

PlaceId Map::get_place(std::string_view name) const {
  if (const auto place = find_place(name)) return *place;
  throw std::logic_error("unknown place name: " + std::string(name));
}

const std::string& Map::get_terrain(PlaceId place) const {
  const auto found = terrain_overrides.find(place);
  return found == terrain_overrides.end() ? default_terrain : found->second;
}

std::vector<PlaceId> Map::get_neighbours(PlaceId place) const {
  std::vector<PlaceId> neighbours;
  neighbours.reserve(6);
  if (!is_grid()) {
    for (const Link& link : sites[to_index(place)].links) neighbours.push_back(link.to);
    return neighbours;
  }
  for (const auto [x, y] : layout.get_neighbours(get_cell(place))) {
    if (x >= 0 && x < columns && y >= 0 && y < rows) neighbours.push_back(PlaceId{x * rows + y});
  }
  return neighbours;
}

std::vector<PlaceId> Map::find_neighbours_towards(PlaceId from, int bearing) const {
  constexpr double max_deviation = 44.99;
  const GridPoint origin = get_position(*this, from);
  std::vector<PlaceId> found = get_neighbours(from);
  std::erase_if(found, [&](PlaceId neighbour) {
    const auto [x, y] = get_position(*this, neighbour);
    if (x == origin.x && y == origin.y) return true;
    const double degrees = std::atan2(x - origin.x, origin.y - y) * 180 / std::numbers::pi;
    return std::abs(std::remainder(degrees - bearing, 360)) > max_deviation;
  });
  return found;
}

int Map::get_distance(PlaceId from, PlaceId to) const {
  return is_grid() ? layout.get_distance(get_cell(from), get_cell(to)) : compute_distances(*this, from)[to_index(to)];
}

PlaceId Map::find_next_step(PlaceId from, PlaceId to) const {
  const std::vector<int> distances = is_grid() ? std::vector<int>() : compute_distances(*this, to);
  const auto get_remaining_distance = [&](PlaceId place) {
    return is_grid() ? get_distance(place, to) : distances[to_index(place)];
  };
  for (const PlaceId neighbour : get_neighbours(from)) {
    if (get_remaining_distance(neighbour) < get_remaining_distance(from)) return neighbour;
  }
  return no_place;
}

std::vector<PlaceId> Map::find_places_within(PlaceId centre, int range) const {
  std::vector<PlaceId> places{centre};
  std::size_t ring_start = 0;
  for (int ring = 0; ring < range && ring_start < places.size(); ++ring) {
    const std::size_t ring_end = places.size();
    for (; ring_start < ring_end; ++ring_start) {
      for (const PlaceId neighbour : get_neighbours(places[ring_start])) append_unique(places, neighbour);
    }
  }
  places.erase(places.begin());
  return places;
}

std::vector<std::string> get_place_names(const Map& map, const std::vector<PlaceId>& places) {
  return {std::from_range, places | std::views::transform([&](PlaceId place) { return map.get_name(place); })};
}

}  // namespace fieldpost
