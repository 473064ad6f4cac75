#include "daemon/map_image/png_codec.hpp"

#include <png.h>

#include <algorithm>
#include <array>
#include <memory>
#include <stdexcept>

namespace fieldpost::map_image {
namespace {

constexpr std::size_t bucket_count = 1U << 15U;

using Rgb = std::array<std::uint8_t, 3>;

Rgb split_channels(std::uint32_t pixel) {
  return {static_cast<std::uint8_t>(pixel >> 16U), static_cast<std::uint8_t>(pixel >> 8U),
          static_cast<std::uint8_t>(pixel)};
}

// Colours that agree in the five high bits of each channel share a bucket.
std::size_t get_bucket_index(std::uint32_t pixel) {
  return (pixel >> 9U & 0x7C00U) | (pixel >> 6U & 0x3E0U) | (pixel >> 3U & 0x1FU);
}

struct ColourBucket {
  std::uint32_t pixel_count = 0;
  std::uint32_t max_run_length = 0;
  std::uint32_t colour = 0;  // the colour of the longest run, so that a flat area keeps its exact colour
};

template <class Callback>
void for_each_run(const std::vector<std::uint32_t>& pixels, Callback callback) {
  for (std::size_t start = 0, end = 0; start < pixels.size(); start = end) {
    while (end < pixels.size() && pixels[end] == pixels[start]) ++end;
    callback(pixels[start], start, static_cast<std::uint32_t>(end - start));
  }
}

int get_colour_distance(Rgb first, Rgb second) {
  const auto get_squared_delta = [&](std::size_t channel) {
    return (first[channel] - second[channel]) * (first[channel] - second[channel]);
  };
  return 2 * get_squared_delta(0) + 4 * get_squared_delta(1) + get_squared_delta(2);
}

struct Palette {
  std::vector<Rgb> colours;
  std::vector<std::uint8_t> palette_index_by_bucket = std::vector<std::uint8_t>(bucket_count);
};

// Returns a palette for `bitmap`. The choice is greedy: each entry is the bucket with the largest remaining error,
// weighted by its pixel count.
Palette choose_palette(const Bitmap& bitmap, std::size_t palette_size) {
  std::vector<ColourBucket> buckets(bucket_count);
  for_each_run(bitmap.pixels, [&](std::uint32_t pixel, std::size_t, std::uint32_t length) {
    ColourBucket& bucket = buckets[get_bucket_index(pixel)];
    bucket.pixel_count += length;
    if (length > bucket.max_run_length) bucket = {bucket.pixel_count, length, pixel};
  });
  std::erase_if(buckets, [](const ColourBucket& bucket) { return bucket.pixel_count == 0; });
  Palette palette;
  std::vector<int> errors(buckets.size(), 1 << 20);
  for (std::size_t next_index = 0; palette.colours.size() < palette_size && errors[next_index] > 0;) {
    const auto palette_index = static_cast<std::uint8_t>(palette.colours.size());
    const Rgb palette_colour = palette.colours.emplace_back(split_channels(buckets[next_index].colour));
    std::int64_t max_weighted_error = 0;
    for (std::size_t index = 0; index < buckets.size(); ++index) {
      const int error = get_colour_distance(palette_colour, split_channels(buckets[index].colour));
      if (error < errors[index]) {
        errors[index] = error;
        palette.palette_index_by_bucket[get_bucket_index(buckets[index].colour)] = palette_index;
      }
      const std::int64_t weighted_error = std::int64_t{errors[index]} * buckets[index].pixel_count;
      if (weighted_error > max_weighted_error) {
        max_weighted_error = weighted_error;
        next_index = index;
      }
    }
  }
  return palette;
}

}  // namespace

Bitmap read_png(std::string_view bytes) {
  png_image image{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, void (*)(png_imagep)> image_guard(&image, png_image_free);
  const auto check_result = [&](int succeeded) {
    if (succeeded == 0) throw_damaged_image("PNG", image.message);
  };
  check_result(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()));
  Bitmap bitmap = allocate_bitmap(image.width, image.height);
  image.format = PNG_FORMAT_RGB;
  std::vector<Rgb> colours(std::size_t{image.width} * image.height);
  const png_color background{255, 255, 255};
  check_result(png_image_finish_read(&image, &background, colours.data(), 0, nullptr));
  std::ranges::transform(colours, bitmap.pixels.begin(),
                         [](Rgb rgb) { return rgb[0] * 0x10000U + rgb[1] * 0x100U + rgb[2]; });
  return bitmap;
}

std::string write_png(const Bitmap& bitmap, std::size_t palette_size) {
  const Palette palette = choose_palette(bitmap, palette_size);
  std::vector<std::uint8_t> palette_indexes(bitmap.pixels.size());
  for_each_run(bitmap.pixels, [&](std::uint32_t pixel, std::size_t start, std::uint32_t length) {
    std::fill_n(&palette_indexes[start], length, palette.palette_index_by_bucket[get_bucket_index(pixel)]);
  });
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(bitmap.width),
                  .height = static_cast<png_uint_32>(bitmap.height),
                  .format = PNG_FORMAT_RGB_COLORMAP,
                  .flags = PNG_IMAGE_FLAG_FAST,
                  .colormap_entries = static_cast<png_uint_32>(palette.colours.size())};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, palette_indexes.data(), 0, palette.colours.data()) ==
      0) {
    throw std::runtime_error(std::string("cannot write a PNG: ") + image.message);
  }
  return bytes.substr(0, size);
}

}  // namespace fieldpost::map_image
