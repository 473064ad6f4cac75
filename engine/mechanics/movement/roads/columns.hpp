#pragma once

#include "engine/mechanics/movement/roads/network.hpp"

// A column is a force on the roads. Its figures are its units, or itself if it has none.
namespace fieldpost::roads {

struct Itinerary {
  static constexpr std::string_view storage_key = "itinerary";
  RoadPosition road_position;
  PlaceId previous_place = no_place;
  std::vector<Order> steps;  // the first is the current step
  bool has_step_started = false;
  int progress = 0;  // progress of the current step, such as days
  int effort = 0;    // labour that has produced nothing yet
  std::vector<RoadPosition> route;
  bool is_hurrying = false;
  bool is_engaging = false;
  bool is_fleeing = false;  // no encounters until its route ends
  int last_battle_day = 0;
  int last_order_day = 0;  // the day on which its steps were sent
  bool had_units = false;
  std::vector<std::string> absorbed_columns;  // columns that have joined it
  Message position_text;                      // `road_position` as text, as of its last report
  FIELDPOST_RECORD("spot", road_position, "came_from", previous_place, "steps", steps, "begun", has_step_started,
                   "progress", progress, "effort", effort, "route", route, "hurries", is_hurrying, "engages",
                   is_engaging, "fleeing", is_fleeing, "fought_on", last_battle_day, "ordered_on", last_order_day,
                   "had_units", had_units, "absorbed", absorbed_columns, "where", position_text)

  void drop_step();
  void drop_orders();
};

std::vector<const Force*> get_units(const Force& column);
std::vector<Force*> get_units(Force& column);
int count_figures(const Force& column);
bool has_figure_with(const Force& column, std::string_view trait);
// Returns a string such as "12 samurai horse" for each slot and type in `column`.
std::vector<std::string> format_unit_counts(const Force& column);

// Returns the stored position of `column`, or its `location` (the nearest place) if the referee has changed that.
RoadPosition get_road_position(const Network& network, const Force& column);

// Returns `name`, with a numeric suffix if `army` already uses it.
std::string make_unique_name(const Army& army, const std::string& name);
// Adds `unit` to `column` under a unique name, creating a roster if it has none.
void add_unit(const Army& army, Force& column, Force unit);

}  // namespace fieldpost::roads
