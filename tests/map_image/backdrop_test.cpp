#include "daemon/map_image/backdrop.hpp"

#include "base/yaml.hpp"
#include "daemon/map_image/geometry.hpp"
#include "daemon/map_image/image_codec.hpp"
#include "support/catch.hpp"
#include "support/temp_directory.hpp"

namespace fieldpost::test {
namespace {

// Returns the pixel at these fractions of the width and height, with each channel rounded to 0 or 255.
std::uint32_t get_rounded_colour(const map_image::Bitmap& bitmap, double x, double y) {
  const std::uint32_t pixel =
      bitmap.pixels.at(static_cast<int>(y * bitmap.height) * bitmap.width + static_cast<int>(x * bitmap.width));
  return (pixel >> 7U & 0x010101U) * 255;
}

std::string read_test_image(const std::string& name) {
  return read_file(FIELDPOST_SOURCE_DIR "/tests/map_image/images/" + name);
}

TEST_CASE("a JPEG or WebP is turned upright, and its backdrop has no metadata") {
  // Upright, each is 32 by 16 pixels, with red and green above blue and white.
  for (const char* name : {"orientation-6.jpg", "orientation-7.jpg", "orientation-3.webp", "cmyk.jpg"}) {
    INFO(name);
    const map_image::Bitmap image = map_image::decode_image(read_test_image(name));
    CHECK(image.width == 32);
    CHECK(get_rounded_colour(image, 0.25, 0.25) == 0xFF0000);
    CHECK(get_rounded_colour(image, 0.75, 0.25) == 0x00FF00);
    CHECK(get_rounded_colour(image, 0.25, 0.75) == 0x0000FF);
    CHECK_FALSE(map_image::make_grid_backdrop(image, {4, 4}, {}).contains("Club Lane"));
  }
}

TEST_CASE("a truncated picture, or one that declares too many pixels, is rejected") {
  std::string jpeg = map_image::encode_jpeg(map_image::decode_image(read_test_image("cmyk.jpg")));
  CHECK_THROWS_WITH(map_image::decode_image(jpeg.substr(0, jpeg.size() - 20)), "picture-not-png");
  CHECK_THROWS_WITH(map_image::decode_image(read_test_image("orientation-3.webp").substr(0, 50)), "picture-not-png");
  // The height and width in the frame header become 10,000.
  jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "\x27\x10\x27\x10");
  CHECK_THROWS_WITH(map_image::decode_image(jpeg), "picture-too-wide");
}

// Three by three squares.
Map make_square_map() { return {.columns = 3, .rows = 3, .layout = {CellShape::square}}; }

TEST_CASE("anchors place a grid on a picture that is shifted, turned, stretched or in perspective") {
  struct Case {
    const char* anchors;
    map_image::Point b2;  // the expected centre of B2
    map_image::Point c1;
  };
  // In perspective, B2 is where the diagonals cross.
  for (const auto& [anchors, b2, c1] :
       {Case{"{A1: [100, 80], C3: [300, 280]}", {200, 180}, {300, 80}},
        Case{"{A1: [100, 100], C3: [260, 340]}", {180, 220}, {300, 140}},
        Case{"{A1: [80, 100], C1: [320, 100], A3: [80, 260]}", {200, 180}, {320, 100}},
        Case{"{A1: [140, 100], C1: [260, 100], C3: [300, 300], A3: [100, 300]}", {200, 175}, {260, 100}}}) {
    INFO(anchors);
    map_image::Bitmap image = map_image::allocate_bitmap(400, 400);
    for (int index = 0; index < 400 * 400; ++index) {
      const map_image::Point pixel{static_cast<double>(index % 400), std::floor(index / 400.0)};
      if ((pixel - b2).get_length() < 7) image.pixels[index] = 0xFF0000;
      if ((pixel - c1).get_length() < 7) image.pixels[index] = 0x00FF00;
    }
    const map_image::Bitmap backdrop =
        map_image::decode_image(map_image::make_grid_backdrop(image, make_square_map(), read_yaml(anchors)));
    CHECK(get_rounded_colour(backdrop, 0.5, 0.5) == 0xFF0000);
    CHECK(get_rounded_colour(backdrop, 5.0 / 6, 1.0 / 6) == 0x00FF00);
  }
}

TEST_CASE("anchors that cannot place the grid are rejected") {
  const map_image::Bitmap image = map_image::allocate_bitmap(400, 400);
  for (const auto& [anchors, error] :
       std::map<std::string, std::string>{{"{A1: [100, 100]}", "anchor-count"},
                                          {"{A1: [100], C3: [300, 300]}", "anchor-position"},
                                          {"{A1: [100, 100], D4: [300, 300]}", "place-off-map"},
                                          {"{A1: [100, 100], C3: [300, 401]}", "picture-misses-place"},
                                          {"{A1: [100, 100], C3: [100, 100]}", "anchors-collinear"},
                                          {"{A1: [100, 100], B2: [200, 190], C3: [300, 300]}", "anchors-collinear"},
                                          {"{A1: [100, 100], C1: [100, 300], A3: [300, 100]}", "anchors-mirrored"},
                                          {"{A1: [100, 100], B2: [390, 390]}", "anchors-overflow"}}) {
    CHECK_THROWS_WITH(map_image::make_grid_backdrop(image, make_square_map(), read_yaml(anchors)), error);
  }
}

TEST_CASE("a large picture under sites is scaled down, and the sites with it") {
  Map map{.sites = {{"Ash", 3200, 20}}};
  const map_image::Bitmap backdrop =
      map_image::decode_image(map_image::make_site_backdrop(map_image::allocate_bitmap(6400, 40), map));
  CHECK(backdrop.width < 4096);
  CHECK(map.sites[0].x == backdrop.width / 2);
  CHECK(map.sites[0].y == backdrop.height / 2);
}

}  // namespace
}  // namespace fieldpost::test
