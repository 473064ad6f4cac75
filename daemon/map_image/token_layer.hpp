#pragma once

#include <functional>
#include <vector>

#include "daemon/map_image/terrain_layer.hpp"

namespace fieldpost::map_image {

// The pieces of one place: its terrain icon, its marks and its tokens, in one or two rows.
class PieceLayout {
 public:
  // The pieces shrink to fit `place`. If `is_summary`, they are only the first token and the number of others.
  PieceLayout(const DrawContext& context, const TerrainLayer& layer, PlaceId place, bool is_summary);

  bool empty() const { return pieces_.empty(); }
  // Returns false if the tokens are too small to read on a phone, or some are omitted.
  bool is_legible() const { return is_legible_; }
  const Box& get_extent() const { return extent_; }
  void draw_pieces(Canvas& canvas) const;

 private:
  struct Piece {
    double width = 2;  // in radii
    std::function<void(Canvas&, Point, double radius)> draw_piece;
    Point position;
  };

  void add_icons(const DrawContext& context, PlaceId place);
  // Adds the first `shown_count` of `tokens`, and a tag with the number of the rest.
  void add_tokens(const DrawContext& context, const std::vector<Token>& tokens, std::size_t shown_count);
  void fit_pieces(Point centre, double max_width, double max_two_row_radius);
  double get_row_width(std::size_t first, std::size_t last) const;
  void lay_out_row(std::size_t first, std::size_t last, Point centre);

  std::vector<Piece> pieces_;
  double radius_;
  Box extent_;
  bool is_legible_ = true;
};

// Returns the places of `layers` that are drawn as a summary, with their pieces listed in the legend.
std::set<PlaceId> find_crowded_places(const DrawContext& context, const std::vector<TerrainLayer>& layers);

}  // namespace fieldpost::map_image
