#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/model/record.hpp"

// The geometry of an unbounded grid of hexes or squares.
namespace fieldpost {

// The values are stored.
enum class CellShape : int { flat_hex = 0, pointy_hex = 1, square = 2 };

// Zero-based: A1 is {0, 0}.
struct Cell {
  int column = 0;
  int row = 0;

  bool operator==(const Cell&) const = default;
};

// Measured from the top left corner of the grid's bounding box, with y growing downwards. The unit
// is a hex's circumradius.
struct GridPoint {
  double x = 0;
  double y = 0;
};

// The distance between the centres of two cells that share an edge.
inline constexpr double cell_pitch = 1.7320508075688772;

struct GridLayout {
  CellShape shape = CellShape::flat_hex;
  // Alternate columns of flat hexes are half a hex lower, and alternate rows of pointy hexes are
  // half a hex further right. If true, those include column A or row 1.
  bool is_first_shifted = false;
  bool has_diagonals = false;  // squares that share a corner are neighbours
  FIELDPOST_RECORD("shape", shape, "is_first_shifted", is_first_shifted, "has_diagonals", has_diagonals)

  // Returns true if the column (flat hexes) or row (pointy hexes) at `index` is shifted.
  bool is_shifted(int index) const { return (index % 2 != 0) != is_first_shifted; }
  GridPoint get_centre(Cell cell) const;
  // Returns the bottom right corner of the bounding box.
  GridPoint get_size(int column_count, int row_count) const;
  // Returns the cell that contains `point`, which may be outside any map.
  Cell find_cell(GridPoint point) const;
  // Clockwise from north.
  std::vector<Cell> get_neighbours(Cell cell) const;
  int get_distance(Cell from, Cell to) const;
};

// Returns "C4" for {2, 3}.
std::string format_coordinate(Cell cell);

// Returns true if `folded_name` is one or two letters and then a number, as every coordinate of a
// grid of up to 702 columns is.
bool resembles_coordinate(std::string_view folded_name);

}  // namespace fieldpost
