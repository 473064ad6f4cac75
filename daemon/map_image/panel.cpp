#include "daemon/map_image/panel.hpp"

#include "base/column_name.hpp"
#include "daemon/map_image/initials.hpp"
#include "daemon/map_image/player_style.hpp"
#include "daemon/map_image/symbols.hpp"
#include "daemon/map_image/terrain_layer.hpp"
#include "daemon/map_image/token_layer.hpp"

namespace fieldpost::map_image {
namespace {

// Draws the pieces and labels over the terrain layer.
class PanelPainter {
 public:
  PanelPainter(Canvas& canvas, const DrawContext& context, const Panel& panel, const TerrainLayer& layer)
      : canvas_(canvas),
        context_(context),
        map_model_(context.map_model),
        map_(map_model_.get_map()),
        panel_(panel),
        layer_(layer),
        zoom_(panel.get_zoom()),
        place_radius_(layer.get_place_radius()),
        places_(layer.get_places()) {}

  void paint_panel(const std::set<PlaceId>& crowded_places) {
    if (map_.is_grid()) draw_rulers();
    canvas_.set_clip(panel_.viewport);
    layer_.draw_layer(canvas_);
    lay_out_pieces(crowded_places);
    for (const PlaceId place : map_model_.open_battles) {
      draw_open_battle(canvas_, get_centre(place), place_radius_ * 1.18);
    }
    draw_arrows();
    if (layer_.shows_names()) draw_names();
    for (const auto& entry : pieces_) entry.second.draw_pieces(canvas_);
    draw_cell_names();
    for (const PlaceId place : map_model_.past_battles) {
      if (map_model_.open_battles.contains(place)) continue;
      draw_past_battle(canvas_, get_battle_position(place), std::clamp(place_radius_ * 0.32, 5.5, 8.0));
    }
    canvas_.reset_clip();
  }

 private:
  Point get_centre(PlaceId place) const { return layer_.get_centre(place); }

  Box get_occupied_box(PlaceId place) const {
    const double min_radius = layer_.has_territories() ? 0 : place_radius_ * 0.7;
    const Box place_box = Box::from_centre(get_centre(place), min_radius, min_radius);
    const auto found = pieces_.find(place);
    return found == pieces_.end() ? place_box : place_box.merge_box(found->second.get_extent());
  }

  Point get_battle_position(PlaceId place) const {
    if (map_.is_grid()) return get_centre(place) + Point{0.74, -0.42} * place_radius_;
    const Box occupied_box = get_occupied_box(place);
    return {occupied_box.right + 3, occupied_box.top - 3};
  }

  void lay_out_pieces(const std::set<PlaceId>& crowded_places) {
    for (const PlaceId place : places_) {
      if (!layer_.shows_details() && !map_model_.tokens.contains(place)) continue;
      PieceLayout pieces(context_, layer_, place, crowded_places.contains(place));
      if (!pieces.empty()) pieces_.emplace(place, std::move(pieces));
    }
  }

  void draw_rulers() {
    const TextStyle style{9.5, true};
    std::set<int> columns;
    std::set<int> rows;
    const int label_interval = static_cast<int>(std::ceil(TerrainLayer::min_zoom_for_names / zoom_));
    for (const PlaceId place : places_) {
      const Point position = get_centre(place);
      if (!panel_.viewport.add_margin(-4).contains(position)) continue;
      const auto [column, row] = map_.get_cell(place);
      // Labels line up with the cells that are not shifted.
      const CellShape shape = map_.layout.shape;
      const bool is_shifted_right = shape == CellShape::pointy_hex && map_.layout.is_shifted(row);
      const bool is_shifted_down = shape == CellShape::flat_hex && map_.layout.is_shifted(column);
      if (!is_shifted_right && column % label_interval == 0 && columns.insert(column).second) {
        canvas_.draw_text(format_column_name(column), {position.x, panel_.viewport.top - 8}, style, muted_text_colour);
      }
      if (!is_shifted_down && row % label_interval == 0 && rows.insert(row).second) {
        canvas_.draw_text(std::to_string(row + 1), {panel_.viewport.left - 12, position.y}, style, muted_text_colour);
      }
    }
  }

