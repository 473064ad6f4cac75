#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace fieldpost::map_image {

// A point or vector. `y` increases downwards.
struct Point {
  double x = 0;
  double y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double factor) const { return {x * factor, y * factor}; }
  double dot_product(Point other) const { return x * other.x + y * other.y; }
  double get_length() const { return std::sqrt(dot_product(*this)); }
};

using Outline = std::vector<Point>;

struct Box {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  static Box from_centre(Point centre, double half_width, double half_height) {
    return {centre.x - half_width, centre.y - half_height, centre.x + half_width, centre.y + half_height};
  }
  double get_width() const { return right - left; }
  double get_height() const { return bottom - top; }
  Point get_top_left() const { return {left, top}; }
  Point get_centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
  Outline get_outline() const { return {{left, top}, {right, top}, {right, bottom}, {left, bottom}}; }
  bool contains(Point point) const {
    return point.x >= left && point.x <= right && point.y >= top && point.y <= bottom;
  }
  double get_overlap_area(const Box& other) const {
    return std::max(std::min(right, other.right) - std::max(left, other.left), 0.0) *
           std::max(std::min(bottom, other.bottom) - std::max(top, other.top), 0.0);
  }
  Box add_margin(double margin) const { return {left - margin, top - margin, right + margin, bottom + margin}; }
  Box merge_box(const Box& other) const {
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }
};

// Returns a regular polygon, or a star if `inner_ratio` is less than 1. Its first corner is `rotation` turns clockwise
// from the east.
Outline make_polygon(Point centre, double radius, int corner_count, double rotation = 0, double inner_ratio = 1);
Outline make_disc(Point centre, double radius);
Outline make_rounded_box(const Box& box, double radius);
// Scales the unit-radius `shape` to `radius`, and moves it from the origin to `centre`.
Outline transform_shape(Outline shape, Point centre, double radius);
// Returns the part of the convex `shape` that is nearer to `site` than to `neighbour` by `gap`.
Outline clip_to_bisector(const Outline& shape, Point site, Point neighbour, double gap);

}  // namespace fieldpost::map_image
