#pragma once

#include <vector>

#include "daemon/map_image/geometry.hpp"
#include "daemon/map_image/map_model.hpp"
#include "daemon/map_image/png_codec.hpp"

namespace fieldpost::map_image {

// The Voronoi cell of a site: the area that is nearer to it than to any other site.
struct Region {
  Outline outline;
  std::map<PlaceId, std::pair<Point, Point>> shared_edges;  // by the adjacent site
};

// The coordinates of a map's places. The unit is a hex's radius; sites are scaled to match.
class Plane {
 public:
  // The distance between neighbouring sites, which leaves space for their names.
  static constexpr double site_spacing = 4.4;

  // `backdrop` may be null. If `for_phone`, a wide map of sites is stretched vertically to separate their names.
  Plane(const Map& map, const Bitmap* backdrop, bool for_phone);

  Point get_centre(PlaceId place) const;
  const Box& get_bounds() const { return bounds_; }
  const Box& get_backdrop_bounds() const { return backdrop_bounds_; }
  bool fits_phone_screen() const;
  Region compute_region(PlaceId site) const;
  // Returns a box around `place` and its neighbours.
  Box get_neighbourhood(PlaceId place) const;
  std::vector<PlaceId> find_places_in(const Box& box) const;

 private:
  const Map& map_;
  double site_scale_ = 1;
  double vertical_scale_ = 1;
  Box bounds_;
  Box backdrop_bounds_;
};

// A window of the plane, and the viewport in which it is drawn.
struct Panel {
  Box window;
  Box viewport;

  double get_zoom() const { return viewport.get_width() / window.get_width(); }
  Point project_point(Point point) const {
    return viewport.get_top_left() + (point - window.get_top_left()) * get_zoom();
  }
  Box project_box(const Box& box) const;
};

// Returns the windows of `plane` that a phone can show legibly: all of it, or else a few around the parts of
// `map_model` that are most relevant to the viewer.
std::vector<Box> choose_phone_windows(const Plane& plane, const MapModel& map_model);

// Returns one window of `plane` that contains everything in `map_model`.
Box get_overview_window(const Plane& plane, const MapModel& map_model);

}  // namespace fieldpost::map_image
