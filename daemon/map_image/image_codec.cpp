#include "daemon/map_image/image_codec.hpp"

#include <libexif/exif-data.h>
#include <turbojpeg.h>
#include <webp/decode.h>
#include <webp/demux.h>

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <stdexcept>

#include "base/message.hpp"
#include "daemon/map_image/png_codec.hpp"

namespace fieldpost::map_image {
namespace {

constexpr bool is_little_endian = std::endian::native == std::endian::little;
// The byte order of a `Bitmap` pixel.
constexpr int jpeg_pixel_format = is_little_endian ? TJPF_BGRX : TJPF_XRGB;

using JpegHandle = std::unique_ptr<void, int (*)(tjhandle)>;

const unsigned char* get_data(std::string_view bytes) { return reinterpret_cast<const unsigned char*>(bytes.data()); }

// Returns the EXIF orientation in `bytes`, a JPEG file or an EXIF block; 1 (upright) by default.
int read_orientation(std::string_view bytes) {
  const std::unique_ptr<ExifData, void (*)(ExifData*)> exif(
      exif_data_new_from_data(get_data(bytes), static_cast<unsigned>(bytes.size())), exif_data_unref);
  const ExifEntry* entry = exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  if (entry == nullptr || entry->size < 2) return 1;
  return exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
}

Bitmap apply_orientation(Bitmap stored, int orientation) {
  if (orientation < 2 || orientation > 8) return stored;
  // Orientations 5 to 8 are 1 to 4 after a transposition.
  const bool is_transposed = orientation > 4;
  const int flip = (orientation - 1) % 4;
  const bool flips_x = flip == 1 || flip == 2;
  const bool flips_y = flip >= 2;
  Bitmap upright =
      is_transposed ? allocate_bitmap(stored.height, stored.width) : allocate_bitmap(stored.width, stored.height);
  std::size_t index = 0;
  for (int y = 0; y < upright.height; ++y) {
    for (int x = 0; x < upright.width; ++x) {
      const std::size_t column = flips_x ? upright.width - 1 - x : x;
      const std::size_t row = flips_y ? upright.height - 1 - y : y;
      upright.pixels[index++] =
          stored.pixels[is_transposed ? column * stored.width + row : row * stored.width + column];
    }
  }
  return upright;
}

// Replaces each pixel with RGB. Each channel is `convert` of its own byte and the fourth byte.
template <class Convert>
void convert_pixels(Bitmap& bitmap, Convert convert) {
  for (std::uint32_t& pixel : bitmap.pixels) {
    const auto bytes = std::bit_cast<std::array<std::uint8_t, 4>>(pixel);
    pixel = convert(bytes[0], bytes[3]) << 16U | convert(bytes[1], bytes[3]) << 8U | convert(bytes[2], bytes[3]);
  }
}

Bitmap decode_jpeg(std::string_view bytes) {
  const JpegHandle decoder(tjInitDecompress(), tjDestroy);
  const auto check_result = [&](int result) {
    if (result == 0) return;
    const std::string_view detail = tjGetErrorStr2(decoder.get());
    // Some cameras' files cause these warnings and still decode whole. `tjGetErrorCode` cannot
    // be used, since it also reports missing data, and an error after a warning, as a warning.
    static constexpr std::array harmless_warnings{"extraneous bytes", "Invalid SOS parameters",
                                                  "unknown JFIF revision"};
    if (std::ranges::none_of(harmless_warnings, [&](const char* text) { return detail.contains(text); }))
      throw_damaged_image("JPEG", detail);
  };
  int width = 0;
  int height = 0;
  int subsampling = 0;
  int colour_space = 0;
  check_result(
      tjDecompressHeader3(decoder.get(), get_data(bytes), bytes.size(), &width, &height, &subsampling, &colour_space));
  if (width < 1 || height < 1) throw_damaged_image("JPEG", "no image data");
  Bitmap bitmap = allocate_bitmap(width, height);
  const bool is_cmyk = colour_space == TJCS_CMYK || colour_space == TJCS_YCCK;
  check_result(tjDecompress2(decoder.get(), get_data(bytes), bytes.size(),
                             reinterpret_cast<unsigned char*>(bitmap.pixels.data()), width, 0, height,
                             is_cmyk ? TJPF_CMYK : jpeg_pixel_format, TJFLAG_LIMITSCANS));
  // CMYK is stored inverted, so 255 is no ink.
  if (is_cmyk) convert_pixels(bitmap, [](unsigned level, unsigned key) { return level * key / 255; });
  return apply_orientation(std::move(bitmap), read_orientation(bytes));
}

int read_webp_orientation(std::string_view bytes) {
  const WebPData data{get_data(bytes), bytes.size()};
  const std::unique_ptr<WebPDemuxer, void (*)(WebPDemuxer*)> demuxer(WebPDemux(&data), WebPDemuxDelete);
  WebPChunkIterator chunk{};
  if (!demuxer || WebPDemuxGetChunk(demuxer.get(), "EXIF", 1, &chunk) == 0) return 1;
  std::string exif(reinterpret_cast<const char*>(chunk.chunk.bytes), chunk.chunk.size);
  WebPDemuxReleaseChunkIterator(&chunk);
  // libexif needs the header that a JPEG has before this block.
  if (!exif.starts_with("Exif")) exif.insert(0, "Exif\0\0", 6);
  return read_orientation(exif);
}

Bitmap decode_webp(std::string_view bytes) {
  WebPBitstreamFeatures features{};
  if (WebPGetFeatures(get_data(bytes), bytes.size(), &features) != VP8_STATUS_OK)
    throw_damaged_image("WebP", "bad header");
  if (features.has_animation != 0) throw ValidationError(Diagnostic{{"picture-format"_msg}});
  Bitmap bitmap = allocate_bitmap(features.width, features.height);
  if (WebPDecodeRGBAInto(get_data(bytes), bytes.size(), reinterpret_cast<std::uint8_t*>(bitmap.pixels.data()),
                         bitmap.pixels.size() * 4, bitmap.width * 4) == nullptr)
    throw_damaged_image("WebP", "bad image data");
  convert_pixels(bitmap, [](unsigned level, unsigned alpha) { return 255 - (255 - level) * alpha / 255; });
  return apply_orientation(std::move(bitmap), read_webp_orientation(bytes));
}

}  // namespace

Bitmap decode_image(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return read_png(bytes);
  if (bytes.starts_with("\xFF\xD8")) return decode_jpeg(bytes);
  if (bytes.starts_with("RIFF") && bytes.substr(0, 12).ends_with("WEBP")) return decode_webp(bytes);
  throw ValidationError(Diagnostic{{"picture-format"_msg, {{"heic", bytes.substr(0, 12).contains("ftyp")}}}});
}

std::string encode_jpeg(const Bitmap& bitmap) {
  constexpr int quality = 90;
  const JpegHandle encoder(tjInitCompress(), tjDestroy);
  unsigned long size = tjBufSize(bitmap.width, bitmap.height, TJSAMP_444);
  std::string bytes(size, '\0');
  auto* buffer = reinterpret_cast<unsigned char*>(bytes.data());
  if (tjCompress2(encoder.get(), reinterpret_cast<const unsigned char*>(bitmap.pixels.data()), bitmap.width, 0,
                  bitmap.height, jpeg_pixel_format, &buffer, &size, TJSAMP_444, quality, TJFLAG_NOREALLOC) != 0)
    throw std::runtime_error(std::string("cannot encode a JPEG: ") + tjGetErrorStr2(encoder.get()));
  return bytes.substr(0, size);
}

}  // namespace fieldpost::map_image
