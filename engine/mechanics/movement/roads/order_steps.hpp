#pragma once

#include "engine/mechanics/movement/roads/day.hpp"

// Orders that are numbered steps, which a column executes in sequence.
namespace fieldpost::roads {

// A column as its lord expects it to be when a step begins.
struct PredictedColumn {
  const View& view;
  const Force& force;
  RoadPosition road_position;
  bool may_have_changed = false;  // an earlier step may have changed its units or goods

  // Returns the terrain at `road_position`, or "" on a road.
  std::string get_terrain() const {
    return road_position.to == no_place ? view.get_map().get_terrain(road_position.from) : "";
  }
  // Returns the last surveyed value of `key` for the place; null if unknown.
  const Value& get_known_value(std::string_view key) const;
};

struct StepRule {
  std::string verb;
  std::vector<Field> fields;  // besides `step`, `start` and `engage`
  Message help;
  int bot_probability_percent = 0;
  // Calls `reject_order`, or returns the predicted result.
  std::function<Message(const PredictedColumn&, const Order&)> dry_run;
  // Returns the fields of plausible orders for the column.
  std::function<std::vector<Value>(const PredictedColumn&)> make_samples;
  // See ClockHooks::steps.
  std::function<bool(Day&, Column&, const Order&)> run_step;
};

void add_step(CampaignBuilder& builder, StepRule rule);
// Declares the name kind "time", which the `start` and `until` fields take.
void declare_times(CampaignBuilder& builder);

// Returns `until` and `days`. Without them, a step lasts until the first dusk.
std::vector<Field> get_duration_fields();
Value get_duration_arguments(const Order& order);
// Returns whether the duration that `order` sets with `until` and `days` has elapsed. Call once per minute of the step.
bool has_step_expired(const Day& day, const Column& column, const Order& order);

// Returns the terrain at the place of `column`, or "" on a road.
std::string get_column_terrain(const Day& day, const Column& column);
// Rejects the order with `error_key` unless `terrain` is in `allowed_terrains`.
void require_terrain(const Map& map, const std::string& terrain, const std::vector<std::string>& allowed_terrains,
                     const MessageKey& error_key);

// Called by the `road_clock` mechanic.
void declare_journeys(CampaignBuilder& builder);
void declare_regrouping(CampaignBuilder& builder);

}  // namespace fieldpost::roads
