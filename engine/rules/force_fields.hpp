#pragma once

#include "engine/turn/campaign.hpp"

namespace fieldpost {

// Returns the fields that describe a force in an order, named as in a setup.
std::vector<Field> make_force_fields(const Tables& tables);

// Returns a force called `name`, with `tables.force_defaults` and no location.
Force make_force_with_defaults(const Tables& tables, std::string name);

// Copies to `force` those fields of `make_force_fields` that `order` has.
void apply_force_fields(const Map& map, const Army& army, const Order& order, Force& force);

// Calls `reject_order` if `order` has neither `cost` nor `points`.
void require_cost_field(const Order& order);

// Calls `reject_order` if `name` is invalid or already used in `army`.
void require_new_name(const Army& army, const std::string& name);

}  // namespace fieldpost