  // Shifts the vertical segments of `path` to the right, so that an arrow does not cover the name of a hex.
  void offset_vertical_segments(Outline& path) const {
    const Outline original_path = path;
    for (std::size_t segment_index = 1; segment_index < path.size(); ++segment_index) {
      if (std::abs(original_path[segment_index].x - original_path[segment_index - 1].x) > 1) continue;
      path[segment_index].x = path[segment_index - 1].x = original_path[segment_index].x + place_radius_ * 0.42;
    }
  }

  void draw_arrows() {
    std::set<std::tuple<PlayerId, bool, std::vector<PlaceId>>> drawn_arrows;
    for (const Arrow& arrow : map_model_.arrows) {
      if (!drawn_arrows.emplace(arrow.owner, arrow.is_ordered, arrow.path).second) continue;
      Outline path;
      for (const PlaceId place : arrow.path) path.push_back(layer_.get_pieces_centre(place));
      if (map_.is_grid()) offset_vertical_segments(path);
      const Point last_segment = path.back() - path[path.size() - 2];
      const double end_gap = place_radius_ * (map_.is_grid() && !pieces_.contains(arrow.path.back()) ? 0.1 : 0.5);
      path.back() = path.back() - last_segment * (end_gap / std::max(last_segment.get_length(), end_gap * 2));
      draw_arrow(canvas_, std::move(path), get_player_style(map_model_, arrow.owner).colour, arrow.is_ordered,
                 std::clamp(place_radius_ * 0.11, 1.6, 2.6));
    }
  }

  void draw_label(const std::string& text, Point position, const TextStyle& style, Colour colour) {
    if (context_.backdrop != nullptr) canvas_.draw_halo(text, position, style, {white.make_translucent(0.8), 1.9});
    canvas_.draw_text(text, position, style, colour);
  }

  // Draws the owner's initials, so that colour is not the only indicator.
  void draw_owner(PlaceId place, Point position) {
    const PlayerId owner = map_model_.get_owner(place);
    if (owner == no_player) return;
    draw_label(get_initials(map_model_, owner), position, {6.5, true},
               get_player_style(map_model_, owner).colour.blend_colour(text_colour, 0.45));
  }

  void draw_coordinate(PlaceId place) {
    const std::string name = map_.get_coordinate(place);
    const bool has_tokens = map_model_.tokens.contains(place);
    const double size = std::min({zoom_ * 0.46, zoom_ * 1.72 / name.size(), 11.0});
    const bool is_named = map_.cell_names.contains(place);
    const Colour colour = has_tokens || context_.backdrop != nullptr ? text_colour : muted_text_colour;
    const Point position = get_centre(place) - Point{0, zoom_ * 0.55};

    draw_label(name, position, {size, has_tokens || is_named}, is_named ? cell_name_colour : colour);
    if (!has_tokens) draw_owner(place, get_centre(place) + Point{-0.68, -0.2} * zoom_);
  }

  // Reserves a box of `size` at the first of `candidates` that overlaps `occupied_boxes_` least.
  Box allocate_label_box(const std::vector<Point>& candidates, Point size) {
    Box best_box;
    double min_overlap = -1;
    const Box bounds = panel_.viewport.add_margin(-1);
    for (Point position : candidates) {
      position.x = std::max(std::min(position.x, bounds.right - size.x / 2), bounds.left + size.x / 2);
      position.y = std::max(std::min(position.y, bounds.bottom - size.y / 2), bounds.top + size.y / 2);
      const Box box = Box::from_centre(position, size.x / 2, size.y / 2);
      double overlap_area = 0;
      for (const Box& occupied_box : occupied_boxes_) overlap_area += box.get_overlap_area(occupied_box);
      if (min_overlap < 0 || overlap_area < min_overlap - 4)
        std::tie(best_box, min_overlap) = std::pair(box, overlap_area);
      if (min_overlap == 0) break;
    }
    return occupied_boxes_.emplace_back(best_box);
  }

