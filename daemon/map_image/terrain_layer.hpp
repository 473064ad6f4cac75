#pragma once

#include <map>
#include <vector>

#include "daemon/map_image/panel.hpp"

namespace fieldpost::map_image {

// The places of one panel in screen coordinates, with their terrain, owners and links.
class TerrainLayer {
 public:
  TerrainLayer(const DrawContext& context, const Panel& panel);

  const std::vector<PlaceId>& get_places() const { return places_; }
  Point get_centre(PlaceId place) const { return panel_.project_point(context_.plane.get_centre(place)); }
  // Returns the radius that contains the pieces of one place.
  double get_place_radius() const { return place_radius_; }
  // In a cell, pieces are drawn below its coordinate.
  Point get_pieces_centre(PlaceId place) const;
  double get_max_pieces_width() const;
  // Returns false for a place of `get_places()` that the edge of the panel cuts off.
  bool is_in_panel(PlaceId place) const;
  bool has_territories() const { return has_territories_; }
  bool shows_names() const { return zoom_ >= (map_.is_grid() ? min_zoom_for_names : 5); }
  bool shows_details() const { return zoom_ >= 5; }

  // Returns whether two territories in the panel touch but are not linked.
  bool has_barriers() const { return !barriers_.empty(); }
  bool has_links(bool is_road) const;

  struct LinkSegment {
    Point from;
    Point to;
    int miles = 0;
  };
  const std::vector<LinkSegment>& get_links() const { return links_; }

  void draw_layer(Canvas& canvas) const;

  // In pixels per plane unit.
  static constexpr double min_zoom_for_names = 13;

 private:
  void compute_regions();
  void compute_links();
  Outline make_shape(PlaceId place, double inset) const;
  void draw_background(Canvas& canvas) const;
  void draw_place(Canvas& canvas, PlaceId place) const;
  void draw_cell_sides(Canvas& canvas, PlaceId place) const;

  const DrawContext& context_;
  const MapModel& map_model_;
  const Map& map_;
  Panel panel_;
  double zoom_;
  double place_radius_;
  bool has_territories_;
  std::vector<PlaceId> places_;
  std::map<PlaceId, Outline> regions_;
  std::set<std::pair<PlaceId, PlaceId>> adjacent_pairs_;
  std::vector<Outline> barriers_;
  std::vector<LinkSegment> links_;
};

}  // namespace fieldpost::map_image
