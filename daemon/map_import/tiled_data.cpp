#include "daemon/map_import/tiled_data.hpp"

#include <glib.h>
#include <zstd.h>

#include <charconv>
#include <ranges>

#include "base/text.hpp"
#include "daemon/map_import/formats.hpp"

namespace fieldpost::map_import {
namespace {

std::string decode_tile_bytes(std::string text, std::string_view compression, std::size_t size) {
  if (text.size() < 2) throw_damaged("layer data");
  gsize decoded_size = 0;
  g_base64_decode_inplace(text.data(), &decoded_size);
  text.resize(decoded_size);
  if (compression.empty()) return text;
  if (compression != "zstd") return inflate_stream(text, size);
  std::string bytes(size, '\0');
  if (ZSTD_decompress(bytes.data(), size, text.data(), text.size()) != size) throw_damaged("layer data");
  return bytes;
}

}  // namespace

std::vector<std::uint32_t> decode_tile_ids(pugi::xml_node data, pugi::xml_node content, std::size_t tile_count) {
  constexpr std::size_t id_size = 4;
  const std::string_view encoding = data.attribute("encoding").value();
  const std::string_view text = content.child_value();
  std::vector<std::uint32_t> tile_ids;
  if (encoding == "base64") {
    const std::string bytes =
        decode_tile_bytes(std::string(text), data.attribute("compression").value(), tile_count * id_size);
    tile_ids.resize(bytes.size() / id_size);
    for (std::size_t index = 0; index < tile_ids.size() * id_size; ++index) {
      tile_ids[index / id_size] |= std::uint32_t{static_cast<unsigned char>(bytes[index])} << (index % id_size * 8);
    }
  } else if (encoding == "csv") {
    for (const auto part : text | std::views::split(',')) {
      const std::string_view field = trim(std::string_view(part));
      if (field.empty()) continue;
      const char* end = field.data() + field.size();
      const auto result = std::from_chars(field.data(), end, tile_ids.emplace_back());
      if (result.ec != std::errc() || result.ptr != end) throw_damaged("layer data");
    }
  } else {
    for (const pugi::xml_node tile : content.children("tile")) tile_ids.push_back(tile.attribute("gid").as_uint());
  }
  if (tile_ids.size() != tile_count) throw_damaged("layer data");
  for (std::uint32_t& tile_id : tile_ids) tile_id = clear_tile_flags(tile_id);
  return tile_ids;
}

}  // namespace fieldpost::map_import
