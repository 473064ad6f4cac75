// A unit's total cost: no split, merge or top-up creates or loses a point.

#include "engine/model/army.hpp"
#include "support/catch.hpp"

namespace fieldpost::test {
namespace {

Force make_costed_unit(int model_count, Points points) {
  Force unit{.models = model_count, .full_models = model_count};
  unit.set_cost(points, model_count);
  return unit;
}

TEST_CASE("splitting and merging a unit conserves its points", "[C7]") {
  for (int model_count = 2; model_count <= 12; ++model_count) {
    for (Points points = 1; points <= 100; ++points) {
      for (int part_count = 1; part_count < model_count; ++part_count) {
        CAPTURE(model_count, points, part_count);
        Force unit = make_costed_unit(model_count, points);
        const Force part = unit.split_models(part_count);
        REQUIRE(unit.get_points() + part.get_points() == points);
        // Replacing the part costs exactly what left with it.
        REQUIRE(unit.get_model_price(part_count) == part.get_points());
        unit.add_models(part.models, part.get_points());
        REQUIRE(unit == make_costed_unit(model_count, points));
      }
    }
  }
}

TEST_CASE("a replacement's price is exact and rounded up once", "[C7][H18]") {
  for (int model_count = 1; model_count <= 12; ++model_count) {
    for (Points points = 1; points <= 100; ++points) {
      for (const int percent : {100, 120, 140, 160}) {
        CAPTURE(model_count, points, percent);
        const Points denominator = Points{100} * model_count;
        REQUIRE(make_costed_unit(model_count, points).get_model_price(7, percent) ==
                (7 * points * percent + denominator - 1) / denominator);
      }
    }
  }
}

TEST_CASE("a total that divides evenly is stored as a plain cost") {
  CHECK(make_costed_unit(10, 150) == Force{.models = 10, .cost = 15, .full_models = 10});
}

}  // namespace
}  // namespace fieldpost::test
