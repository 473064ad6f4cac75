#include "engine/model/grid.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "base/column_name.hpp"

namespace fieldpost {
namespace {

// The distance between adjacent columns of flat hexes.
constexpr double hex_stride = 1.5;

// A grid of pointy hexes is a grid of flat hexes with its axes exchanged. Both overloads convert in
// either direction.
Cell to_flat_axes(const GridLayout& layout, Cell cell) {
  return layout.shape == CellShape::pointy_hex ? Cell{cell.row, cell.column} : cell;
}

GridPoint to_flat_axes(const GridLayout& layout, GridPoint point) {
  return layout.shape == CellShape::pointy_hex ? GridPoint{point.y, point.x} : point;
}

int floor_to_int(double value) { return static_cast<int>(std::floor(value)); }

}  // namespace

GridPoint GridLayout::get_centre(Cell cell) const {
  if (shape == CellShape::square) return {cell_pitch * (cell.column + 0.5), cell_pitch * (cell.row + 0.5)};
  const auto [column, row] = to_flat_axes(*this, cell);
  return to_flat_axes(*this, GridPoint{1 + hex_stride * column, cell_pitch * (row + (is_shifted(column) ? 1 : 0.5))});
}

GridPoint GridLayout::get_size(int column_count, int row_count) const {
  if (shape == CellShape::square) return {cell_pitch * column_count, cell_pitch * row_count};
  const auto [columns, rows] = to_flat_axes(*this, Cell{column_count, row_count});
  const double shift = columns > 1 || is_first_shifted ? 0.5 : 0;
  return to_flat_axes(*this, GridPoint{hex_stride * columns + 0.5, cell_pitch * (rows + shift)});
}

Cell GridLayout::find_cell(GridPoint point) const {
  if (shape == CellShape::square) return {floor_to_int(point.x / cell_pitch), floor_to_int(point.y / cell_pitch)};
  const GridPoint flat_point = to_flat_axes(*this, point);
  const auto find_in_column = [&](int column) {
    const int row = floor_to_int(flat_point.y / cell_pitch - (is_shifted(column) ? 0.5 : 0));
    return to_flat_axes(*this, Cell{column, row});
  };
  const int left_column = floor_to_int((flat_point.x - 1) / hex_stride);
  return std::ranges::min(find_in_column(left_column), find_in_column(left_column + 1), {}, [&](Cell cell) {
    const GridPoint centre = get_centre(cell);
    return std::hypot(centre.x - point.x, centre.y - point.y);
  });
}

std::vector<Cell> GridLayout::get_neighbours(Cell cell) const {
  const auto [x, y] = cell;
  if (shape == CellShape::flat_hex) {
    const int lower = is_shifted(x) ? y + 1 : y;
    return {{x, y - 1}, {x + 1, lower - 1}, {x + 1, lower}, {x, y + 1}, {x - 1, lower}, {x - 1, lower - 1}};
  }
  if (shape == CellShape::pointy_hex) {
    const int right = is_shifted(y) ? x + 1 : x;
    return {{right, y - 1}, {x + 1, y}, {right, y + 1}, {right - 1, y + 1}, {x - 1, y}, {right - 1, y - 1}};
  }
  if (!has_diagonals) return {{x, y - 1}, {x + 1, y}, {x, y + 1}, {x - 1, y}};
  return {{x, y - 1}, {x + 1, y - 1}, {x + 1, y}, {x + 1, y + 1},
          {x, y + 1}, {x - 1, y + 1}, {x - 1, y}, {x - 1, y - 1}};
}

int GridLayout::get_distance(Cell from, Cell to) const {
  from = to_flat_axes(*this, from);
  to = to_flat_axes(*this, to);
  const int column_delta = to.column - from.column;
  if (shape == CellShape::square) {
    const int row_distance = std::abs(to.row - from.row);
    return has_diagonals ? std::max(std::abs(column_delta), row_distance) : std::abs(column_delta) + row_distance;
  }
  const auto get_axial_row = [&](Cell cell) { return cell.row - (cell.column + (is_first_shifted ? 1 : 0)) / 2; };
  const int axial_delta = get_axial_row(to) - get_axial_row(from);
  return std::max({std::abs(column_delta), std::abs(axial_delta), std::abs(column_delta + axial_delta)});
}

std::string format_coordinate(Cell cell) { return format_column_name(cell.column) + std::to_string(cell.row + 1); }

bool resembles_coordinate(std::string_view folded_name) {
  const std::size_t letter_count = folded_name.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  return (letter_count == 1 || letter_count == 2) &&
         folded_name.find_first_not_of("0123456789", letter_count) == std::string_view::npos;
}

}  // namespace fieldpost
