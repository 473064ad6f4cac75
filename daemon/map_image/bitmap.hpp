#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace fieldpost::map_image {

inline constexpr std::int64_t max_image_pixels = 80'000'000;

struct Bitmap {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> pixels;  // row by row, each with 0xRRGGBB in its low bytes
};

// Throws `ValidationError`, before it allocates, for more than `max_image_pixels`.
Bitmap allocate_bitmap(std::int64_t width, std::int64_t height);

// Throws `ValidationError` for a file in `format`, with the decoder's `detail`.
[[noreturn]] void throw_damaged_image(std::string_view format, std::string_view detail);

}  // namespace fieldpost::map_image
