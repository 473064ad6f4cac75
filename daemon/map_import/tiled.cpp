#include <algorithm>
#include <filesystem>
#include <map>
#include <ranges>

#include "base/text.hpp"
#include "daemon/map_import/formats.hpp"
#include "daemon/map_import/tiled_data.hpp"

namespace fieldpost::map_import {
namespace {

constexpr int max_group_depth = 32;
constexpr std::size_t max_tilesets = 256;
// Over all layers, since compression lets a small file hold many.
constexpr std::size_t max_decoded_tiles = 8'000'000;

std::string_view find_property(pugi::xml_node node, std::string_view folded_name) {
  for (const pugi::xml_node property : node.child("properties").children("property")) {
    if (fold_case(property.attribute("name").value()) == folded_name)
      return property.attribute("value").as_string(property.child_value());
  }
  return {};
}

// Tiled 1.9 alone writes `class` for `type`.
std::string_view get_class(pugi::xml_node node) {
  return node.attribute("type").as_string(node.attribute("class").value());
}

// Tiled has no flag for this, so authors hide the item or use a class or a property.
bool is_marked_secret(pugi::xml_node node) {
  if (!node.attribute("visible").as_bool(true) || node.attribute("opacity").as_double(1) == 0 ||
      is_secret_name(get_class(node)))
    return true;
  return std::ranges::any_of(node.child("properties").children(), [](pugi::xml_node property) {
    const std::string name = fold_case(property.attribute("name").value());
    const std::string value = fold_case(property.attribute("value").value());
    if (name == "visibility" || name == "audience") return is_secret_name(value);
    return is_secret_name(name) && value != "false" && value != "no" && value != "0";
  });
}

// Returns the name of the colour that covers most of each tile in a terrain set, by tile id.
std::map<std::uint32_t, std::string> read_wang_names(pugi::xml_node tileset) {
  std::map<std::uint32_t, std::string> names;
  for (const pugi::xml_node set : tileset.child("wangsets").children("wangset")) {
    std::vector<std::string> colours;
    for (const pugi::xml_node colour : set.children("wangcolor"))
      colours.push_back(truncate_text(colour.attribute("name").value(), 60));
    for (const pugi::xml_node tile : set.children("wangtile")) {
      std::map<std::size_t, int> counts;
      for (const auto field : std::string_view(tile.attribute("wangid").value()) | std::views::split(',')) {
        const auto number = parse_number(std::string_view(field)).value_or(0);
        if (number > 0 && std::cmp_less_equal(number, colours.size())) ++counts[number - 1];
      }
      if (counts.empty()) continue;
      const auto commonest = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
      names.emplace(tile.attribute("tileid").as_uint(), colours[commonest->first]);
    }
  }
  return names;
}

struct TileInfo {
  std::string name;  // empty if the author gave none
  bool is_secret = false;
};

class TiledReader {
 public:
  TiledReader(pugi::xml_node root, const TilesetLoader& load_tileset) : root_(root), load_tileset_(load_tileset) {}

  ImportedMap read_map() {
    read_layout();
    for (const pugi::xml_node tileset : root_.children("tileset")) read_tileset(tileset);
    collect_layers(root_, {}, 0);
    read_bounds();
    for (const auto& [layer, offset] : layers_) {
      if (!layer.child("data").empty()) paint_layer(layer);
      for (const pugi::xml_node object : layer.children("object")) read_object(object, offset);
    }
    return std::move(map_);
  }

 private:
  struct Layer {
    pugi::xml_node node;
    GridPoint offset;  // in pixels
  };

  void read_layout() {
    const std::string_view orientation = root_.attribute("orientation").value();
    tile_size_ = {root_.attribute("tilewidth").as_double(), root_.attribute("tileheight").as_double()};
    stride_ = tile_size_;
    if (orientation == "hexagonal") {
      const bool is_flat = root_.attribute("staggeraxis").value() == std::string_view("x");
      map_.layout = {is_flat ? CellShape::flat_hex : CellShape::pointy_hex,
                     root_.attribute("staggerindex").value() == std::string_view("even")};
      double& stride = is_flat ? stride_.x : stride_.y;
      stride = (stride + root_.attribute("hexsidelength").as_double()) / 2;
    } else if (orientation == "orthogonal" || orientation == "isometric") {
      map_.layout.shape = CellShape::square;
      is_isometric_ = orientation == "isometric";
      // An isometric map measures objects along both of its axes in tile heights.
      if (is_isometric_) stride_.x = tile_size_.x = tile_size_.y;
    } else {
      throw_unsupported_grid(orientation);
    }
    if (!(stride_.x >= 1 && stride_.y >= 1)) throw_damaged("tilewidth");
  }

