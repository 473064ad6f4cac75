#include "daemon/map_image/token_layer.hpp"

#include "daemon/map_image/icons.hpp"
#include "daemon/map_image/symbols.hpp"

namespace fieldpost::map_image {
namespace {

constexpr double min_legible_radius = 6.5;

// Draws `token` and its date within the space of one token, so that the date does not cover the next hex's name.
void draw_dated_token(Canvas& canvas, const DrawContext& context, const Token& token, Point position, double radius) {
  draw_token(canvas, context.map_model, token, position - Point{0.3, 0.13} * radius, radius * 0.88);
  draw_tag(canvas, context.templates.render_message({"picture-date"_msg, {{"turn", token.turn}}}),
           position + Point{0.75, 0.75} * radius, {std::clamp(radius * 0.77, 7.0, 8.5), true}, white,
           muted_text_colour);
}

}  // namespace

PieceLayout::PieceLayout(const DrawContext& context, const TerrainLayer& layer, PlaceId place, bool is_summary)
    : radius_(std::min(layer.get_place_radius() * 0.47, 12.0)),
      extent_(Box::from_centre(layer.get_pieces_centre(place), 0, 0)) {
  constexpr std::size_t max_token_count = 4;
  const double full_radius = radius_;
  const auto tokens = context.map_model.tokens.find(place);
  const std::size_t token_count = tokens == context.map_model.tokens.end() ? 0 : tokens->second.size();
  if (!is_summary) add_icons(context, place);
  if (token_count > 0)
    add_tokens(context, tokens->second,
               is_summary                      ? 1
               : token_count > max_token_count ? max_token_count - 1
                                               : token_count);
  if (empty()) return;
  // A cell has less space for a second row than a site has.
  fit_pieces(extent_.get_centre(), layer.get_max_pieces_width(),
             radius_ * (context.map_model.get_map().is_grid() ? 0.66 : 0.88));
  is_legible_ = token_count == 0 ||
                (token_count <= max_token_count && radius_ >= std::min(min_legible_radius, full_radius * 0.95));
}

void PieceLayout::add_icons(const DrawContext& context, PlaceId place) {
  const MapModel& map_model = context.map_model;
  const auto marks = map_model.marks.find(place);
  const auto tokens = map_model.tokens.find(place);
  const std::string& terrain = map_model.get_map().get_terrain(place);
  const bool has_terrain_mark =
      marks != map_model.marks.end() && find_by(marks->second, &MapMarker::symbol, get_last_word(terrain)) != nullptr;
  if (terrain != map_model.get_map().default_terrain && !has_terrain_mark) {
    const double scale = marks == map_model.marks.end() && tokens == map_model.tokens.end() ? 0.85 : 0.55;
    pieces_.push_back({2.3 * scale, [&, scale](Canvas& canvas, Point position, double piece_radius) {
                         if (context.backdrop != nullptr)
                           canvas.fill_shape(make_disc(position, piece_radius * scale * 1.15),
                                             context.terrain_styles.get_colour(terrain, false).make_translucent(0.85));
                         context.terrain_styles.draw_icon(canvas, terrain, position, piece_radius * scale);
                       }});
  }
  if (marks != map_model.marks.end()) {
    for (const MapMarker& mark : marks->second) {
      pieces_.push_back({get_mark_width(mark) * 0.92, [&](Canvas& canvas, Point position, double piece_radius) {
                           draw_mark(canvas, map_model, mark, position, piece_radius * 0.9);
                         }});
    }
  }
}

void PieceLayout::fit_pieces(Point centre, double max_width, double max_two_row_radius) {
  const std::size_t piece_count = pieces_.size();
  radius_ = std::min(radius_, max_width / get_row_width(0, piece_count));
  const auto get_max_row_width = [&](std::size_t split_index) {
    return std::max(get_row_width(0, split_index), get_row_width(split_index, piece_count));
  };
  std::size_t best_split_index = piece_count;
  for (std::size_t index = 1; index < piece_count; ++index) {
    if (get_max_row_width(index) < get_max_row_width(best_split_index)) best_split_index = index;
  }
  const double two_row_radius = std::min(max_two_row_radius, max_width / get_max_row_width(best_split_index));
  if (two_row_radius <= radius_) {
    lay_out_row(0, piece_count, centre);
    return;
  }
  radius_ = two_row_radius;
  lay_out_row(0, best_split_index, centre - Point{0, radius_ * 0.9});
  lay_out_row(best_split_index, piece_count, centre + Point{0, radius_ * 1.1});
}

void PieceLayout::add_tokens(const DrawContext& context, const std::vector<Token>& tokens, std::size_t shown_count) {
  for (std::size_t index = 0; index < shown_count; ++index) {
    const Token& token = tokens[index];
    pieces_.push_back({2.2, [&](Canvas& canvas, Point position, double piece_radius) {
                         if (token.has_date()) return draw_dated_token(canvas, context, token, position, piece_radius);
                         draw_token(canvas, context.map_model, token, position, piece_radius);
                       }});
  }
  if (shown_count == tokens.size()) return;
  pieces_.push_back({1.5, [hidden_count = tokens.size() - shown_count](Canvas& canvas, Point position, double) {
                       draw_tag(canvas, "+" + std::to_string(hidden_count), position, {8, true}, text_colour, white);
                     }});
}

double PieceLayout::get_row_width(std::size_t first, std::size_t last) const {
  double row_width = 0;
  for (std::size_t index = first; index < last; ++index) row_width += pieces_[index].width;
  return row_width;
}

void PieceLayout::lay_out_row(std::size_t first, std::size_t last, Point centre) {
  const double half_width = get_row_width(first, last) * radius_ / 2;
  extent_ = extent_.merge_box(Box::from_centre(centre, half_width, radius_));
  for (std::size_t index = first; index < last; ++index) {
    const double offset = (get_row_width(first, index) + pieces_[index].width / 2) * radius_;
    pieces_[index].position = centre + Point{offset - half_width, 0};
  }
}

void PieceLayout::draw_pieces(Canvas& canvas) const {
  for (const Piece& piece : pieces_) piece.draw_piece(canvas, piece.position, radius_);
}

std::set<PlaceId> find_crowded_places(const DrawContext& context, const std::vector<TerrainLayer>& layers) {
  // Bounds the height of the legend. Places with the viewer's forces come first.
  constexpr std::size_t max_crowded_count = 16;
  std::vector<PlaceId> places;
  for (const TerrainLayer& layer : layers) {
    if (!layer.shows_names()) continue;
    for (const PlaceId place : layer.get_places()) {
      if (context.map_model.tokens.contains(place) && layer.is_in_panel(place) &&
          !PieceLayout(context, layer, place, false).is_legible())
        places.push_back(place);
    }
  }
  std::ranges::stable_partition(places, [&](PlaceId place) {
    return context.map_model.tokens.at(place).front().owner == context.map_model.viewer;
  });
  places.resize(std::min(places.size(), max_crowded_count));
  return {places.begin(), places.end()};
}

}  // namespace fieldpost::map_image
