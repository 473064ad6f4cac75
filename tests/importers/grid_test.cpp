#include "engine/model/grid.hpp"

#include <cmath>
#include <map>

#include "engine/model/map.hpp"
#include "support/catch.hpp"

namespace fieldpost::test {
namespace {

TEST_CASE("on every grid, neighbours, distances and positions agree") {
  using enum CellShape;
  for (const GridLayout layout : {GridLayout{flat_hex}, GridLayout{flat_hex, true}, GridLayout{pointy_hex},
                                  GridLayout{pointy_hex, true}, GridLayout{square}, GridLayout{square, false, true}}) {
    for (const Cell origin : {Cell{6, 6}, Cell{7, 7}}) {
      // A breadth-first search gives the expected distances.
      std::map<std::pair<int, int>, int> steps{{{origin.column, origin.row}, 0}};
      std::vector<Cell> queue{origin};
      for (std::size_t index = 0; index < 50; ++index) {
        const Cell cell = queue[index];
        const int step_count = steps.at({cell.column, cell.row});
        CHECK(layout.get_distance(origin, cell) == step_count);
        const GridPoint centre = layout.get_centre(cell);
        for (const Cell next : layout.get_neighbours(cell)) {
          const GridPoint offset{layout.get_centre(next).x - centre.x, layout.get_centre(next).y - centre.y};
          CHECK(std::hypot(offset.x, offset.y) < cell_pitch * (layout.has_diagonals ? 1.42 : 1.01));
          CHECK(layout.find_cell({centre.x + 0.49 * offset.x, centre.y + 0.49 * offset.y}) == cell);
          if (steps.try_emplace({next.column, next.row}, step_count + 1).second) queue.push_back(next);
        }
      }
    }
  }
}

TEST_CASE("a bearing gives one neighbour, two if it falls between them, or none") {
  Map map{8, 8};
  const auto find_names = [&](const char* from, int bearing) {
    return get_place_names(map, map.find_neighbours_towards(map.get_place(from), bearing));
  };
  using Names = std::vector<std::string>;
  CHECK(find_names("C4", 45) == Names{"D3"});
  CHECK(find_names("C4", 90) == Names{"D3", "D4"});
  CHECK(find_names("B1", 0).empty());
  map.layout.shape = CellShape::pointy_hex;
  CHECK(find_names("C4", 270) == Names{"B4"});
  CHECK(find_names("C4", 315) == Names{"C3"});
  map.layout.shape = CellShape::square;
  CHECK(find_names("C4", 180) == Names{"C5"});
  CHECK(find_names("C4", 135).empty());
}

}  // namespace
}  // namespace fieldpost::test
