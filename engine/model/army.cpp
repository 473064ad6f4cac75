#include "engine/model/army.hpp"

#include <numeric>

namespace fieldpost {

Points Force::get_wargear_points() const {
  Points total = 0;
  for (const auto& wargear_item : wargear) total += wargear_item.second;
  return total;
}

bool Force::operator==(const Force& other) const = default;

Points Force::get_points() const {
  Points total = get_model_points(models) + get_wargear_points();
  for (const Force& unit : units) total += unit.get_points();
  return total;
}

Points Force::get_model_points(Points model_count) const {
  const CostFraction fraction = cost_fraction.value_or(CostFraction());
  return model_count * cost + model_count * fraction.numerator / fraction.denominator;
}

Points Force::get_model_price(Points model_count, int percent) const {
  const auto [numerator, denominator] = cost_fraction.value_or(CostFraction());
  // The whole points are scaled apart from the remainder, so that no product exceeds 64 bits.
  const Points remainder = model_count * numerator % denominator;
  const Points hundredths =
      get_model_points(model_count) * percent + (remainder * percent + denominator - 1) / denominator;
  return (hundredths + 99) / 100;
}

void Force::set_cost(Points points, int model_count) {
  cost = static_cast<int>(points / model_count);
  cost_fraction.reset();
  if (const auto remainder = static_cast<int>(points % model_count); remainder != 0) {
    const int divisor = std::gcd(remainder, model_count);
    cost_fraction = {remainder / divisor, model_count / divisor};
  }
}

void Force::add_models(int model_count, Points points) {
  const Points total = get_model_points(models) + points;
  models += model_count;
  if (models > 0 && get_model_points(models) != total) set_cost(total, models);
}

Force Force::split_models(int model_count) {
  Force part = *this;
  part.wargear.clear();
  part.models = 0;
  part.full_models = model_count;
  part.add_models(model_count, get_model_points(models) - get_model_points(models - model_count));
  models -= model_count;
  return part;
}

const Force* Army::find_force_or_unit(std::string_view name) const {
  for (const Force& force : forces) {
    if (force.name == name) return &force;
    if (const Force* unit = find_by(force.units, &Force::name, name)) return unit;
  }
  return nullptr;
}

Force* Army::find_force_or_unit(std::string_view name) {
  return const_cast<Force*>(std::as_const(*this).find_force_or_unit(name));
}

void Army::remove_destroyed_forces() {
  const auto is_destroyed = [](const Force& force) { return force.models == 0; };
  std::erase_if(forces, is_destroyed);
  for (Force& force : forces) std::erase_if(force.units, is_destroyed);
}

int Army::get_counter(const std::string& name) const {
  const auto found = counters.find(name);
  return found == counters.end() ? 0 : found->second;
}

Points Army::get_points() const {
  Points total = 0;
  for (const Force& force : forces) total += force.get_points();
  return total;
}

}  // namespace fieldpost
