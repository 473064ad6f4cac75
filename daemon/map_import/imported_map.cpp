#include "daemon/map_import/imported_map.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

#include "base/message.hpp"
#include "base/name_words.hpp"
#include "base/text.hpp"
#include "daemon/map_import/formats.hpp"

namespace fieldpost {
namespace map_import {

void throw_damaged(std::string_view element) {
  throw ValidationError(Diagnostic{{"import-damaged"_msg, {{"part", truncate_text(element, 60)}}}});
}

void throw_too_large() {
  throw ValidationError(Diagnostic{
      {"import-too-large"_msg,
       {{"megabytes", max_map_file_bytes / 1'000'000}, {"side", max_imported_side}, {"cells", max_imported_cells}}}});
}

void throw_unsupported_grid(std::string_view orientation) {
  throw ValidationError(Diagnostic{{"import-orientation"_msg, {{"orientation", truncate_text(orientation, 20)}}}});
}

std::string inflate_stream(std::string_view bytes, std::size_t max_bytes) {
  constexpr int detect_header = 32;
  z_stream stream{.next_in = reinterpret_cast<const Bytef*>(bytes.data()), .avail_in = static_cast<uInt>(bytes.size())};
  if (inflateInit2(&stream, MAX_WBITS + detect_header) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_streamp)> stream_guard(&stream, inflateEnd);
  std::string content;
  std::array<char, 65'536> buffer{};
  for (int status = Z_OK; status != Z_STREAM_END;) {
    stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
    stream.avail_out = buffer.size();
    status = inflate(&stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END) throw_damaged("compressed data");
    content.append(buffer.data(), buffer.size() - stream.avail_out);
    if (content.size() > max_bytes) throw_too_large();
  }
  return content;
}

std::optional<Cell> find_cell_in_map(const ImportedMap& map, GridPoint point) {
  const GridPoint size = map.layout.get_size(map.column_count, map.row_count);
  // False for NaN too.
  const bool is_in_bounds = point.x >= 0 && point.x <= size.x && point.y >= 0 && point.y <= size.y;
  if (!is_in_bounds) return std::nullopt;
  const Cell cell = map.layout.find_cell(point);
  return map.contains(cell) ? std::optional(cell) : std::nullopt;
}

GridPoint to_grid_point(const GridLayout& layout, double x, double y, double column_stride, double row_stride) {
  return {x / column_stride * (layout.shape == CellShape::flat_hex ? 1.5 : cell_pitch),
          y / row_stride * (layout.shape == CellShape::pointy_hex ? 1.5 : cell_pitch)};
}

bool is_secret_name(std::string_view name) {
  static constexpr auto markers = std::to_array<std::string_view>(
      {"gm", "gms", "gmonly", "isgmonly", "dm", "dmonly", "gamemaster", "referee", "refereeonly", "umpire", "secret",
       "secrets", "issecret", "hidden", "ishidden", "private"});
  return std::ranges::any_of(split_name_words(name),
                             [](const std::string& word) { return std::ranges::contains(markers, word); });
}

}  // namespace map_import

void ImportedMap::set_size(long long columns, long long rows) {
  if (columns < 1 || rows < 1) map_import::throw_damaged("map size");
  if (std::max(columns, rows) > max_imported_side || std::cmp_greater(columns * rows, max_imported_cells))
    map_import::throw_too_large();
  column_count = static_cast<int>(columns);
  row_count = static_cast<int>(rows);
  terrain_indexes.assign(columns * rows, 0);
}

bool ImportedMap::contains(Cell cell) const {
  return cell.column >= 0 && cell.column < column_count && cell.row >= 0 && cell.row < row_count;
}

std::size_t ImportedMap::get_index(Cell cell) const {
  return static_cast<std::size_t>(cell.column) * row_count + cell.row;
}

ImportedMap import_map(std::string_view bytes, const TilesetLoader& load_tileset) {
  if (bytes.size() > max_map_file_bytes) map_import::throw_too_large();
  std::string xml =
      bytes.starts_with("\x1F\x8B") ? map_import::inflate_stream(bytes, max_map_file_bytes) : std::string(bytes);
  pugi::xml_document document;
  const pugi::xml_parse_result result = document.load_buffer_inplace(xml.data(), xml.size());
  const pugi::xml_node root = document.child("map");
  const bool is_worldographer = !root.attribute("hexOrientation").empty();
  if (!is_worldographer && root.attribute("orientation").empty())
    throw ValidationError(Diagnostic{{"import-unknown-format"_msg}});
  if (!result) map_import::throw_damaged(result.description());
  return is_worldographer ? map_import::read_worldographer(root) : map_import::read_tiled(root, load_tileset);
}

}  // namespace fieldpost
