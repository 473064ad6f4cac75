#pragma once

#include "engine/turn/turn.hpp"

namespace fieldpost {

struct ImpassableTerrain {
  std::vector<std::string> impassable;
  FIELDPOST_RECORD("impassable", impassable)
};

bool is_passable(const Campaign& campaign, const Map& map, PlaceId place);
std::vector<PlaceId> get_passable_neighbours(const Campaign& campaign, const Map& map, PlaceId place);

// Returns, by place index, the distance from the nearest of `starts`, avoiding impassable terrain.
std::vector<int> compute_march_distances(const Campaign& campaign, const Map& map, std::vector<PlaceId> starts);

// Rejects the order if `to` is impassable or not adjacent to `from`.
void require_adjacent(const Campaign& campaign, const Map& map, PlaceId from, PlaceId to);

// Returns the passable neighbours of `place`, comma-separated.
std::string format_exits(const Campaign& campaign, const Map& map, PlaceId place);

}  // namespace fieldpost
