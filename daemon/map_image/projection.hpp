#pragma once

#include <array>
#include <optional>
#include <vector>

#include "daemon/map_image/bitmap.hpp"
#include "daemon/map_image/geometry.hpp"

namespace fieldpost::map_image {

// A projective transformation of the plane.
class Projection {
 public:
  // Returns the projection that takes each of `sources` to the same index of `targets`. Two pairs
  // give a shift, scale and rotation; three add stretch and shear; four add perspective. Returns
  // nothing if two points coincide or three are collinear.
  static std::optional<Projection> fit_points(std::vector<Point> sources, std::vector<Point> targets);

  Point project(Point source) const;
  // Returns false if `source` is in a mirrored part of the plane, or beyond the horizon.
  bool preserves_orientation(Point source) const;

 private:
  using Vector = std::array<double, 3>;
  using Matrix = std::array<Vector, 3>;  // row by row

  explicit Projection(const Matrix& matrix) : matrix_(matrix) {}

  Matrix matrix_;
};

// Returns a bitmap of `width` by `height` pixels that shows the rectangle from the origin to
// `extent`. `to_source` maps that rectangle to the pixels of `source`, outside which it is white.
Bitmap resample_bitmap(const Bitmap& source, const Projection& to_source, Point extent, int width, int height);

}  // namespace fieldpost::map_image
