#include "base/text.hpp"
#include "engine/turn/setup.hpp"

namespace fieldpost {
namespace {

void add_sites(Map& map, const std::vector<SiteSetup>& site_setups, Deserializer& deserializer) {
  for (const SiteSetup& site : site_setups) {
    const auto id = static_cast<PlaceId>(map.sites.size());
    map.sites.push_back({normalize_name(site.name), site.x, site.y});
    if (const auto error = find_setup_name_error(map.sites.back().name)) deserializer.add_error(site.line, *error);
    if (!map.sites_by_folded_name.emplace(fold_case(site.name), id).second) {
      deserializer.add_error(site.line, {"name-twice"_msg, {{"name", site.name}}});
    }
  }
  for (std::size_t index = 0; index < site_setups.size(); ++index) {
    const auto add_link = [&](const std::string& name, int miles) {
      if (const auto linked_place = find_place(map, name, site_setups[index].line, deserializer)) {
        link_sites(map, static_cast<PlaceId>(index), *linked_place, miles);
      }
    };
    for (const auto& [name, miles] : site_setups[index].roads) add_link(name, miles);
    for (const std::string& name : site_setups[index].borders) add_link(name, 0);
  }
}

void set_grid_size(Map& map, const auto& grid, Deserializer& deserializer) {
  if (std::min(grid.columns, grid.rows) < 1 || std::max(grid.columns, grid.rows) > max_map_side)
    return deserializer.add_error(grid.line, {"map-size"_msg, {{"most", max_map_side}}});
  map.columns = grid.columns;
  map.rows = grid.rows;
}

void add_cell_names(Map& map, const Value& names, Deserializer& deserializer) {
  if (names.has_kind(Value::Kind::null)) return;
  if (!map.is_grid() || !names.has_kind(Value::Kind::map))
    return deserializer.add_error(names.line, {"names-are-for-cells"_msg});
  for (const auto& [coordinate, value] : names.get_members()) {
    const auto place = find_place(map, coordinate, value.line, deserializer);
    if (!place) continue;
    const std::string name = normalize_name(value.get_text());
    if (const auto error = find_setup_name_error(name)) {
      deserializer.add_error(value.line, *error);
    } else if (resembles_coordinate(fold_case(name))) {
      deserializer.add_error(value.line, {"name-is-coordinate"_msg, {{"name", name}}});
    } else if (!map.sites_by_folded_name.emplace(fold_case(name), *place).second) {
      deserializer.add_error(value.line, {"name-twice"_msg, {{"name", name}}});
    } else if (!map.cell_names.emplace(*place, name).second) {
      deserializer.add_error(value.line, {"key-twice"_msg, {{"key", coordinate}}});
    }
  }
}

}  // namespace

void link_sites(Map& map, PlaceId first_site, PlaceId second_site, int miles) {
  for (const auto& [from, to] : {std::pair(first_site, second_site), std::pair(second_site, first_site)}) {
    std::vector<Link>& links = map.sites[to_index(from)].links;
    if (from != to && find_by(links, &Link::to, to) == nullptr) links.push_back({to, miles});
  }
}

std::optional<PlaceId> find_place(const Map& map, const std::string& name, int line, Deserializer& deserializer) {
  const auto place = map.find_place(name);
  if (!place) {
    deserializer.add_error(line, {"place-off-map"_msg, {{"place", name}}}, find_closest(name, map.list_place_names()));
  }
  return place;
}

Map build_map(const Tables& tables, const MapSetup& setup, Deserializer& deserializer) {
  Map map{.default_terrain = tables.default_terrain};
  if (std::ranges::count(std::array{setup.hexes.has_value(), setup.squares.has_value(), !setup.places.empty()}, true) !=
      1) {
    deserializer.add_error(setup.line, {"map-kind"_msg});
    return map;
  }
  if (setup.hexes) {
    set_grid_size(map, *setup.hexes, deserializer);
    map.layout = {setup.hexes->is_pointy ? CellShape::pointy_hex : CellShape::flat_hex, setup.hexes->is_first_shifted};
  } else if (setup.squares) {
    set_grid_size(map, *setup.squares, deserializer);
    map.layout = {.shape = CellShape::square, .has_diagonals = setup.squares->has_diagonals};
  }
  add_sites(map, setup.places, deserializer);
  if (map.size() == 0) return map;
  add_cell_names(map, setup.names, deserializer);
  if (!setup.terrain.has_kind(Value::Kind::null) && !setup.terrain.has_kind(Value::Kind::map)) {
    deserializer.add_error(setup.terrain.line, {"expected-map"_msg, {{"key", "terrain"}}});
  }
  const std::vector<std::string> terrain_kinds = get_keys(tables.terrain);
  for (const auto& [name, terrain_node] : setup.terrain.get_members()) {
    const auto place = find_place(map, name, terrain_node.line, deserializer);
    const std::string terrain =
        deserializer.match_choice("terrain", terrain_node.get_text(), terrain_kinds, terrain_node.line);
    if (place && !map.terrain_overrides.emplace(*place, terrain).second) {
      deserializer.add_error(terrain_node.line, {"key-twice"_msg, {{"key", name}}});
    }
  }
  return map;
}

}  // namespace fieldpost
