#pragma once

#include <cstdint>
#include <pugixml.hpp>
#include <vector>

namespace fieldpost::map_import {

// Removes the flip and rotation flags from a global tile id.
constexpr std::uint32_t clear_tile_flags(std::uint32_t tile_id) { return tile_id & 0x0FFF'FFFFU; }

// Returns the `tile_count` global tile ids, row by row, of `content`: a layer's `data` element, or
// a `chunk` of it. Throws ValidationError if it has any other number.
std::vector<std::uint32_t> decode_tile_ids(pugi::xml_node data, pugi::xml_node content, std::size_t tile_count);

}  // namespace fieldpost::map_import
