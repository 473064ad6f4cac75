#include "daemon/map_image/bitmap.hpp"

#include "base/message.hpp"

namespace fieldpost::map_image {

Bitmap allocate_bitmap(std::int64_t width, std::int64_t height) {
  if (width * height > max_image_pixels) {
    throw ValidationError(Diagnostic{
        {"picture-too-wide"_msg, {{"width", width}, {"height", height}, {"most", max_image_pixels / 1'000'000}}}});
  }
  return {static_cast<int>(width), static_cast<int>(height), std::vector<std::uint32_t>(width * height)};
}

void throw_damaged_image(std::string_view format, std::string_view detail) {
  throw ValidationError(Diagnostic{{"picture-not-png"_msg, {{"format", format}, {"detail", detail}}}});
}

}  // namespace fieldpost::map_image
