#pragma once

#include <optional>
#include <pugixml.hpp>

#include "daemon/map_import/imported_map.hpp"

// The readers behind `import_map`, and what they share.
namespace fieldpost::map_import {

ImportedMap read_worldographer(pugi::xml_node root);
ImportedMap read_tiled(pugi::xml_node root, const TilesetLoader& load_tileset);

// Throws ValidationError that names the damaged XML `element`.
[[noreturn]] void throw_damaged(std::string_view element);
[[noreturn]] void throw_too_large();
[[noreturn]] void throw_unsupported_grid(std::string_view orientation);

// Returns the content of a gzip or zlib stream. Throws ValidationError if it is damaged or longer
// than `max_bytes`.
std::string inflate_stream(std::string_view bytes, std::size_t max_bytes);

// Returns the cell at `point`, if `map` has one there.
std::optional<Cell> find_cell_in_map(const ImportedMap& map, GridPoint point);

// Returns the point at (`x`, `y`) in an editor whose hexes or squares are `column_stride` and
// `row_stride` apart, and whose origin is the corner of the grid's bounding box.
GridPoint to_grid_point(const GridLayout& layout, double x, double y, double column_stride, double row_stride);

// Returns true if the name of a layer, tag or property marks it as for the referee only.
bool is_secret_name(std::string_view name);

}  // namespace fieldpost::map_import
