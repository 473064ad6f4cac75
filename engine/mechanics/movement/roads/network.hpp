#pragma once

#include <array>

#include "engine/turn/campaign.hpp"

// Positions and movement on a road map.
namespace fieldpost::roads {

// In these units, one minute's travel is miles per hour times percent, so nothing is rounded.
inline constexpr int mile = 6'000;

// A place, or a point on the road between two.
struct RoadPosition {
  PlaceId from = no_place;
  PlaceId to = no_place;  // `no_place` at a place; else the end with the higher ID
  int offset = 0;
  FIELDPOST_RECORD("from", from, "to", to, "along", offset)

  bool operator==(const RoadPosition&) const = default;
  PlaceId get_place() const { return to == no_place ? from : no_place; }
};

// The effects of a terrain on the roads that touch it.
struct TerrainEffects {
  std::optional<int> speed_percent;
  std::vector<std::string> walk_only_types;  // the types that cannot hurry there
  bool no_carts = false;
  bool needs_boats = false;
  FIELDPOST_RECORD("speed_percent", speed_percent, "walking", walk_only_types, "no_carts", no_carts, "needs_boats",
                   needs_boats)
};

// A type's `speed` is its walking speed. All speeds are in miles per hour.
struct Paces {
  std::map<std::string, int> fast_speeds;
  std::map<std::string, TerrainEffects> terrain_effects;
  FIELDPOST_RECORD("fast_speeds", fast_speeds, "going", terrain_effects)
};

struct Traveller {
  std::vector<std::string> types;
  bool is_hurrying = false;
  std::optional<int> cart_speed;  // if it has carts
  bool has_boats = false;         // enough for all its figures
};

// Part of one road, from `start` to `end` as measured from `low`.
struct RoadSegment {
  PlaceId low = no_place;
  PlaceId high = no_place;
  int start = 0;
  int end = 0;
};

// One minute of travelling, or of standing still.
struct Stride {
  RoadPosition start;
  std::vector<RoadSegment> segments;
  std::vector<PlaceId> reached_places;
  bool has_moved = false;
  bool has_hurried = false;

  static Stride make_stationary(const RoadPosition& road_position);
};

struct Journey {
  int length = 0;
  int minutes = 0;
  int hurried_minutes = 0;
  std::vector<PlaceId> places;
};

class Network {
 public:
  Network(const Campaign& campaign, const Map& map);

  PlaceId get_nearest_place(const RoadPosition& road_position) const;
  Message describe_position(const RoadPosition& road_position) const;
  // Returns the shortest road distance between `first` and `other`, ignoring terrain.
  int get_distance(const RoadPosition& first, const RoadPosition& other) const;
  int get_top_speed(const Traveller& traveller) const;
  bool may_enter(PlaceId place, const Traveller& traveller) const;

  // Advances `road_position` one minute along the fastest route, removing each of `goals` that it reaches. The last is
  // reached if it is less than a minute further. Clears `goals` if there is no route.
  Stride travel(RoadPosition& road_position, std::vector<RoadPosition>& goals, const Traveller& traveller) const;
  // Returns `nullopt` if there is no route.
  std::optional<Journey> plan_journey(RoadPosition road_position, std::vector<RoadPosition> goals,
                                      const Traveller& traveller) const;
  // Returns where `first` and `other` meet in one minute, head-on or overtaking. Separating does not count.
  std::optional<RoadPosition> find_crossing(const Stride& first, const Stride& other) const;

 private:
  int get_length(PlaceId first, PlaceId other) const;
  int get_speed_percent(PlaceId first, PlaceId other) const;
  int get_speed(const RoadSegment& road, const Traveller& traveller, bool is_hurrying) const;
  RoadPosition make_position(const RoadSegment& road, int offset) const;
  // If `traveller` is null, costs are plain distances; otherwise slow terrain costs more.
  int get_cost(PlaceId first, PlaceId other, int length, const Traveller* traveller) const;
  const std::vector<int>& get_costs_to(PlaceId goal, const Traveller* traveller) const;
  int get_cost_to(PlaceId start, const RoadPosition& goal, const Traveller* traveller) const;
  std::optional<RoadSegment> find_next_segment(const RoadPosition& road_position, const RoadPosition& goal,
                                               const Traveller& traveller) const;

  const Tables& tables_;
  const Paces& paces_;
  const Map& map_;
  std::vector<const TerrainEffects*> terrain_effects_;
  // By the traveller's equipment, then by goal. Computed lazily.
  mutable std::array<std::vector<std::vector<int>>, 5> cost_cache_;
};

// Formats `length` to the nearest tenth of a mile: "4" or "4.5".
std::string format_miles(int length);

}  // namespace fieldpost::roads
