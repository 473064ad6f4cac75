#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/model/grid.hpp"
#include "engine/model/ids.hpp"
#include "engine/model/record.hpp"

namespace fieldpost {

struct Link {
  PlaceId to = no_place;
  int miles = 0;  // 0 for a border, which has no length
  FIELDPOST_RECORD("to", to, "miles", miles)
};

// A territory, or a stop on a road.
struct Site {
  std::string name;
  int x = 0;
  int y = 0;
  std::vector<Link> links;
  FIELDPOST_RECORD("name", name, "x", x, "y", y, "links", links)
};

// A grid of hexes or squares, or named sites and their links. Rules use only names, neighbours and distances, so most
// work with both.
struct Map {
  int columns = 0;
  int rows = 0;
  std::vector<Site> sites;
  std::map<std::string, PlaceId> sites_by_folded_name;  // includes named cells
  std::string default_terrain;
  std::map<PlaceId, std::string> terrain_overrides;
  GridLayout layout;
  std::map<PlaceId, std::string> cell_names;
  FIELDPOST_RECORD("columns", columns, "rows", rows, "sites", sites, "sites_by_folded_name", sites_by_folded_name,
                   "usual_terrain", default_terrain, "other_terrain", terrain_overrides, "layout", layout, "cell_names",
                   cell_names)

  static constexpr int unreachable = 1'000'000;

  bool is_grid() const { return columns > 0; }
  std::size_t size() const;
  int get_column(PlaceId hex) const { return static_cast<int>(hex) / rows; }
  int get_row(PlaceId hex) const { return static_cast<int>(hex) % rows; }
  Cell get_cell(PlaceId place) const { return {get_column(place), get_row(place)}; }

  // Returns the name of a site or a named cell, or else the cell's coordinate.
  std::string get_name(PlaceId place) const;
  // Returns "C4" for a cell, even one that has a name. `place` must be on a grid.
  std::string get_coordinate(PlaceId place) const { return format_coordinate(get_cell(place)); }
  // Returns the names of all sites and named cells.
  std::vector<std::string> list_place_names() const;
  // Accepts a name or a coordinate.
  std::optional<PlaceId> find_place(std::string_view name) const;
  // Like `find_place`, but throws if `name` is unknown. For names that the parser has validated.
  PlaceId get_place(std::string_view name) const;
  const std::string& get_terrain(PlaceId place) const;

  // Returns cells clockwise from north, or sites in the order that their links were declared.
  std::vector<PlaceId> get_neighbours(PlaceId place) const;
  // Returns the neighbours of `from` that lie less than 45 degrees from `bearing`, which is in degrees clockwise from
  // north.
  std::vector<PlaceId> find_neighbours_towards(PlaceId from, int bearing) const;
  int get_distance(PlaceId from, PlaceId to) const;
  // Returns the first neighbour of `from` on a shortest path to `to`, or `no_place`.
  PlaceId find_next_step(PlaceId from, PlaceId to) const;
  // Returns the other places at most `range` steps from `centre`, nearest first.
  std::vector<PlaceId> find_places_within(PlaceId centre, int range) const;
};

std::vector<std::string> get_place_names(const Map& map, const std::vector<PlaceId>& places);

}  // namespace fieldpost
