#include "engine/mechanics/movement/roads/day.hpp"

namespace fieldpost::roads {
namespace {

// Orders for a column that is yet to be split off are sent with those for its parent.
std::string get_addressee(const std::vector<Order>& orders, const ClockHooks& hooks, const Order& order) {
  const auto parent = std::ranges::find_if(orders, [&](const Order& other_order) {
    return hooks.on_receipt.contains(other_order.verb) && other_order.subject == order.subject;
  });
  return parent == orders.end() ? order.subject : parent->get_text("from");
}

void report_failure(const Day& day, Column& column, const Order& order, const ValidationError& validation_error) {
  column.add_news({"road-step-failed"_msg,
                   {{"order", day.turn.campaign.rules.format_order(order)},
                    {"why", make_message_argument(validation_error.diagnostics.front().cause)}}});
}

bool is_beside_lord(Day& day, const Column& column) {
  return !day.hooks.is_with_lord || day.hooks.is_with_lord(day, column);
}

void assign_steps(Column& column, const OrderPacket& packet, const ClockHooks& hooks) {
  std::vector<Order> steps;
  for (const Order& order : packet.orders) {
    if (order.subject == column.force->name && hooks.step_handlers.contains(order.verb)) steps.push_back(order);
  }
  // A messenger can be overtaken by the next day's messenger, so older packets are ignored.
  if (packet.day < column.itinerary->last_order_day) return;
  column.itinerary->last_order_day = packet.day;
  if (steps.empty()) return;
  std::ranges::stable_sort(steps, {}, [](const Order& step) { return step.get_number("step", 1); });
  column.itinerary->drop_orders();
  column.itinerary->steps = std::move(steps);
}

}  // namespace

std::string format_clock_time(int minute) {
  const std::string digits = std::to_string(10'000 + minute / 60 * 100 + minute % 60);
  return digits.substr(1, 2) + ":" + digits.substr(3);
}

Message GameTime::to_message() const { return {"road-stamp"_msg, {{"day", day}, {"time", format_clock_time(minute)}}}; }

void Column::add_news(Message message) {
  message.arguments.set("force", force->name);
  news.push_back(std::move(message));
  has_report = true;
}

Traveller make_traveller(const Campaign& campaign, const Force& column, bool is_hurrying) {
  Traveller traveller{.is_hurrying = is_hurrying};
  for (const Force* unit : get_units(column)) append_unique(traveller.types, unit->type);
  for (const auto& modifier : campaign.get_hooks<ClockHooks>().traveller_modifiers) modifier(column, traveller);
  return traveller;
}

std::vector<PlaceId> list_exits(const Day& day, const Column& column) {
  const RoadPosition& road_position = column.itinerary->road_position;
  std::vector<PlaceId> exits = road_position.to == no_place ? day.turn.get_map().get_neighbours(road_position.from)
                                                            : std::vector{road_position.from, road_position.to};
  const Traveller traveller = make_traveller(day.turn.campaign, *column.force, true);
  std::erase_if(exits, [&](PlaceId exit_place) { return !day.network.may_enter(exit_place, traveller); });
  return exits;
}

Day::Day(TurnContext& turn_context)
    : turn(turn_context),
      hooks(turn.campaign.get_hooks<ClockHooks>()),
      daylight(turn.campaign.get_settings<Daylight>()),
      network(turn.campaign, turn.get_map()),
      clock(turn.world.state.get_mutable<Clock>()) {
  rebuild_columns();
}

void Day::rebuild_columns() {
  columns.clear();
  std::vector<PlayerId> player_ids = turn.world.get_active_players();
  // The player who acts first in a minute buys first, so a die roll sets the player order for the day.
  if (clock.is_running) {
    std::ranges::stable_sort(player_ids, std::greater(), [&](PlayerId player_id) {
      return turn.roll_die("first " + turn.get_player_name(player_id), max_number);
    });
  }
  for (const PlayerId player_id : player_ids) {
    Army& army = turn.get_army(player_id);
    // A battle's losses can change until it is cleared.
    const bool has_no_battles = turn.world.get_player(player_id).battles.empty();
    for (Force& force : army.forces) {
      Itinerary& itinerary = force.state.get_mutable<Itinerary>();
      itinerary.had_units = itinerary.had_units || !force.units.empty();
      if (has_no_battles && itinerary.had_units && (force.units.empty() || count_figures(force) == 0)) force.models = 0;
    }
    if (has_no_battles) army.remove_destroyed_forces();
    for (Force& force : army.forces) {
      if (force.models == 0) continue;
      Column& column = columns.emplace_back(Column{player_id, &force, &force.state.get_mutable<Itinerary>()});
      column.itinerary->road_position = get_road_position(network, force);
      column.stride = Stride::make_stationary(column.itinerary->road_position);
    }
  }
}

Column* Day::find_column(PlayerId player_id, std::string_view name) {
  const auto found = std::ranges::find_if(columns, [&](const Column& column) {
    return column.player_id == player_id && column.force->name == name && column.force->models > 0;
  });
  return found == columns.end() ? nullptr : &*found;
}

Column* Day::find_column_or_absorber(PlayerId player_id, const std::string& name) {
  if (Column* column = find_column(player_id, name)) return column;
  const auto absorber = std::ranges::find_if(columns, [&](const Column& column) {
    return column.player_id == player_id && std::ranges::contains(column.itinerary->absorbed_columns, name);
  });
  return absorber == columns.end() ? nullptr : &*absorber;
}

std::vector<Column*> Day::get_columns_at(PlayerId player_id, const RoadPosition& road_position) {
  std::vector<Column*> matching_columns;
  for (Column& column : columns) {
    if (column.player_id == player_id && column.itinerary->road_position == road_position &&
        !column.itinerary->is_fleeing)
      matching_columns.push_back(&column);
  }
  return matching_columns;
}

void Day::set_position(Column& column, const RoadPosition& road_position) const {
  column.itinerary->road_position = road_position;
  Force& force = *column.force;
  const PlaceId nearest_place = network.get_nearest_place(road_position);
  if (nearest_place != force.location) force.path.push_back(std::exchange(force.location, nearest_place));
}

void Day::begin_day() {
  clock.is_running = true;
  clock.minute = daylight.get_dawn_minute();
  clock.pairs_in_sight.clear();
  rebuild_columns();
  for (Column& column : columns) column.force->path.clear();
  for (const auto& hook : hooks.on_dawn) hook(*this);
  for (const PlayerId player_id : turn.world.get_active_players()) {
    const std::vector<Order>& orders = turn.world.get_player(player_id).orders;
    std::map<std::string, std::vector<Order>> orders_by_column;
    for (const Order& order : orders) {
      if (hooks.step_handlers.contains(order.verb) || hooks.on_receipt.contains(order.verb))
        orders_by_column[get_addressee(orders, hooks, order)].push_back(order);
    }
    for (auto& [name, column_orders] : orders_by_column) {
      OrderPacket packet{player_id, name, get_time().day, std::move(column_orders)};
      if (!hooks.defer_orders || !hooks.defer_orders(*this, packet))
        clock.delivered_packets.push_back(std::move(packet));
    }
  }
  update_sightings(*this);
}

void Day::read_orders() {
  for (const OrderPacket& packet : std::exchange(clock.delivered_packets, {})) {
    Column* recipient = find_column_or_absorber(packet.player_id, packet.column);
    if (recipient != nullptr && recipient->force->name != packet.column) {
      recipient->add_news({"road-orders-too-late"_msg, {{"joiner", packet.column}, {"sent", packet.day}}});
      send_news(*this);
      continue;
    }
    std::vector<std::string> column_names{packet.column};
    for (const Order& order : packet.orders) {
      const auto handler = hooks.on_receipt.find(order.verb);
      if (handler == hooks.on_receipt.end() || find_column(packet.player_id, packet.column) == nullptr) continue;
      try {
        handler->second(*this, packet.player_id, order);
        column_names.push_back(order.subject);
      } catch (const ValidationError& validation_error) {
        report_failure(*this, *find_column(packet.player_id, packet.column), order, validation_error);
      }
      send_news(*this);
    }
    for (const std::string& name : column_names) {
      Column* column = find_column(packet.player_id, name);
      if (column == nullptr) continue;
      assign_steps(*column, packet, hooks);
      if (is_beside_lord(*this, *column)) report_immediately(*this, *column);
    }
  }
}

void Day::run_steps(Column& column) {
  Itinerary& itinerary = *column.itinerary;
  while (!itinerary.steps.empty() && !itinerary.is_fleeing && column.force->models > 0) {
    const Order& step = itinerary.steps.front();
    if (!itinerary.has_step_started) {
      if (is_dusk() || format_clock_time(clock.minute) < step.get_text("start")) return;
      itinerary.is_engaging = step.has_field("engage");
      itinerary.is_hurrying = is_hurried(step);
    }
    try {
      const bool is_finished = hooks.step_handlers.at(step.verb)(*this, column, step);
      itinerary.has_step_started = true;
      if (!is_finished) return;
    } catch (const ValidationError& validation_error) {
      report_failure(*this, column, step, validation_error);
    }
    itinerary.drop_step();
  }
}

// The first crossing that is found for a column is where it stops.
void Day::resolve_crossings() {
  for (Column& first_column : columns) {
    for (Column& other_column : columns) {
      if (!first_column.stride.has_moved || !are_enemies(first_column, other_column) ||
          first_column.itinerary->is_fleeing || other_column.itinerary->is_fleeing)
        continue;
      if (first_column.stride.start == other_column.stride.start) continue;
      const auto road_position = network.find_crossing(first_column.stride, other_column.stride);
      const auto has_met_elsewhere = [&](const Column& column) {
        return column.has_met_enemy && column.itinerary->road_position != road_position;
      };
      if (!road_position || has_met_elsewhere(first_column) || has_met_elsewhere(other_column)) continue;
      for (Column* column : {&first_column, &other_column}) {
        // A column that is moved back from the end of its route must still reach that end.
        if (column->itinerary->route.empty() && column->itinerary->road_position != road_position)
          column->itinerary->route.push_back(column->itinerary->road_position);
        column->itinerary->road_position = *road_position;
        column->has_met_enemy = true;
      }
    }
  }
}

void Day::move_columns() {
  bool any_moved = false;
  for (Column& column : columns) {
    Itinerary& itinerary = *column.itinerary;
    column.has_met_enemy = false;
    const auto blocks_movement = [&](const auto& hook) { return hook(column); };
    if (!itinerary.route.empty() &&
        (itinerary.is_fleeing || !std::ranges::any_of(hooks.movement_blockers, blocks_movement))) {
      column.stride = network.travel(itinerary.road_position, itinerary.route,
                                     make_traveller(turn.campaign, *column.force, itinerary.is_hurrying));
      any_moved = true;
    } else if (column.stride.has_moved) {
      column.stride = Stride::make_stationary(itinerary.road_position);
    }
  }
  ++clock.minute;
  if (any_moved) resolve_crossings();
  for (Column& column : columns) {
    if (!column.stride.has_moved) continue;
    Itinerary& itinerary = *column.itinerary;
    const RoadSegment& road = column.has_met_enemy ? column.stride.segments.front()  // it stopped in the first segment
                                                   : column.stride.segments.back();
    itinerary.previous_place = road.end > road.start ? road.low : road.high;
    set_position(column, itinerary.road_position);
    for (const PlaceId place : column.stride.reached_places) {
      if (column.has_met_enemy && place != column.get_place()) continue;
      for (const auto& hook : hooks.on_arrival) hook(*this, column, place);
    }
    if (itinerary.is_fleeing && itinerary.route.empty()) {
      itinerary.is_fleeing = false;
      column.add_news({"road-rallied"_msg, {{"at", turn.get_map().get_name(column.force->location)}}});
    }
  }
  if (any_moved) update_sightings(*this);
  for (const auto& hook : hooks.after_moving) hook(*this);
}

// Updates each lord's knowledge of the columns that are with them.
void Day::pause_day() {
  for (Column& column : columns) {
    if (is_beside_lord(*this, column)) report_immediately(*this, column);
  }
}

void Day::finish_day() {
  for (const auto& hook : hooks.on_dusk) hook(*this);
  for (Column& column : columns) column.has_report = true;
  send_news(*this);
  clock.is_running = false;
}

void Day::run_day() {
  if (!clock.is_running) {
    begin_day();
  } else {
    for (const auto& hook : hooks.on_resume) hook(*this);
  }
  while (true) {
    for (const auto& hook : hooks.on_meeting) hook(*this);
    for (Column& column : columns) {
      const auto is_hostile = [&](const Column& other_column) {
        return are_enemies(column, other_column) &&
               other_column.itinerary->road_position == column.itinerary->road_position &&
               !other_column.itinerary->is_fleeing;
      };
      if (column.get_place() == no_place || !column.itinerary->route.empty() ||
          std::ranges::any_of(columns, is_hostile))
        continue;
      for (const auto& hook : hooks.on_halt) hook(*this, column);
    }
    send_news(*this);
    for (const auto& hook : hooks.on_minute) hook(*this);
    if (turn.world.public_state.is_over) return pause_day();
    if (std::ranges::any_of(hooks.pause_checks, [&](const auto& should_pause) { return should_pause(*this); })) {
      pause_day();
      return turn.repeat_step();
    }
    read_orders();
    for (Column& column : columns) run_steps(column);
    send_news(*this);
    if (std::ranges::any_of(columns, [](const Column& column) { return column.force->models == 0; })) rebuild_columns();
    if (is_dusk()) return finish_day();
    move_columns();
  }
}

}  // namespace fieldpost::roads
