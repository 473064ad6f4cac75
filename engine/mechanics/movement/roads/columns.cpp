#include "engine/mechanics/movement/roads/columns.hpp"

#include "base/text.hpp"

namespace fieldpost::roads {
namespace {

template <class AnyForce>
std::vector<AnyForce*> get_living_units(AnyForce& column) {
  std::vector<AnyForce*> units;
  if (column.units.empty() && column.models > 0) units.push_back(&column);
  for (AnyForce& unit : column.units) {
    if (unit.models > 0) units.push_back(&unit);
  }
  return units;
}

}  // namespace

void Itinerary::drop_step() {
  if (!steps.empty()) steps.erase(steps.begin());
  has_step_started = false;
  progress = effort = 0;
  if (!is_fleeing) route.clear();
}

void Itinerary::drop_orders() {
  steps.clear();
  drop_step();
  is_engaging = false;
}

std::vector<const Force*> get_units(const Force& column) { return get_living_units(column); }
std::vector<Force*> get_units(Force& column) { return get_living_units(column); }

int count_figures(const Force& column) {
  int figure_count = 0;
  for (const Force* unit : get_units(column)) figure_count += unit->models;
  return figure_count;
}

bool has_figure_with(const Force& column, std::string_view trait) {
  const auto is_living_with_trait = [&](const Force& unit) { return unit.models > 0 && unit.has_trait(trait); };
  return column.units.empty() ? is_living_with_trait(column) : std::ranges::any_of(column.units, is_living_with_trait);
}

std::vector<std::string> format_unit_counts(const Force& column) {
  std::map<std::string, int> counts_by_kind;
  for (const Force* unit : get_units(column))
    counts_by_kind[unit->slot.empty() ? unit->type : unit->slot + " " + unit->type] += unit->models;
  std::vector<std::string> counts;
  for (const auto& [kind, count] : counts_by_kind) counts.push_back(std::to_string(count) + " " + kind);
  return counts;
}

RoadPosition get_road_position(const Network& network, const Force& column) {
  const RoadPosition& stored_position = column.state.get<Itinerary>().road_position;
  return stored_position.from != no_place && network.get_nearest_place(stored_position) == column.location
             ? stored_position
             : RoadPosition{column.location};
}

std::string make_unique_name(const Army& army, const std::string& name) {
  std::string candidate = name;
  const auto has_same_name = [&](const Force& force) { return fold_case(force.name) == fold_case(candidate); };
  const auto contains_name = [&](const Force& force) {
    return has_same_name(force) || std::ranges::any_of(force.units, has_same_name);
  };
  for (int number = 2; std::ranges::any_of(army.forces, contains_name); ++number)
    candidate = name + " " + std::to_string(number);
  return candidate;
}

void add_unit(const Army& army, Force& column, Force unit) {
  const auto append_unit = [&](Force new_unit) {
    new_unit.name = make_unique_name(army, new_unit.name);
    new_unit.location = no_place;
    new_unit.path.clear();
    column.units.push_back(std::move(new_unit));
  };
  if (column.units.empty()) {
    append_unit(column);
    column.models = column.full_models = 1;
    column.cost = 0;
    column.traits.clear();
    column.slot.clear();
  }
  append_unit(std::move(unit));
}

}  // namespace fieldpost::roads
