#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/model/grid.hpp"

namespace fieldpost {

// Limits a map file and each tileset, both as saved and as unpacked.
inline constexpr std::size_t max_map_file_bytes = 64'000'000;
inline constexpr int max_imported_side = 1'000;
inline constexpr std::size_t max_imported_cells = 250'000;

// A symbol or a label in one cell.
struct MapFeature {
  Cell cell;
  std::string type;   // such as "Settlement City"; may be empty
  std::string label;  // may be empty
};

// The part of a map editor's file that players may see, in the editor's own terms.
struct ImportedMap {
  GridLayout layout;
  int column_count = 0;
  int row_count = 0;
  std::vector<std::string> terrain_names{""};  // entry 0 is for a blank or secret cell
  std::vector<std::size_t> terrain_indexes;    // into `terrain_names`, column by column
  std::vector<MapFeature> features;            // each is inside the grid
  int omitted_count = 0;                       // of items that are hidden or for the referee only

  // Makes every cell blank. Throws ValidationError for a size that is past the limits.
  void set_size(long long columns, long long rows);
  bool contains(Cell cell) const;
  // `cell` must be inside the grid.
  std::size_t get_index(Cell cell) const;
};

// Returns the content of the tileset at `path`, which is relative to the map file.
using TilesetLoader = std::function<std::string(const std::string& path)>;

// Reads a Worldographer (.wxx) or Tiled (.tmx) file, identified by its content. Throws
// ValidationError if it is neither, is damaged, or is past a limit.
ImportedMap import_map(std::string_view bytes, const TilesetLoader& load_tileset);

}  // namespace fieldpost
