#pragma once

#include "engine/turn/campaign.hpp"

namespace fieldpost {

struct Route {
  std::vector<PlaceId> path;  // the places entered, as far as the speed allows
  int length = 0;             // of the whole route
  int speed = 0;
};

// Returns the route of the move `order` from `start`, at `speed`. It avoids impassable terrain if a detour is within
// `speed`.
Route plan_route(const Campaign& campaign, const Map& map, PlaceId start, int speed, const Order& order);

// Returns the transport of the force in `order`, if `moves` gives it the same route from the same place; else null.
const Force* find_transport(const Army& army, const std::vector<Order>& moves, const Order& order);

// Returns whether the transport that `order` names has capacity for its force, after the passengers of earlier `moves`.
bool has_transport_capacity(const Campaign& campaign, const Army& army, const std::vector<Order>& moves,
                            const Order& order);

// Declares the orders `move`, `fallback` and `hold`, which are checked against a view.
void declare_move_orders(CampaignBuilder& builder);

}  // namespace fieldpost
