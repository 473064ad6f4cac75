#include "daemon/map_image/backdrop.hpp"

#include "base/message.hpp"
#include "base/text.hpp"
#include "daemon/map_image/image_codec.hpp"
#include "daemon/map_image/projection.hpp"

namespace fieldpost::map_image {
namespace {

constexpr double max_backdrop_side = 4096;
// The greatest zoom of a drawn map, in pixels per unit of the grid.
constexpr double max_backdrop_density = 64;

[[noreturn]] void throw_anchor_error(int line, MessageKey key, Value arguments = {}) {
  throw ValidationError(Diagnostic{{std::move(key), std::move(arguments)}, line});
}

Point get_image_size(const Bitmap& image) { return {1.0 * image.width, 1.0 * image.height}; }

Point get_cell_centre(const Map& map, Cell cell) {
  const auto [x, y] = map.layout.get_centre(cell);
  return {x, y};
}

Projection fit_whole_image(const Bitmap& image, Point extent) {
  const Point size = get_image_size(image);
  return Projection::fit_points({{0, 0}, {extent.x, 0}, {0, extent.y}}, {{0, 0}, {size.x, 0}, {0, size.y}}).value();
}

// Throws if `pixel`, the position of `place_name`, is more than `margin` outside `image`.
void require_in_image(const Bitmap& image, Point pixel, double margin, const std::string& place_name, int line,
                      const MessageKey& key) {
  if (Box{0, 0, 1.0 * image.width, 1.0 * image.height}.add_margin(margin).contains(pixel)) return;
  throw_anchor_error(line, key,
                     {{"place", place_name},
                      {"x", std::llround(pixel.x)},
                      {"y", std::llround(pixel.y)},
                      {"width", image.width},
                      {"height", image.height}});
}

Point parse_pixel(const std::string& place_name, const Value& position) {
  const Value::Items& items = position.get_items();
  const auto x = items.size() == 2 ? parse_number(items[0].get_text()) : std::nullopt;
  const auto y = items.size() == 2 ? parse_number(items[1].get_text()) : std::nullopt;
  if (!x || !y) throw_anchor_error(position.line, "anchor-position"_msg, {{"place", place_name}});
  return {static_cast<double>(*x), static_cast<double>(*y)};
}

Projection fit_anchors(const Bitmap& image, const Map& map, const Value& anchors, Point extent) {
  if (anchors.get_members().size() < 2 || anchors.get_members().size() > 4)
    throw_anchor_error(anchors.line, "anchor-count"_msg);
  std::vector<Point> centres;
  std::vector<Point> pixels;
  for (const auto& [name, position] : anchors.get_members()) {
    const std::optional<PlaceId> place = map.find_place(name);
    if (!place) throw_anchor_error(position.line, "place-off-map"_msg, {{"place", name}});
    centres.push_back(get_cell_centre(map, map.get_cell(*place)));
    pixels.push_back(parse_pixel(name, position));
    require_in_image(image, pixels.back(), 0, name, position.line, "picture-misses-place"_msg);
  }
  const std::optional<Projection> projection = Projection::fit_points(centres, pixels);
  if (!projection) throw_anchor_error(anchors.line, "anchors-collinear"_msg);
  for (const Point corner : Box{0, 0, extent.x, extent.y}.get_outline()) {
    if (!projection->preserves_orientation(corner)) throw_anchor_error(anchors.line, "anchors-mirrored"_msg);
  }
  // The picture may cut through the outermost cells.
  const double margin = (pixels[1] - pixels[0]).get_length() / (centres[1] - centres[0]).get_length() * cell_pitch / 2;
  for (const int column : {0, map.columns - 1}) {
    for (const int row : {0, map.rows - 1}) {
      require_in_image(image, projection->project(get_cell_centre(map, {column, row})), margin,
                       format_coordinate({column, row}), anchors.line, "anchors-overflow"_msg);
    }
  }
  return *projection;
}

int round_to_pixels(double length) { return std::max(static_cast<int>(std::lround(length)), 1); }

}  // namespace

std::string make_grid_backdrop(const Bitmap& image, const Map& map, const Value& anchors) {
  const auto [width, height] = map.layout.get_size(map.columns, map.rows);
  const Point extent{width, height};
  const Projection projection =
      anchors.has_kind(Value::Kind::null) ? fit_whole_image(image, extent) : fit_anchors(image, map, anchors, extent);
  const double source_density =
      (projection.project(extent) - projection.project({})).get_length() / extent.get_length();
  const double density = std::min({source_density, max_backdrop_density, max_backdrop_side / std::max(width, height)});
  return encode_jpeg(
      resample_bitmap(image, projection, extent, round_to_pixels(width * density), round_to_pixels(height * density)));
}

std::string make_site_backdrop(const Bitmap& image, Map& map) {
  constexpr double pixels_per_site = 300;
  const Point size = get_image_size(image);
  const double max_side = std::clamp(pixels_per_site * std::sqrt(map.sites.size()), 1600.0, max_backdrop_side);
  const double scale = max_side / std::max(size.x, size.y);
  if (scale >= 1) return encode_jpeg(image);
  for (Site& site : map.sites) {
    site.x = static_cast<int>(std::lround(site.x * scale));
    site.y = static_cast<int>(std::lround(site.y * scale));
  }
  return encode_jpeg(resample_bitmap(image, fit_whole_image(image, size), size, round_to_pixels(size.x * scale),
                                     round_to_pixels(size.y * scale)));
}

}  // namespace fieldpost::map_image
