#include <charconv>
#include <map>
#include <ranges>
#include <set>

#include "base/text.hpp"
#include "daemon/map_import/formats.hpp"

namespace fieldpost::map_import {
namespace {

auto split_fields(std::string_view text, char separator) {
  return text | std::views::split(separator) |
         std::views::transform([](auto field) { return trim(std::string_view(field)); });
}

// Drops the icon set from "Classic/Flat Farmland".
std::string remove_icon_set(std::string_view name) { return normalize_name(name.substr(name.rfind('/') + 1)); }

class WorldographerReader {
 public:
  explicit WorldographerReader(pugi::xml_node root)
      : root_(root), view_level_(root.child("tiles").attribute("viewLevel").value()) {}

  ImportedMap read_map() {
    const std::string_view orientation = root_.attribute("hexOrientation").value();
    if (orientation == "ROWS") {
      map_.layout.shape = CellShape::pointy_hex;
    } else if (orientation != "COLUMNS") {
      throw_unsupported_grid(orientation);
    }
    for (const pugi::xml_node layer : root_.children("maplayer")) {
      const std::string_view name = layer.attribute("name").value();
      if (!layer.attribute("isVisible").as_bool(true)) hidden_layers_.insert(name);
    }
    read_terrain_names();
    read_tiles();
    read_extra_terrain();
    for (const pugi::xml_node feature : root_.child("features").children("feature")) {
      if (omit_if_secret(feature)) continue;
      const pugi::xml_node label = feature.child("label");
      const bool has_label = !label.text().empty() && !omit_if_secret(label);
      add_feature(feature, remove_icon_set(feature.attribute("type").value()), has_label ? label.text().get() : "");
    }
    for (const pugi::xml_node label : root_.child("labels").children("label")) {
      if (!omit_if_secret(label)) add_feature(label, "", label.text().get());
    }
    return std::move(map_);
  }

 private:
  bool is_secret_layer(std::string_view name) const { return hidden_layers_.contains(name) || is_secret_name(name); }

  // Returns true, and counts `node` as omitted, if players must not see it.
  bool omit_if_secret(pugi::xml_node node) {
    const bool is_secret = node.attribute("isGMOnly").as_bool() || node.attribute("gmOnly").as_bool() ||
                           is_secret_name(node.attribute("tags").value()) ||
                           is_secret_layer(node.attribute("mapLayer").value());
    if (is_secret) ++map_.omitted_count;
    return is_secret;
  }

  std::size_t add_terrain(std::string_view name) {
    if (name == "Blank") return 0;
    map_.terrain_names.push_back(remove_icon_set(name));
    return map_.terrain_names.size() - 1;
  }

  // `terrainmap` alternates names and slot numbers.
  void read_terrain_names() {
    std::optional<std::string_view> name;
    for (const std::string_view field : split_fields(root_.child_value("terrainmap"), '\t')) {
      if (name) terrain_by_slot_[field] = add_terrain(*name);
      name = name ? std::nullopt : std::optional(field);
    }
  }

  // A record's fields start with its terrain slot, elevation, isIcy and isGMOnly.
  void read_tile(std::string_view record, Cell cell) {
    const auto fields = split_fields(record, '\t') | std::views::take(4) | std::ranges::to<std::vector>();
    if (fields.size() < 4 || !map_.contains(cell)) throw_damaged("tilerow");
    const auto terrain = terrain_by_slot_.find(fields[0]);
    if (terrain == terrain_by_slot_.end()) throw_damaged("terrainmap");
    if (fields[3] != "0") {
      ++map_.omitted_count;
    } else {
      map_.terrain_indexes[map_.get_index(cell)] = terrain->second;
    }
  }

  // Each `tilerow` is a column, in both orientations.
  void read_tiles() {
    const pugi::xml_node tiles = root_.child("tiles");
    map_.set_size(tiles.attribute("tilesWide").as_llong(), tiles.attribute("tilesHigh").as_llong());
    int column = 0;
    for (const pugi::xml_node records : tiles.children("tilerow")) {
      int row = 0;
      for (const std::string_view record : split_fields(records.child_value(), '\n')) {
        if (!record.empty()) read_tile(record, {column, row++});
      }
      if (row != map_.row_count) throw_damaged("tilerow");
      ++column;
    }
    if (column != map_.column_count) throw_damaged("tiles");
  }

  // Terrain that is painted on other layers fills the cells that `tiles` leaves blank. Its
  // `location` is the top left corner of the cell's bounding box.
  void read_extra_terrain() {
    for (const pugi::xml_node layer : root_.child("extraTerrain").children("mapLayer")) {
      const bool is_hidden = is_secret_layer(layer.attribute("name").value());
      for (const pugi::xml_node item : layer.children("terrainAndLocation")) {
        if (is_hidden) ++map_.omitted_count;
        if (is_hidden || omit_if_secret(item)) continue;
        const std::string_view location = item.attribute("location").value();
        const auto parse_coordinate = [](std::string_view text) {
          double corner = 0;
          std::from_chars(text.data(), text.data() + text.size(), corner);
          return corner + cell_size / 2;
        };
        const auto cell =
            find_cell(parse_coordinate(location), parse_coordinate(location.substr(location.find(',') + 1)));
        if (cell && map_.terrain_indexes[map_.get_index(*cell)] == 0)
          map_.terrain_indexes[map_.get_index(*cell)] = add_terrain(item.attribute("name").value());
      }
    }
  }

  std::optional<Cell> find_cell(double x, double y) const {
    const auto get_stride = [&](CellShape overlapping_shape) {
      return map_.layout.shape == overlapping_shape ? cell_size * 0.75 : cell_size;
    };
    return find_cell_in_map(
        map_, to_grid_point(map_.layout, x, y, get_stride(CellShape::flat_hex), get_stride(CellShape::pointy_hex)));
  }

  void add_feature(pugi::xml_node node, std::string type, std::string_view label) {
    const pugi::xml_node location = node.child("location");
    // Another view level, such as KINGDOM, has coordinates of its own.
    if (location.attribute("viewLevel").value() != view_level_) return;
    const auto cell = find_cell(location.attribute("x").as_double(-1), location.attribute("y").as_double(-1));
    if (cell) map_.features.push_back({*cell, std::move(type), normalize_name(label)});
  }

  static constexpr double cell_size = 300;

  pugi::xml_node root_;
  std::string_view view_level_;
  ImportedMap map_;
  std::set<std::string_view> hidden_layers_;
  std::map<std::string_view, std::size_t> terrain_by_slot_;
};

}  // namespace

ImportedMap read_worldographer(pugi::xml_node root) { return WorldographerReader(root).read_map(); }

}  // namespace fieldpost::map_import
