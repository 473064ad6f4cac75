#include "daemon/map_image/terrain_layer.hpp"

#include "daemon/map_image/player_style.hpp"
#include "daemon/map_image/symbols.hpp"

namespace fieldpost::map_image {
namespace {

constexpr Colour grid_colour{0xD3C9A6};
constexpr Colour coast_colour{0x3F7CA8};
constexpr Colour backdrop_fog_colour{0x4A5670, 0.42};

bool has_roads(const Map& map) {
  return std::ranges::any_of(map.sites, [](const Site& site) {
    return std::ranges::any_of(site.links, [](const Link& link) { return link.miles > 0; });
  });
}

}  // namespace

TerrainLayer::TerrainLayer(const DrawContext& context, const Panel& panel)
    : context_(context),
      map_model_(context.map_model),
      map_(map_model_.get_map()),
      panel_(panel),
      zoom_(panel.get_zoom()),
      place_radius_(map_.is_grid() ? std::max(zoom_, 9.0) : std::clamp(zoom_ * 1.5, 15.0, 23.0)),
      has_territories_(!map_.is_grid() && context.backdrop == nullptr && !has_roads(map_)),
      places_(context.plane.find_places_in(panel.window.add_margin(map_.is_grid() ? 1 : 6))) {
  if (has_territories_) compute_regions();
  if (!map_.is_grid()) compute_links();
}

// A territory's outline is estimated from its neighbours' positions, but its links are authoritative. A barrier or a
// dotted line marks where the two differ.
void TerrainLayer::compute_regions() {
  constexpr double min_border_length = 7;
  for (const PlaceId place : places_) {
    const Region region = context_.plane.compute_region(place);
    Outline& outline = regions_[place];
    for (const Point corner : region.outline) outline.push_back(panel_.project_point(corner));
    for (const auto& [neighbour, endpoints] : region.shared_edges) {
      if (neighbour < place && std::ranges::binary_search(places_, neighbour)) continue;
      const Outline edge{panel_.project_point(endpoints.first), panel_.project_point(endpoints.second)};
      const double length = (edge[1] - edge[0]).get_length();
      if (find_by(map_.sites[to_index(place)].links, &Link::to, neighbour) == nullptr) {
        if (length > 1.5) barriers_.push_back(edge);
      } else if (length >= min_border_length) {
        adjacent_pairs_.insert({{place, neighbour}, {neighbour, place}});
      }
    }
  }
}

void TerrainLayer::compute_links() {
  for (const PlaceId place : places_) {
    for (const Link& link : map_.sites[to_index(place)].links) {
      const bool is_duplicate = link.to < place && std::ranges::binary_search(places_, link.to);
      if (is_duplicate || adjacent_pairs_.contains({place, link.to})) continue;
      links_.push_back({get_centre(place), get_centre(link.to), link.miles});
    }
  }
}

Point TerrainLayer::get_pieces_centre(PlaceId place) const {
  return get_centre(place) + Point{0, map_.is_grid() && shows_names() ? place_radius_ * 0.2 : 0};
}

double TerrainLayer::get_max_pieces_width() const {
  return map_.is_grid() ? place_radius_ * 1.62 : std::max(Plane::site_spacing * zoom_ * 0.9, 38.0);
}

bool TerrainLayer::is_in_panel(PlaceId place) const {
  return panel_.viewport.add_margin(-place_radius_ / 2).contains(get_centre(place));
}

bool TerrainLayer::has_links(bool is_road) const {
  return std::ranges::any_of(links_, [&](const LinkSegment& segment) { return (segment.miles > 0) == is_road; });
}

Outline TerrainLayer::make_shape(PlaceId place, double inset) const {
  const Point position = get_centre(place);
  if (map_.is_grid()) return make_cell_outline(map_, position, zoom_ - inset);
  if (!has_territories_) return make_disc(position, place_radius_ * 0.75 - inset);
  Outline region = regions_.at(place);
  for (Point& corner : region) {
    corner = corner + (position - corner) * (inset / std::max((position - corner).get_length(), 2 * inset + 1));
  }
  return region;
}

void TerrainLayer::draw_background(Canvas& canvas) const {
  if (context_.backdrop != nullptr) {
    canvas.draw_bitmap(*context_.backdrop, panel_.project_box(context_.plane.get_backdrop_bounds()));
    // Slightly lightened, so that dark art in sight is still lighter than fog.
    canvas.fill_shape(panel_.viewport.get_outline(), background_colour.make_translucent(0.16));
  } else if (!map_.is_grid() && !has_territories_) {
    canvas.fill_shape(make_rounded_box(panel_.viewport, 6), {0xECE8DA});
  } else if (map_.is_grid() && !shows_details()) {
    canvas.fill_shape(panel_.viewport.get_outline(), context_.terrain_styles.get_colour(map_.default_terrain, false));
  }
}

void TerrainLayer::draw_place(Canvas& canvas, PlaceId place) const {
  const std::string& terrain = map_.get_terrain(place);
  const PlayerId owner = map_model_.get_owner(place);
  const bool is_fogged = map_model_.is_fogged(place);
  if (map_.is_grid() && !shows_details() && terrain == map_.default_terrain && owner == no_player) return;
  Colour colour = context_.terrain_styles.get_colour(terrain, is_fogged);
  if (owner != no_player)
    colour = get_player_style(map_model_, owner).get_tint().blend_colour(fog_colour, is_fogged ? 0.25 : 0);
  if (map_.is_grid() && context_.backdrop != nullptr) {
    if (is_fogged) canvas.fill_shape(make_shape(place, 0), backdrop_fog_colour);
    if (owner != no_player)
      canvas.fill_shape(make_shape(place, 0), get_player_style(map_model_, owner).colour.make_translucent(0.25));
    return canvas.stroke_shape(make_shape(place, 0), {text_colour.make_translucent(0.35), 0.6});
  }
  if (map_.is_grid()) {
    if (shows_names() && !is_fogged) canvas.fill_shape(make_shape(place, -0.6), grid_colour);
    return canvas.fill_shape(make_shape(place, 0.6), colour);
  }
  const Outline outline = make_shape(place, 0);
  canvas.fill_shape(outline, colour);
  canvas.stroke_shape(
      outline, has_territories_ ? Pen{grid_colour.blend_colour(text_colour, 0.3), 0.8} : Pen{muted_text_colour, 1});
}

// Draws the coast, the frontiers and the edge of the visible area.
void TerrainLayer::draw_cell_sides(Canvas& canvas, PlaceId place) const {
  const PlayerId owner = map_model_.get_owner(place);
  const bool is_water = context_.backdrop == nullptr && context_.terrain_styles.is_water(map_.get_terrain(place));
  const bool is_visible = map_model_.visible_places && !map_model_.is_fogged(place);
  if (owner == no_player && !is_water && !is_visible) return;
  // The length of a side, over the distance between the two centres.
  const double side_ratio = map_.layout.shape == CellShape::square ? 1 : 1 / cell_pitch;
  for (const PlaceId neighbour : map_.get_neighbours(place)) {
    const bool is_diagonal = (get_centre(neighbour) - get_centre(place)).get_length() > 1.2 * cell_pitch * zoom_;
    if (is_diagonal) continue;
    const auto draw_side = [&](double inset, const Pen& pen) {
      const Point half_offset = (get_centre(neighbour) - get_centre(place)) * (0.5 * (1 - inset / zoom_));
      const Point tangent = Point{-half_offset.y, half_offset.x} * side_ratio;
      const Point midpoint = get_centre(place) + half_offset;
      canvas.draw_line({midpoint - tangent, midpoint + tangent}, pen);
    };
    if (is_water && !context_.terrain_styles.is_water(map_.get_terrain(neighbour))) draw_side(0.6, {coast_colour, 1.3});
    if (owner != no_player && map_model_.get_owner(neighbour) != owner)
      draw_side(1, {get_player_style(map_model_, owner).colour, 1.4});
    if (!is_visible || !map_model_.is_fogged(neighbour)) continue;
    if (context_.backdrop != nullptr) draw_side(0.8, {white, 2});
    draw_side(0, {fog_colour.blend_colour(text_colour, 0.3), context_.backdrop != nullptr ? 1 : 1.5});
  }
}

void TerrainLayer::draw_layer(Canvas& canvas) const {
  const auto draw_links = [&] {
    for (const auto& [from, to, miles] : links_) {
      const Point end_offset =
          (to - from) * std::min(place_radius_ * 0.5 / std::max((to - from).get_length(), 1.0), 0.5);
      draw_link(canvas, from + end_offset, to - end_offset, miles > 0);
    }
  };
  draw_background(canvas);
  if (!has_territories_) draw_links();
  for (const PlaceId place : places_) draw_place(canvas, place);
  for (const Outline& barrier : barriers_) draw_barrier(canvas, barrier);
  if (has_territories_) draw_links();
  for (const PlaceId place : places_) {
    if (map_.is_grid()) draw_cell_sides(canvas, place);
    if (const auto holder = map_model_.holders.find(place); holder != map_model_.holders.end()) {
      if (context_.backdrop != nullptr) canvas.stroke_shape(make_shape(place, 1.4), {white, 3});
      draw_holding(canvas, make_shape(place, 1.4), get_player_style(map_model_, holder->second).colour);
    }
  }
}

}  // namespace fieldpost::map_image
