// Hurrying requires rest afterwards, and long marches on foot require breaks and then cost morale.

#include "engine/framework/registry.hpp"
#include "engine/mechanics/movement/roads/day.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost::roads {
namespace {

constexpr int minutes_per_hour = 60;

struct FatigueSettings {
  int rest_minutes_per_hour = 0;
  int rest_minutes_per_penalty = 0;
  int penalty_percent = 0;
  std::vector<std::string> break_unit_types;
  int minutes_between_breaks = 0;
  int break_minutes = 0;
  int breaks_per_day = 0;
  int morale_loss_per_hour = 0;
  FIELDPOST_RECORD("rest_minutes_an_hour", rest_minutes_per_hour, "rest_minutes_a_penalty", rest_minutes_per_penalty,
                   "penalty_percent", penalty_percent, "types_that_break", break_unit_types, "minutes_between_breaks",
                   minutes_between_breaks, "break_minutes", break_minutes, "breaks_a_day", breaks_per_day,
                   "morale_lost_an_hour", morale_loss_per_hour)
};

// Reset at dawn.
struct FatigueState {
  static constexpr std::string_view storage_key = "weariness";
  int rest_minutes_due = 0;
  int hurried_minutes = 0;  // in this journey
  int walking_minutes = 0;
  int break_count = 0;
  int idle_minutes = 0;  // since it last moved
  FIELDPOST_RECORD("rest_owed", rest_minutes_due, "hurried", hurried_minutes, "on_foot", walking_minutes, "breaks",
                   break_count, "still", idle_minutes)
};

int ceil_to_hours(int minutes) { return (std::max(minutes, 0) + minutes_per_hour - 1) / minutes_per_hour; }

bool takes_breaks(const FatigueSettings& settings, const Force& force) {
  return std::ranges::any_of(get_units(force), [&](const Force* unit) {
    return std::ranges::contains(settings.break_unit_types, unit->type);
  });
}

int get_morale_loss(const FatigueSettings& settings, int walking_minutes) {
  return ceil_to_hours(walking_minutes - settings.minutes_between_breaks * settings.breaks_per_day) *
         settings.morale_loss_per_hour;
}

bool is_break_due(const FatigueSettings& settings, const FatigueState& fatigue) {
  return fatigue.break_count < settings.breaks_per_day &&
         fatigue.walking_minutes >= settings.minutes_between_breaks * (fatigue.break_count + 1);
}

void update_fatigue(const FatigueSettings& settings, const Column& column) {
  FatigueState& fatigue = column.force->state.get_mutable<FatigueState>();
  if (column.stride.has_moved) {
    fatigue.idle_minutes = 0;
    if (column.stride.has_hurried && fatigue.hurried_minutes++ % minutes_per_hour == 0)
      fatigue.rest_minutes_due += settings.rest_minutes_per_hour;
    if (takes_breaks(settings, *column.force)) ++fatigue.walking_minutes;
    if (column.itinerary->route.empty()) fatigue.hurried_minutes = 0;
    return;
  }
  // A column that has marched past its last break recovers only overnight.
  if (fatigue.rest_minutes_due > 0 && get_morale_loss(settings, fatigue.walking_minutes) == 0)
    --fatigue.rest_minutes_due;
  if (++fatigue.idle_minutes >= settings.break_minutes && is_break_due(settings, fatigue)) ++fatigue.break_count;
}

Value get_penalties(const FatigueSettings& settings, const Force& force) {
  const FatigueState& fatigue = force.state.get<FatigueState>();
  const int percent = fatigue.rest_minutes_due / settings.rest_minutes_per_penalty * settings.penalty_percent;
  return {{"force", force.name},
          {"weakened", std::min(percent, 100)},
          {"morale_lost", get_morale_loss(settings, fatigue.walking_minutes)}};
}

bool has_penalties(const Value& penalties) {
  return penalties["weakened"].get_number() > 0 || penalties["morale_lost"].get_number() > 0;
}

void predict_fatigue(const FatigueSettings& settings, const Force& force, const Journey& journey, Value& arguments) {
  const int walking_minutes = takes_breaks(settings, force) ? journey.minutes : 0;
  const int break_count =
      std::min(std::max(walking_minutes - 1, 0) / settings.minutes_between_breaks, settings.breaks_per_day);
  arguments.set("rest", ceil_to_hours(journey.hurried_minutes) * settings.rest_minutes_per_hour);
  arguments.set("breaks", break_count * settings.break_minutes);
  arguments.set("morale_lost", get_morale_loss(settings, walking_minutes));
}

void merge_fatigue(Force& target, const Force& source) {
  FatigueState& fatigue = target.state.get_mutable<FatigueState>();
  const FatigueState& source_fatigue = source.state.get<FatigueState>();
  const int rest_due = std::max(fatigue.rest_minutes_due, source_fatigue.rest_minutes_due);
  if (source_fatigue.walking_minutes > fatigue.walking_minutes) fatigue = source_fatigue;
  fatigue.rest_minutes_due = rest_due;
}

void declare_fatigue(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<FatigueSettings>();
  builder.require_setting(settings.rest_minutes_per_penalty > 0, "rest_minutes_a_penalty", "setting-zero"_msg);
  builder.require_setting(settings.minutes_between_breaks > 0, "minutes_between_breaks", "setting-zero"_msg);
  builder.require_each_of(get_keys(builder->tables.types), settings.break_unit_types, "types_that_break");
  auto& hooks = builder.get_hooks<ClockHooks>();
  hooks.on_dawn.emplace_back([](Day& day) {
    for (const Column& column : day.columns) column.force->state.get_mutable<FatigueState>() = {};
  });
  hooks.movement_blockers.emplace_back(
      [&](const Column& column) { return is_break_due(settings, column.force->state.get<FatigueState>()); });
  hooks.after_moving.emplace_back([&](Day& day) {
    for (const Column& column : day.columns) update_fatigue(settings, column);
  });
  hooks.on_split.emplace_back([](const Force& parent, Force& detachment) { merge_fatigue(detachment, parent); });
  hooks.on_join.emplace_back(merge_fatigue);
  hooks.journey_argument_hooks.emplace_back([&](const Force& force, const Journey& journey, Value& arguments) {
    predict_fatigue(settings, force, journey, arguments);
  });
  hooks.condition_hooks.emplace_back([&](const Force& force, std::vector<Message>& messages) {
    Value arguments = get_penalties(settings, force);
    if (has_penalties(arguments)) messages.push_back({"road-weary"_msg, std::move(arguments)});
  });
  builder->rules.force_detail_writers.emplace_back([&](const Force& force, Value& document) {
    if (force.location == no_place) return;
    const Value arguments = get_penalties(settings, force);
    document.set("rest_owed", force.state.get<FatigueState>().rest_minutes_due);
    for (const char* key : {"weakened", "morale_lost"}) document.set(key, arguments[key]);
    if (has_penalties(arguments)) add_message(document, "details", {"road-weary"_msg, arguments});
  });
}

const Mechanic fatigue_mechanic("fatigue", declare_fatigue, {"road_clock"});

}  // namespace
}  // namespace fieldpost::roads
