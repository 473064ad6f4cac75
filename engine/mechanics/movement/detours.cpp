#include "engine/mechanics/movement/detours.hpp"

#include "engine/rules/passability.hpp"

namespace fieldpost {

std::optional<std::vector<PlaceId>> find_detour(const Campaign& campaign, const Map& map, PlaceId start, PlaceId goal,
                                                int max_length) {
  if (!is_passable(campaign, map, goal) || map.get_distance(start, goal) > max_length) return std::nullopt;
  PlaceId current = start;
  while (current != goal && is_passable(campaign, map, current)) current = map.find_next_step(current, goal);
  if (current == goal) return std::nullopt;

  const std::vector<int> distances = compute_march_distances(campaign, map, {goal});
  if (distances[to_index(start)] > max_length) return std::nullopt;
  std::vector<PlaceId> path;
  for (current = start; current != goal; path.push_back(current)) {
    current =
        std::ranges::min(map.get_neighbours(current), {}, [&](PlaceId next) { return distances[to_index(next)]; });
  }
  return path;
}

}  // namespace fieldpost
