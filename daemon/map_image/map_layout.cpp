#include "daemon/map_image/map_layout.hpp"

namespace fieldpost::map_image {
namespace {

// In the plane's units. The first is 14 hexes by 16, and the others are about 11 by 11 and 9 by 6.
constexpr Point max_full_map_size{22, 29};
constexpr Point max_window_size{18, 20};
constexpr Point min_window_size{14, 10.5};
// A site needs more of the plane than a hex does, but can be drawn at half the zoom.
constexpr Point max_full_site_map_size{54, 84};
constexpr double site_window_factor = 1.7;
constexpr std::size_t max_window_count = 4;

bool fits_size(const Box& box, Point size) { return box.get_width() <= size.x && box.get_height() <= size.y; }

Point get_position(const Site& site) { return {1.0 * site.x, 1.0 * site.y}; }

// Returns the lower quartile of the nearest-neighbour distances, in the setup's units.
double get_typical_spacing(const Map& map, const Box& extent) {
  std::vector<double> nearest_distances;
  for (const Site& site : map.sites) {
    double min_distance = 0;
    for (const Link& link : site.links) {
      const double distance = (get_position(map.sites[to_index(link.to)]) - get_position(site)).get_length();
      if (distance > 0 && (min_distance == 0 || distance < min_distance)) min_distance = distance;
    }
    if (min_distance > 0) nearest_distances.push_back(min_distance);
  }
  if (nearest_distances.empty()) {
    return std::max({extent.get_width(), extent.get_height(), 1.0}) / std::sqrt(map.sites.size());
  }
  std::sort(nearest_distances.begin(), nearest_distances.end());
  return nearest_distances[nearest_distances.size() / 4];
}

// Returns `requested_window`, enlarged to at least `min_size` and moved inside `bounds`.
Box clamp_window(const Box& requested_window, const Box& bounds, Point min_size) {
  const double half_width = std::min(std::max(requested_window.get_width(), min_size.x), bounds.get_width()) / 2;
  const double half_height = std::min(std::max(requested_window.get_height(), min_size.y), bounds.get_height()) / 2;
  const Point centre{
      std::min(std::max(requested_window.get_centre().x, bounds.left + half_width), bounds.right - half_width),
      std::min(std::max(requested_window.get_centre().y, bounds.top + half_height), bounds.bottom - half_height)};
  return Box::from_centre(centre, half_width, half_height);
}

// Merges `box` into the first window that then still fits `max_size`. Returns false if none does.
bool merge_into_window(std::vector<Box>& windows, const Box& box, Point max_size) {
  for (Box& window : windows) {
    if (!fits_size(window.merge_box(box), max_size)) continue;
    window = window.merge_box(box);
    return true;
  }
  return false;
}

std::vector<PlaceId> find_places_with(const MapModel& map_model, Token::Kind kind) {
  std::vector<PlaceId> places;
  for (const auto& [place, tokens] : map_model.tokens) {
    if (find_by(tokens, &Token::kind, kind) != nullptr) places.push_back(place);
  }
  return places;
}

}  // namespace

Plane::Plane(const Map& map, const Bitmap* backdrop, bool for_phone) : map_(map) {
  if (map.is_grid()) {
    const auto [width, height] = map.layout.get_size(map.columns, map.rows);
    bounds_ = {0, 0, width, height};
    backdrop_bounds_ = bounds_;
    return;
  }
  Box extent = Box::from_centre(get_position(map.sites.front()), 0, 0);
  for (const Site& site : map.sites) extent = extent.merge_box(Box::from_centre(get_position(site), 0, 0));
  site_scale_ = site_spacing / get_typical_spacing(map, extent);
  bounds_ =
      Box{extent.left * site_scale_, extent.top * site_scale_, extent.right * site_scale_, extent.bottom * site_scale_}
          .add_margin(site_spacing * 0.62);
  if (backdrop == nullptr) {
    // A site's name and the tokens above it need a square of about a sixth of a phone's width.
    const double required_height = map.sites.size() * bounds_.get_width() / 34;
    const double height = std::min(required_height, 1.55 * bounds_.get_width());
    if (for_phone && fits_phone_screen()) vertical_scale_ = std::clamp(height / bounds_.get_height(), 1.0, 1.9);
    bounds_.top *= vertical_scale_;
    bounds_.bottom *= vertical_scale_;
    return;
  }
  backdrop_bounds_ = {0, 0, backdrop->width * site_scale_, backdrop->height * site_scale_};
  if (fits_size(bounds_.merge_box(backdrop_bounds_), max_full_map_size)) {
    bounds_ = bounds_.merge_box(backdrop_bounds_);
  }
}

Point Plane::get_centre(PlaceId place) const {
  if (!map_.is_grid()) {
    const Point point = get_position(map_.sites[to_index(place)]) * site_scale_;
    return {point.x, point.y * vertical_scale_};
  }
  const auto [x, y] = map_.layout.get_centre(map_.get_cell(place));
  return {x, y};
}

bool Plane::fits_phone_screen() const {
  return fits_size(bounds_, map_.is_grid() ? max_full_map_size : max_full_site_map_size);
}

// Computed without the vertical scale, so that adjacency matches the setup's coordinates.
Region Plane::compute_region(PlaceId site) const {
  const auto remove_stretch = [&](Point point) { return Point{point.x, point.y / vertical_scale_}; };
  const auto apply_stretch = [&](Point point) { return Point{point.x, point.y * vertical_scale_}; };
  const Point site_centre = remove_stretch(get_centre(site));
  const double radius = site_spacing * 1.15;
  const std::vector<PlaceId> neighbours =
      find_places_in(Box::from_centre(get_centre(site), 2 * radius, 2 * radius * vertical_scale_));
  Outline cell = make_polygon(site_centre, radius, 16, 1.0 / 32);
  for (const PlaceId neighbour : neighbours)
    cell = clip_to_bisector(cell, site_centre, remove_stretch(get_centre(neighbour)), 0);
  // Clipping against the site's reflection in each edge of the map keeps the cell inside it.
  const Point point = get_centre(site);
  for (const Point mirrored_point :
       {Point{2 * bounds_.left - point.x, point.y}, Point{2 * bounds_.right - point.x, point.y},
        Point{point.x, 2 * bounds_.top - point.y}, Point{point.x, 2 * bounds_.bottom - point.y}}) {
    cell = clip_to_bisector(cell, site_centre, remove_stretch(mirrored_point), 0.1);
  }
  Region region;
  for (std::size_t index = 0; index < cell.size(); ++index) {
    const Point from = cell[index];
    const Point to = cell[(index + 1) % cell.size()];
    const Point midpoint = (from + to) * 0.5;
    region.outline.push_back(apply_stretch(from));
    if ((to - from).get_length() < 1e-3) continue;
    for (const PlaceId neighbour : neighbours) {
      const double distance_difference =
          (remove_stretch(get_centre(neighbour)) - midpoint).get_length() - (site_centre - midpoint).get_length();
      if (neighbour != site && std::abs(distance_difference) < 1e-6)
        region.shared_edges[neighbour] = {apply_stretch(from), apply_stretch(to)};
    }
  }
  return region;
}

Box Plane::get_neighbourhood(PlaceId place) const {
  if (map_.is_grid()) return Box::from_centre(get_centre(place), 4, 2.5 * cell_pitch);
  const Point origin = get_centre(place);
  const double margin = site_spacing * 0.6;
  Box box = Box::from_centre(origin, margin, margin);
  for (const PlaceId neighbour : map_.get_neighbours(place)) {
    const Box extended_box = box.merge_box(Box::from_centre(get_centre(neighbour), margin, margin));
    if (fits_size(extended_box, max_window_size)) box = extended_box;
  }
  return box;
}

std::vector<PlaceId> Plane::find_places_in(const Box& box) const {
  std::vector<PlaceId> places;
  const auto add_if_inside = [&](int index) {
    if (box.contains(get_centre(PlaceId{index}))) places.push_back(PlaceId{index});
  };
  for (int site = 0; site < static_cast<int>(map_.sites.size()); ++site) add_if_inside(site);
  const Cell first = map_.layout.find_cell({box.left, box.top});
  const Cell last = map_.layout.find_cell({box.right, box.bottom});
  for (int column = std::max(first.column - 1, 0); column < std::min(last.column + 2, map_.columns); ++column) {
    for (int row = std::max(first.row - 1, 0); row < std::min(last.row + 2, map_.rows); ++row)
      add_if_inside(column * map_.rows + row);
  }
  return places;
}

Box Panel::project_box(const Box& box) const {
  return Box::from_centre(project_point(box.get_centre()), box.get_width() * get_zoom() / 2,
                          box.get_height() * get_zoom() / 2);
}

std::vector<Box> choose_phone_windows(const Plane& plane, const MapModel& map_model) {
  if (plane.fits_phone_screen()) return {plane.get_bounds()};
  const double factor = map_model.get_map().is_grid() ? 1 : site_window_factor;
  std::vector<Box> windows;
  const auto include_box = [&](const Box& box, bool needs_window) {
    if (!merge_into_window(windows, box, max_window_size * factor) && needs_window &&
        windows.size() < max_window_count) {
      windows.push_back(box);
    }
  };
  const auto make_place_box = [&](PlaceId place) { return Box::from_centre(plane.get_centre(place), 2, 2); };
  for (const PlaceId place : map_model.open_battles) include_box(plane.get_neighbourhood(place), true);
  for (const PlaceId place : find_places_with(map_model, Token::Kind::forces)) {
    include_box(plane.get_neighbourhood(place), true);
  }
  for (const PlaceId place : find_places_with(map_model, Token::Kind::sighted)) {
    // Without fog every force is visible, and few of them are relevant to the viewer.
    include_box(make_place_box(place), map_model.visible_places || windows.size() < 2);
  }
  for (const Arrow& arrow : map_model.arrows) {
    for (const PlaceId place : arrow.path) include_box(make_place_box(place), false);
  }
  for (const PlaceId place : find_places_with(map_model, Token::Kind::remembered)) {
    include_box(make_place_box(place), windows.empty());
  }
  if (windows.empty()) return {plane.get_bounds()};
  for (Box& window : windows) window = clamp_window(window, plane.get_bounds(), min_window_size * factor);
  return windows;
}

Box get_overview_window(const Plane& plane, const MapModel& map_model) {
  constexpr Point max_overview_size{100, 120};
  if (fits_size(plane.get_bounds(), max_overview_size)) return plane.get_bounds();
  std::optional<Box> bounding_box;
  const auto include_place = [&](PlaceId place) {
    const Box box = plane.get_neighbourhood(place);
    bounding_box = bounding_box.value_or(box).merge_box(box);
  };
  for (const auto& token_entry : map_model.tokens) include_place(token_entry.first);
  for (const PlaceId place : map_model.past_battles) include_place(place);
  for (const Arrow& arrow : map_model.arrows) {
    for (const PlaceId place : arrow.path) include_place(place);
  }
  return bounding_box ? clamp_window(*bounding_box, plane.get_bounds(), min_window_size) : plane.get_bounds();
}

}  // namespace fieldpost::map_image