  // Writes `name` in its cell, below any tokens. If it would cover a token, a mark or another name, only the legend has
  // it.
  void draw_cell_name(PlaceId place, const std::string& name) {
    const bool is_occupied = map_model_.tokens.contains(place) || map_model_.marks.contains(place);
    const TextStyle style{std::clamp(zoom_ * 0.42, 7.0, 9.5), true, is_occupied ? 120 : std::max(zoom_ * 2.6, 46.0)};
    const Point size = measure_text(name, style);
    const Point centre = get_centre(place);
    const double top =
        is_occupied ? pieces_.at(place).get_extent().bottom : centre.y + std::max(zoom_ * 0.8 - size.y, -zoom_ * 0.32);
    const Box box = Box::from_centre({centre.x, top + size.y / 2}, size.x / 2, size.y / 2);
    const Box bounds = panel_.viewport.add_margin(1);
    const auto is_covered = [&](const Box& occupied_box) { return box.get_overlap_area(occupied_box) > 2; };
    if (!bounds.contains(box.get_top_left()) || !bounds.contains({box.right, box.bottom}) ||
        std::ranges::any_of(occupied_boxes_, is_covered))
      return;
    occupied_boxes_.push_back(box);
    canvas_.draw_halo(name, box.get_centre(), style, {white, 2.4});
    canvas_.draw_text(name, box.get_centre(), style, cell_name_colour);
  }

  void draw_cell_names() {
    if (map_.cell_names.empty() || !layer_.shows_names()) return;
    for (const auto& [place, pieces] : pieces_) {
      if (!map_model_.tokens.contains(place) && !map_model_.marks.contains(place)) continue;
      const Point coordinate = get_centre(place) - Point{0, zoom_ * 0.55};
      occupied_boxes_.push_back(pieces.get_extent().merge_box(Box::from_centre(coordinate, zoom_ * 0.3, zoom_ * 0.2)));
    }
    for (const PlaceId place : places_) {
      const auto name = map_.cell_names.find(place);
      if (name != map_.cell_names.end() && layer_.is_in_panel(place)) draw_cell_name(place, name->second);
    }
  }

  void draw_site_name(PlaceId place) {
    const double spacing = Plane::site_spacing * zoom_;
    const TextStyle style{std::clamp(spacing / 5.6, 8.0, 10.0), spacing > 66, std::clamp(spacing * 1.1, 54.0, 120.0)};
    const std::string name = map_.get_name(place);
    const Point size = measure_text(name, style) + Point{3, 0};
    const Box place_box = get_occupied_box(place);
    const double x = get_centre(place).x;
    const double below_y = place_box.get_height() == 0 ? place_box.top : place_box.bottom + size.y / 2 + 1;
    const double above_y = place_box.top - size.y / 2 - 1;
    std::vector<Point> candidates;
    for (const double shift : {0.0, -size.x / 5, size.x / 5}) {
      candidates.insert(candidates.end(), {{x + shift, below_y}, {x + shift, above_y}});
    }
    if (place_box.get_height() == 0) candidates.push_back({x, below_y + size.y * 0.7});
    if (!layer_.has_territories()) {
      candidates.push_back({place_box.right + size.x / 2 + 1, get_centre(place).y});
      candidates.push_back({place_box.left - size.x / 2 - 1, get_centre(place).y});
    }
    const Box box = allocate_label_box(candidates, size);
    canvas_.fill_shape(make_rounded_box(box, 3),
                       background_colour.make_translucent(layer_.has_territories() ? 0.62 : 0.88));
    canvas_.draw_text(name, box.get_centre(), style, text_colour);
    if (map_model_.get_owner(place) == no_player) return;
    const Box combined_box = place_box.merge_box(box);
    draw_owner(place,
               allocate_label_box({{x, combined_box.top - 4}, {x, combined_box.bottom + 4}}, {6, 6}).get_centre());
  }

