#include "daemon/map_image/projection.hpp"

#include <cstdint>

namespace fieldpost::map_image {
namespace {

using Vector3 = std::array<double, 3>;

Vector3 to_homogeneous(Point point) { return {point.x, point.y, 1}; }

double get_dot_product(const Vector3& a, const Vector3& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

Vector3 get_cross_product(const Vector3& a, const Vector3& b) {
  return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

// Extends two points to a square, or three to a parallelogram.
void complete_quadrilateral(std::vector<Point>& points) {
  if (points.size() == 2) {
    const Point side = points[1] - points[0];
    points.push_back(points[0] + Point{-side.y, side.x});
  }
  if (points.size() == 3) points.push_back(points[1] + points[2] - points[0]);
}

// Returns the line through the two of the first three `points` that are not at `index`.
Vector3 get_opposite_line(const std::vector<Point>& points, std::size_t index) {
  return get_cross_product(to_homogeneous(points[(index + 1) % 3]), to_homogeneous(points[(index + 2) % 3]));
}

bool has_collinear_points(const std::vector<Point>& points) {
  for (std::size_t index = 0; index < points.size(); ++index) {
    const Point first = points[(index + 1) % points.size()] - points[index];
    const Point second = points[(index + 2) % points.size()] - points[index];
    if (std::abs(first.x * second.y - first.y * second.x) < 1e-6) return true;
  }
  return false;
}

// Averages blocks of `factor` by `factor` pixels, so that later sampling does not alias.
Bitmap shrink_bitmap(const Bitmap& source, int factor) {
  Bitmap result = allocate_bitmap((source.width + factor - 1) / factor, (source.height + factor - 1) / factor);
  std::size_t index = 0;
  for (int top = 0; top < source.height; top += factor) {
    for (int left = 0; left < source.width; left += factor) {
      std::uint64_t red = 0;
      std::uint64_t green = 0;
      std::uint64_t blue = 0;
      std::uint64_t count = 0;
      for (int y = top; y < std::min(top + factor, source.height); ++y) {
        for (int x = left; x < std::min(left + factor, source.width); ++x, ++count) {
          const std::uint32_t pixel = source.pixels[std::size_t{1} * y * source.width + x];
          red += pixel >> 16U & 0xFFU;
          green += pixel >> 8U & 0xFFU;
          blue += pixel & 0xFFU;
        }
      }
      result.pixels[index++] = static_cast<std::uint32_t>((red / count) << 16U | (green / count) << 8U | blue / count);
    }
  }
  return result;
}

// Interpolates between the four pixels whose centres are nearest to `point`.
std::uint32_t sample_bitmap(const Bitmap& bitmap, Point point) {
  const double x = std::clamp(point.x - 0.5, 0.0, bitmap.width - 1.0);
  const double y = std::clamp(point.y - 0.5, 0.0, bitmap.height - 1.0);
  const int left = static_cast<int>(x);
  const int top = static_cast<int>(y);
  const auto get_pixel = [&](int column, int row) {
    return bitmap
        .pixels[std::size_t{1} * std::min(row, bitmap.height - 1) * bitmap.width + std::min(column, bitmap.width - 1)];
  };
  const auto blend = [](std::uint32_t first, std::uint32_t second, double share) {
    const auto weight = static_cast<std::uint32_t>(share * 256);
    const auto blend_channels = [&](std::uint32_t mask) {
      return ((first & mask) * (256 - weight) + (second & mask) * weight) >> 8U & mask;
    };
    return blend_channels(0xFF00FFU) | blend_channels(0x00FF00U);
  };
  return blend(blend(get_pixel(left, top), get_pixel(left + 1, top), x - left),
               blend(get_pixel(left, top + 1), get_pixel(left + 1, top + 1), x - left), y - top);
}

}  // namespace

std::optional<Projection> Projection::fit_points(std::vector<Point> sources, std::vector<Point> targets) {
  complete_quadrilateral(sources);
  complete_quadrilateral(targets);
  if (has_collinear_points(sources) || has_collinear_points(targets)) return std::nullopt;
  // Each term vanishes at two of the first three sources and gives the target of the third. Its
  // weight makes the sum give the fourth target.
  Matrix matrix{};
  for (std::size_t index = 0; index < 3; ++index) {
    const Vector line = get_opposite_line(sources, index);
    const double weight = get_dot_product(get_opposite_line(targets, index), to_homogeneous(targets[3])) /
                          get_dot_product(line, to_homogeneous(sources[3]));
    const Vector target = to_homogeneous(targets[index]);
    for (std::size_t row = 0; row < 3; ++row) {
      for (std::size_t column = 0; column < 3; ++column) matrix[row][column] += weight * target[row] * line[column];
    }
  }
  return Projection(matrix);
}

Point Projection::project(Point source) const {
  const Vector point = to_homogeneous(source);
  return Point{get_dot_product(matrix_[0], point), get_dot_product(matrix_[1], point)} *
         (1 / get_dot_product(matrix_[2], point));
}

bool Projection::preserves_orientation(Point source) const {
  const double determinant = get_dot_product(matrix_[0], get_cross_product(matrix_[1], matrix_[2]));
  return determinant * get_dot_product(matrix_[2], to_homogeneous(source)) > 0;
}

Bitmap resample_bitmap(const Bitmap& source, const Projection& to_source, Point extent, int width, int height) {
  const Point step{extent.x / width, extent.y / height};
  const Point centre = extent * 0.5;
  const auto get_source_length = [&](Point offset) {
    return (to_source.project(centre + offset) - to_source.project(centre)).get_length();
  };
  const int factor = static_cast<int>(
      std::clamp(std::min(get_source_length({step.x, 0}), get_source_length({0, step.y})), 1.0, 256.0));
  const Bitmap shrunk = factor > 1 ? shrink_bitmap(source, factor) : Bitmap();
  const Box source_bounds{0, 0, 1.0 * source.width, 1.0 * source.height};
  Bitmap result = allocate_bitmap(width, height);
  std::size_t index = 0;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const Point point = to_source.project({(x + 0.5) * step.x, (y + 0.5) * step.y});
      result.pixels[index++] = source_bounds.contains(point)
                                   ? sample_bitmap(factor > 1 ? shrunk : source, point * (1.0 / factor))
                                   : 0xFFFFFF;
    }
  }
  return result;
}

}  // namespace fieldpost::map_image
