#pragma once

#include <string>
#include <string_view>

#include "daemon/map_image/bitmap.hpp"

namespace fieldpost::map_image {

// Decodes the PNG `bytes`, and composites transparency over white. Throws `ValidationError` if `bytes` is not a PNG or
// is too large.
Bitmap read_png(std::string_view bytes);

// Encodes `bitmap` with a palette of `palette_size` colours, at most 256, which makes a far smaller file than true
// colour.
std::string write_png(const Bitmap& bitmap, std::size_t palette_size = 96);

}  // namespace fieldpost::map_image
