#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "daemon/map_image/bitmap.hpp"

namespace fieldpost::map_image {

inline constexpr std::size_t max_image_bytes = 40'000'000;

// Decodes a PNG, JPEG or WebP file, identified by its content. Applies the EXIF orientation of a
// JPEG or WebP, and composites transparency over white. Throws ValidationError for another format,
// a damaged file, or more than `max_image_pixels`.
Bitmap decode_image(std::string_view bytes);

// Returns a JPEG file with no metadata.
std::string encode_jpeg(const Bitmap& bitmap);

}  // namespace fieldpost::map_image