  void read_tileset(pugi::xml_node reference) {
    if (++tileset_count_ > max_tilesets) throw_too_large();
    pugi::xml_document document;
    pugi::xml_node tileset = reference;
    const std::string source = reference.attribute("source").value();
    if (!source.empty()) {
      const std::string xml = load_tileset_(source);
      tileset_bytes_ += xml.size();
      if (tileset_bytes_ > max_map_file_bytes) throw_too_large();
      if (!document.load_buffer(xml.data(), xml.size())) throw_damaged(source);
      tileset = document.child("tileset");
    }
    const std::uint32_t first_id = reference.attribute("firstgid").as_uint();
    for (auto& [id, name] : read_wang_names(tileset)) tiles_[first_id + id].name = std::move(name);
    for (const pugi::xml_node tile : tileset.children("tile")) {
      TileInfo& info = tiles_[first_id + tile.attribute("id").as_uint()];
      info.is_secret = is_marked_secret(tile);
      const std::string image_name = std::filesystem::path(tile.child("image").attribute("source").value()).stem();
      for (const std::string_view name : {find_property(tile, "terrain"), get_class(tile), find_property(tile, "name"),
                                          find_property(tile, "type"), std::string_view(image_name)}) {
        if (name.empty()) continue;
        info.name = truncate_text(name, 60);
        break;
      }
    }
  }

  // Lists the layers that players may see, from the bottom up.
  void collect_layers(pugi::xml_node parent, GridPoint parent_offset, int depth) {
    if (depth > max_group_depth) throw_damaged("group");
    for (const pugi::xml_node node : parent.children()) {
      const std::string_view element = node.name();
      if (element != "layer" && element != "objectgroup" && element != "group") continue;
      const GridPoint offset{parent_offset.x + node.attribute("offsetx").as_double(),
                             parent_offset.y + node.attribute("offsety").as_double()};
      if (is_marked_secret(node) || is_secret_name(node.attribute("name").value())) {
        ++map_.omitted_count;
      } else if (element == "group") {
        collect_layers(node, offset, depth + 1);
      } else {
        layers_.push_back({node, offset});
      }
    }
  }

  // Calls `visit(cell, tile_id)` for each non-empty tile of `layer`, in the file's coordinates.
  void for_each_tile(pugi::xml_node layer, const std::function<void(Cell, std::uint32_t)>& visit) {
    constexpr int max_offset = 1'000'000;
    const pugi::xml_node data = layer.child("data");
    const auto read_block = [&](pugi::xml_node content, pugi::xml_node bounds) {
      const std::size_t width = bounds.attribute("width").as_uint();
      const std::size_t tile_count = width * bounds.attribute("height").as_uint();
      // Only a chunk has a position.
      const Cell origin =
          content == data ? Cell() : Cell{content.attribute("x").as_int(), content.attribute("y").as_int()};
      if (tile_count > max_decoded_tiles - decoded_tile_count_ || std::min(origin.column, origin.row) < -max_offset ||
          std::max(origin.column, origin.row) > max_offset)
        throw_too_large();
      decoded_tile_count_ += tile_count;
      const std::vector<std::uint32_t> tile_ids = decode_tile_ids(data, content, tile_count);
      for (std::size_t index = 0; index < tile_count; ++index) {
        if (tile_ids[index] == 0) continue;
        visit({origin.column + static_cast<int>(index % width), origin.row + static_cast<int>(index / width)},
              tile_ids[index]);
      }
    };
    if (!is_infinite()) return read_block(data, root_);
    for (const pugi::xml_node chunk : data.children("chunk")) read_block(chunk, chunk);
  }

  bool is_infinite() const { return root_.attribute("infinite").as_bool(); }

  // An infinite map is cropped to its public tiles.
  void read_bounds() {
    if (!is_infinite()) {
      return map_.set_size(root_.attribute("width").as_llong(), root_.attribute("height").as_llong());
    }
    std::optional<Cell> last;
    for (const Layer& layer : layers_) {
      for_each_tile(layer.node, [&](Cell cell, std::uint32_t tile_id) {
        if (tiles_[tile_id].is_secret) return;
        if (!last) last = origin_ = cell;
        origin_ = {std::min(origin_.column, cell.column), std::min(origin_.row, cell.row)};
        last = {std::max(last->column, cell.column), std::max(last->row, cell.row)};
      });
    }
    if (!last) throw_damaged("map size");
    map_.set_size(last->column - origin_.column + 1, last->row - origin_.row + 1);
    if (map_.layout.shape != CellShape::square) {
      map_.layout.is_first_shifted =
          map_.layout.is_shifted(map_.layout.shape == CellShape::flat_hex ? origin_.column : origin_.row);
    }
    decoded_tile_count_ = 0;
  }

