#include "daemon/map_image/geometry.hpp"

#include <numbers>

namespace fieldpost::map_image {
namespace {

Point get_unit_vector(double turns) {
  const double angle = 2 * std::numbers::pi * turns;
  return {std::cos(angle), std::sin(angle)};
}

}  // namespace

Outline make_polygon(Point centre, double radius, int corner_count, double rotation, double inner_ratio) {
  Outline shape;
  for (int corner = 0; corner < corner_count; ++corner) {
    shape.push_back(centre + get_unit_vector(rotation + 1.0 * corner / corner_count) * radius);
    if (inner_ratio < 1) {
      shape.push_back(centre + get_unit_vector(rotation + (corner + 0.5) / corner_count) * (radius * inner_ratio));
    }
  }
  return shape;
}

Outline make_disc(Point centre, double radius) { return make_polygon(centre, radius, radius < 5 ? 14 : 28); }

Outline make_rounded_box(const Box& box, double radius) {
  constexpr int step_count = 4;
  Outline shape;
  double rotation = 0.5;
  for (const Point pivot : box.add_margin(-radius).get_outline()) {
    for (int step = 0; step <= step_count; ++step) {
      shape.push_back(pivot + get_unit_vector(rotation + 0.25 * step / step_count) * radius);
    }
    rotation += 0.25;
  }
  return shape;
}

Outline transform_shape(Outline shape, Point centre, double radius) {
  for (Point& point : shape) point = centre + point * radius;
  return shape;
}

Outline clip_to_bisector(const Outline& shape, Point site, Point neighbour, double gap) {
  const Point direction = neighbour - site;
  const double distance = direction.get_length();
  if (distance <= gap) return shape;
  const auto get_signed_distance = [&](Point point) {
    return (point - site).dot_product(direction) / distance - (distance - gap) / 2;
  };
  Outline clipped_shape;
  for (std::size_t index = 0; index < shape.size(); ++index) {
    const Point from = shape[index];
    const Point to = shape[(index + 1) % shape.size()];
    if (get_signed_distance(from) <= 0) clipped_shape.push_back(from);
    if ((get_signed_distance(from) <= 0) != (get_signed_distance(to) <= 0)) {
      clipped_shape.push_back(
          from + (to - from) * (get_signed_distance(from) / (get_signed_distance(from) - get_signed_distance(to))));
    }
  }
  return clipped_shape;
}

}  // namespace fieldpost::map_image
