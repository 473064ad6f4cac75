#include "engine/mechanics/movement/routes.hpp"

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/movement/detours.hpp"
#include "engine/rules/movement_hooks.hpp"
#include "engine/rules/styles.hpp"

namespace fieldpost {
namespace {

struct TransportSettings {
  int transport_capacity = 0;
  FIELDPOST_RECORD("transport_capacity", transport_capacity)
};

bool is_same_route(const Order& first_order, const Order& other_order) {
  return first_order.verb == other_order.verb && first_order.fields["to"] == other_order.fields["to"] &&
         first_order.fields["via"] == other_order.fields["via"];
}

// Returns the forces at `start` that move by the same newly submitted line as `order`.
std::vector<const Force*> get_move_group(const View& view, const Order& order, PlaceId start) {
  std::vector<const Force*> group;
  for (const Order& other_order : view.orders) {
    if (order.line == 0 || other_order.line != order.line || !is_same_route(order, other_order)) continue;
    const Force* force = view.army.find_force(other_order.subject);
    if (force != nullptr && force->location == start) group.push_back(force);
  }
  return group;
}

int get_capacity(const Campaign& campaign, const Force& transport) {
  const Points capacity = Points{campaign.get_settings<TransportSettings>().transport_capacity} * transport.models;
  return transport.has_trait("transport") ? static_cast<int>(std::min<Points>(capacity, max_number)) : 0;
}

// Assigns the passengers in `group` to its transports.
std::map<const Force*, const Force*> assign_transports(const Campaign& campaign,
                                                       const std::vector<const Force*>& group) {
  std::map<const Force*, const Force*> transport_by_passenger;
  for (const Force* transport : group) {
    int capacity = get_capacity(campaign, *transport);
    for (const Force* passenger : group) {
      if (capacity == 0 || passenger == transport || !campaign.tables.get_unit_type(*passenger).is_transportable)
        continue;
      if (passenger->models <= capacity && transport_by_passenger.emplace(passenger, transport).second)
        capacity -= passenger->models;
    }
  }
  return transport_by_passenger;
}

const Force& require_transport(const Campaign& campaign, const View& view, const Order& order) {
  const Value arguments{{"force", order.subject}, {"transport", order.get_text("aboard")}};
  const Force& transport = view.get_force(order.get_text("aboard"));
  if (!campaign.tables.get_unit_type(view.get_force(order.subject)).is_transportable ||
      !transport.has_trait("transport")) {
    reject_order("cannot-ride"_msg, arguments);
  }
  if (find_transport(view.army, view.orders, order) == nullptr) reject_order("transport-elsewhere"_msg, arguments);
  if (!has_transport_capacity(campaign, view.army, view.orders, order)) {
    reject_order("transport-full"_msg, {{"transport", transport.name}, {"room", get_capacity(campaign, transport)}});
  }
  return transport;
}

// Returns the force that limits the speed of the group of `order`, and sets its `aboard` field.
const Force& find_slowest_force(const Campaign& campaign, const View& view, const Force& force, Order& order) {
  const std::vector<const Force*> group = get_move_group(view, order, force.location);
  const auto transport_by_passenger = assign_transports(campaign, group);
  if (!order.has_field("aboard") && transport_by_passenger.contains(&force)) {
    order.fields.set("aboard", transport_by_passenger.at(&force)->name);
  }
  if (order.has_field("aboard")) return require_transport(campaign, view, order);
  const Force* slowest_force = &force;
  for (const Force* member : group) {
    const UnitType& type = campaign.tables.get_unit_type(*member);
    if (transport_by_passenger.contains(member) || type.is_summoned) continue;
    if (type.speed < campaign.tables.get_unit_type(*slowest_force).speed) slowest_force = member;
  }
  return *slowest_force;
}

void require_mobile(const Tables& tables, const Force& force) {
  if (tables.get_unit_type(force).is_summoned) reject_order("never-moves"_msg, {{"force", force.name}});
  if (force.immobile_turns > 0) {
    reject_order("immobilised"_msg, {{"force", force.name}, {"turns", force.immobile_turns}});
  }
}

Message dry_run_move(const Campaign& campaign, const View& view, Order& order) {
  const Force& force = view.get_force(order.subject);
  require_mobile(campaign.tables, force);
  const Force& slowest_force = find_slowest_force(campaign, view, force, order);
  const Battle* battle = view.find_battle_at(force.location);
  const bool is_after_retreat = order.verb == "fallback";
  if (is_after_retreat && battle == nullptr) reject_order("not-in-battle"_msg, {{"force", force.name}});

  // A retreat's direction is not yet known, but it is at most one step.
  const int speed = campaign.tables.get_unit_type(slowest_force).speed;
  const Route route = plan_route(campaign, view.get_map(), force.location, speed + (is_after_retreat ? 1 : 0), order);
  Value arguments{
      {"force", force.name}, {"from", view.get_map().get_name(force.location)}, {"to", order.get_text("to")}};
  if (route.length >= Map::unreachable) reject_order("no-way-there"_msg, arguments);
  if (route.length > route.speed) {
    arguments.set("distance", route.length);
    arguments.set("speed", speed);
    arguments.set("slowest", &slowest_force == &force ? "" : slowest_force.name);
    arguments.set("no_room",
                  campaign.tables.get_unit_type(slowest_force).is_transportable &&
                      std::ranges::any_of(get_move_group(view, order, force.location),
                                          [](const Force* member) { return member->has_trait("transport"); }));
    reject_order("too-far"_msg, arguments);
  }
  if (is_after_retreat) return {"will-move-after-retreat"_msg, arguments};
  if (route.length == 0) reject_order("already-there"_msg, arguments);
  for (const PlaceId place : route.path) {
    if (campaign.get_hooks<RouteHooks>().is_closed(view.get_map(), place))
      reject_order("way-impassable"_msg, {{"at", view.get_map().get_name(place)}});
  }
  std::vector<std::string> names{view.get_map().get_name(force.location)};
  for (const PlaceId place : route.path) names.push_back(view.get_map().get_name(place));
  arguments.set("path", join(names, " - "));
  return {battle != nullptr ? "will-move-if-it-stays"_msg : "will-move"_msg, arguments};
}

}  // namespace

Route plan_route(const Campaign& campaign, const Map& map, PlaceId start, int speed, const Order& order) {
  Route route{.speed = speed};
  std::vector<std::string> waypoints = order.get_list("via");
  waypoints.push_back(order.get_text("to"));
  for (const std::string& waypoint : waypoints) {
    const PlaceId goal = map.get_place(waypoint);
    if (const auto detour = find_detour(campaign, map, start, goal, speed - route.length)) {
      route.path.append_range(*detour);
      route.length += static_cast<int>(detour->size());
      start = goal;
      continue;
    }
    route.length += map.get_distance(start, goal);
    if (route.length >= Map::unreachable) break;
    for (PlaceId current = start; current != goal && std::ssize(route.path) < speed;) {
      current = route.path.emplace_back(map.find_next_step(current, goal));
    }
    start = goal;
  }
  return route;
}

const Force* find_transport(const Army& army, const std::vector<Order>& moves, const Order& order) {
  if (!order.has_field("aboard")) return nullptr;
  const Force* transport = army.find_force(order.get_text("aboard"));
  const Force* passenger = army.find_force(order.subject);
  if (transport == nullptr || transport->location != passenger->location || transport->immobile_turns > 0)
    return nullptr;
  const bool has_same_route = std::ranges::any_of(moves, [&](const Order& other_order) {
    return other_order.subject == transport->name && is_same_route(order, other_order);
  });
  return has_same_route && transport->fell_back == passenger->fell_back ? transport : nullptr;
}

bool has_transport_capacity(const Campaign& campaign, const Army& army, const std::vector<Order>& moves,
                            const Order& order) {
  Points passenger_count = army.find_force(order.subject)->models;
  for (const Order& earlier_move : moves) {
    if (!is_same_route(order, earlier_move)) continue;
    if (earlier_move.subject == order.subject) break;
    const Force* passenger =
        earlier_move.fields["aboard"] == order.fields["aboard"] ? army.find_force(earlier_move.subject) : nullptr;
    if (passenger != nullptr) passenger_count += passenger->models;
  }
  return passenger_count <= get_capacity(campaign, *army.find_force(order.get_text("aboard")));
}

void declare_move_orders(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  builder.load_settings<TransportSettings>();
  const Field forces = field::mark_list(field::make_name("", "force"));
  const std::vector<Field> fields{field::make_name("to", "place"),
                                  field::mark_optional(field::mark_list(field::make_name("via", "place"))),
                                  field::make_choice("style", builder.load_settings<Styles>().styles),
                                  field::mark_optional(field::make_name("aboard", "force"))};
  for (const auto& [verb, bot_probability_percent] : {std::pair("move", 70), std::pair("fallback", 10)}) {
    builder.add_order({.verb = {verb, forces, fields},
                       .stage = stage::moving,
                       .conflict_group = verb,
                       .bot_probability_percent = bot_probability_percent,
                       .dry_run_order = [&](View& view, Order& order) { return dry_run_move(campaign, view, order); }});
  }
  builder.add_order({.verb = {"hold", forces},
                     .stage = stage::moving,
                     .conflict_group = "move",
                     .bot_probability_percent = 3,
                     .dry_run_order = [](View& view, Order& order) -> Message {
                       return {"will-hold"_msg,
                               {{"at", view.get_map().get_name(view.get_force(order.subject).location)}}};
                     }});
}

}  // namespace fieldpost