  // The lowest tile of a cell is its terrain. A tile above it is a feature, which replaces
  // the terrain if the campaign has a match for it.
  void paint_layer(pugi::xml_node layer) {
    const std::string layer_name = truncate_text(layer.attribute("name").value(), 40);
    std::map<std::uint32_t, std::size_t> terrain_by_tile;
    for_each_tile(layer, [&](Cell file_cell, std::uint32_t tile_id) {
      const TileInfo& info = tiles_[tile_id];
      const Cell cell{file_cell.column - origin_.column, file_cell.row - origin_.row};
      if (info.is_secret) {
        ++map_.omitted_count;
        return;
      }
      if (!map_.contains(cell)) throw_damaged("layer data");
      std::size_t& terrain = map_.terrain_indexes[map_.get_index(cell)];
      const std::string name = info.name.empty() ? layer_name + " tile " + std::to_string(tile_id) : info.name;
      if (terrain != 0) return add_feature({cell, name});
      const auto [entry, is_new] = terrain_by_tile.emplace(tile_id, map_.terrain_names.size());
      if (is_new) map_.terrain_names.push_back(name);
      terrain = entry->second;
    });
  }

  void add_feature(MapFeature feature) {
    if (map_.features.size() >= 4 * max_imported_cells) throw_too_large();
    map_.features.push_back(std::move(feature));
  }

  void read_object(pugi::xml_node object, GridPoint offset) {
    const std::uint32_t tile_id = clear_tile_flags(object.attribute("gid").as_uint());
    // A template is a separate file, which may mark its objects as secret.
    if (is_marked_secret(object) || tiles_[tile_id].is_secret || !object.attribute("template").empty()) {
      ++map_.omitted_count;
      return;
    }
    // Polygons and polylines are regions and roads, which have no single cell.
    if (!object.child("polygon").empty() || !object.child("polyline").empty()) return;
    // A tile object is anchored at its bottom, and any other object at its top left corner.
    GridPoint to_centre{object.attribute("width").as_double() / 2, object.attribute("height").as_double() / 2};
    if (tile_id != 0) to_centre = {is_isometric_ ? -to_centre.y : to_centre.x, -to_centre.y};
    const double x = object.attribute("x").as_double() + offset.x + to_centre.x;
    const double y = object.attribute("y").as_double() + offset.y + to_centre.y;
    // Aligns the centre of the first tile, since a hex's side need not be half its width.
    const GridPoint first = map_.layout.get_centre({0, 0});
    GridPoint point =
        to_grid_point(map_.layout, x - origin_.column * stride_.x, y - origin_.row * stride_.y, stride_.x, stride_.y);
    const GridPoint half_tile = to_grid_point(map_.layout, tile_size_.x / 2, tile_size_.y / 2, stride_.x, stride_.y);
    if (map_.layout.shape == CellShape::flat_hex) point.x += first.x - half_tile.x;
    if (map_.layout.shape == CellShape::pointy_hex) point.y += first.y - half_tile.y;
    const std::optional<Cell> cell = find_cell_in_map(map_, point);
    if (!cell) return;
    std::string_view type = find_property(object, "terrain");
    if (type.empty()) type = get_class(object);
    if (type.empty()) type = tiles_[tile_id].name;
    const pugi::xml_node text = object.child("text");
    add_feature({*cell, std::string(type),
                 normalize_name(text.empty() ? object.attribute("name").value() : text.child_value())});
  }

  pugi::xml_node root_;
  const TilesetLoader& load_tileset_;
  ImportedMap map_;
  GridPoint tile_size_;  // in pixels
  GridPoint stride_;     // between columns and between rows, in pixels
  Cell origin_;          // A1, in the file's coordinates
  bool is_isometric_ = false;
  std::map<std::uint32_t, TileInfo> tiles_;  // by global tile id
  std::vector<Layer> layers_;
  std::size_t tileset_count_ = 0;
  std::size_t tileset_bytes_ = 0;
  std::size_t decoded_tile_count_ = 0;
};

}  // namespace

ImportedMap read_tiled(pugi::xml_node root, const TilesetLoader& load_tileset) {
  return TiledReader(root, load_tileset).read_map();
}

}  // namespace fieldpost::map_import