  void draw_miles(const TerrainLayer::LinkSegment& segment) {
    const TextStyle style{9, true};
    const std::string miles = std::to_string(segment.miles);
    std::vector<Point> candidates;
    for (const double fraction : {0.5, 0.6, 0.4, 0.68, 0.32}) {
      candidates.push_back(segment.from + (segment.to - segment.from) * fraction);
    }
    if (!panel_.viewport.contains(candidates.front())) return;
    const Box box = allocate_label_box(candidates, measure_text(miles, style) + Point{4, 0});
    draw_tag(canvas_, miles, box.get_centre(), style, white, road_colour);
  }

  void draw_names() {
    std::vector<PlaceId> visible_places = places_;
    std::erase_if(visible_places, [&](PlaceId place) { return !layer_.is_in_panel(place); });
    if (map_.is_grid()) {
      for (const PlaceId place : visible_places) draw_coordinate(place);
      return;
    }
    for (const PlaceId place : visible_places) occupied_boxes_.push_back(get_occupied_box(place));
    for (const TerrainLayer::LinkSegment& segment : layer_.get_links()) {
      if (segment.miles > 0) draw_miles(segment);
    }
    for (const PlaceId place : visible_places) draw_site_name(place);
  }

  Canvas& canvas_;
  const DrawContext& context_;
  const MapModel& map_model_;
  const Map& map_;
  const Panel& panel_;
  const TerrainLayer& layer_;
  double zoom_;
  double place_radius_;
  const std::vector<PlaceId>& places_;
  std::map<PlaceId, PieceLayout> pieces_;
  std::vector<Box> occupied_boxes_;  // by pieces and labels
};

}  // namespace

void draw_panel(Canvas& canvas, const DrawContext& context, const Panel& panel, const TerrainLayer& layer,
                const std::set<PlaceId>& crowded_places) {
  PanelPainter(canvas, context, panel, layer).paint_panel(crowded_places);
}

void draw_locator(Canvas& canvas, const DrawContext& context, const Panel& locator, const std::vector<Panel>& panels) {
  const MapModel& map_model = context.map_model;
  const auto get_centre = [&](PlaceId place) { return locator.project_point(context.plane.get_centre(place)); };
  canvas.fill_shape(locator.viewport.get_outline(),
                    context.terrain_styles.get_colour(map_model.get_map().default_terrain, true));
  for (const Panel& panel : panels) {
    const Outline frame = locator.project_box(panel.window).add_margin(1).get_outline();
    canvas.fill_shape(frame, background_colour);
    canvas.stroke_shape(frame, {text_colour, 1});
  }
  for (const auto& ownership : map_model.public_state->owners) {
    if (map_model.get_owner(ownership.first) == no_player) continue;
    const double radius = locator.get_zoom() * (map_model.get_map().is_grid() ? 1 : Plane::site_spacing / 2);
    canvas.fill_shape(make_disc(get_centre(ownership.first), radius),
                      get_player_style(map_model, ownership.second).get_tint());
  }
  for (const auto& [place, tokens] : map_model.tokens) {
    const Colour colour = get_player_style(map_model, tokens.front().owner).colour;
    canvas.fill_shape(make_disc(get_centre(place), 1.8), colour.make_translucent(tokens.front().has_date() ? 0.45 : 1));
  }
  for (std::size_t index = 0; panels.size() > 1 && index < panels.size(); ++index) {
    const Box frame = locator.project_box(panels[index].window);
    const bool fits_on_right = frame.right + 14 < locator.viewport.right;
    const Point label_position{fits_on_right ? frame.right + 7 : frame.left - 7, frame.get_centre().y};
    canvas.draw_text(std::to_string(index + 1),
                     frame.get_width() > 30 ? frame.get_top_left() + Point{6, 7} : label_position, {10, true},
                     text_colour);
  }
}

}  // namespace fieldpost::map_image
