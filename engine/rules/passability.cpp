#include "engine/rules/passability.hpp"

#include "base/text.hpp"

namespace fieldpost {

bool is_passable(const Campaign& campaign, const Map& map, PlaceId place) {
  return !std::ranges::contains(campaign.get_settings<ImpassableTerrain>().impassable, map.get_terrain(place));
}

std::vector<PlaceId> get_passable_neighbours(const Campaign& campaign, const Map& map, PlaceId place) {
  std::vector<PlaceId> neighbours = map.get_neighbours(place);
  std::erase_if(neighbours, [&](PlaceId neighbour) { return !is_passable(campaign, map, neighbour); });
  return neighbours;
}

std::vector<int> compute_march_distances(const Campaign& campaign, const Map& map, std::vector<PlaceId> starts) {
  std::vector<int> distances(map.size(), Map::unreachable);
  std::erase(starts, no_place);
  for (const PlaceId start : starts) distances[to_index(start)] = 0;
  for (std::size_t index = 0; index < starts.size(); ++index) {
    const PlaceId current_place = starts[index];
    for (const PlaceId neighbour : get_passable_neighbours(campaign, map, current_place)) {
      if (distances[to_index(neighbour)] != Map::unreachable) continue;
      distances[to_index(neighbour)] = distances[to_index(current_place)] + 1;
      starts.push_back(neighbour);
    }
  }
  return distances;
}

void require_adjacent(const Campaign& campaign, const Map& map, PlaceId from, PlaceId to) {
  if (!std::ranges::contains(map.get_neighbours(from), to)) {
    reject_order("not-next-door"_msg, {{"from", map.get_name(from)},
                                       {"to", map.get_name(to)},
                                       {"same", from == to},
                                       {"around", format_exits(campaign, map, from)}});
  }
  if (!is_passable(campaign, map, to)) reject_order("ground-impassable"_msg, {{"at", map.get_name(to)}});
}

std::string format_exits(const Campaign& campaign, const Map& map, PlaceId place) {
  return join(get_place_names(map, get_passable_neighbours(campaign, map, place)), ", ");
}

}  // namespace fieldpost
