#pragma once

#include <cstdint>
#include <vector>

#include "daemon/setup/setup_summary.hpp"

namespace fieldpost {

// Returns, for each place of `map`, the indices of the nearest `starts`: several if they tie.
std::vector<std::vector<std::size_t>> find_nearest_starts(const Map& map, const std::vector<PlaceId>& starts);

// The quality of one player's start.
struct StartMetrics {
  std::string player_name;
  PlaceId start = no_place;
  int opponent_distance = Map::unreachable;  // steps to the nearest start that is not an ally's
  int land_count = 0;                        // of land places within `radius`
  std::int64_t nearby_value = 0;             // the total value of the places within `radius`
  double voronoi_value = 0;                  // the value of all places nearest to this start, with ties split
};

struct Fairness {
  int radius = 1;                    // in steps: less than half the distance between the nearest starts
  std::vector<StartMetrics> starts;  // of the players who have one

  // Each returns the percentage by which the worst start's value is below the best start's.
  int get_nearby_gap_percent() const;
  int get_share_gap_percent() const;
};

Fairness measure_fairness(const SetupAnalysis& analysis);

// Returns the places of `map` that are not in its largest connected component.
std::vector<PlaceId> find_disconnected_places(const Map& map);

}  // namespace fieldpost
