#include "engine/mechanics/movement/roads/order_steps.hpp"

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"

namespace fieldpost::roads {
namespace {

constexpr int max_steps = 20;
constexpr int time_step_minutes = 5;

// A bot's steps are dry-run one by one, and are not among its view's orders.
struct DraftedSteps {
  static constexpr std::string_view storage_key = "drafted_steps";
  std::vector<Order> steps;
  FIELDPOST_RECORD("steps", steps)
};

// Returns the accepted ways to write `minute`, the canonical one first.
std::vector<std::string> list_time_formats(int minute) {
  const std::string time = format_clock_time(minute);
  const std::string hour = std::to_string(minute / 60);
  const std::string minute_text = time.substr(3);
  const std::string twelve_hour = std::to_string((minute / 60 + 11) % 12 + 1);
  const std::string meridiem = minute < 12 * 60 ? "am" : "pm";
  std::vector<std::string> formats{time, hour + ":" + minute_text, hour + "." + minute_text,
                                   time.substr(0, 2) + minute_text, twelve_hour + ":" + minute_text + meridiem};
  if (minute % 60 == 0) formats.insert(formats.end(), {hour, twelve_hour + meridiem, twelve_hour + " " + meridiem});
  return formats;
}

void normalize_times(const Daylight& daylight, Order& order) {
  for (const char* key : {"start", "until"}) {
    for (int minute = daylight.get_dawn_minute(); order.has_field(key) && minute <= daylight.get_dusk_minute();
         minute += time_step_minutes) {
      if (!std::ranges::contains(list_time_formats(minute), order.get_text(key))) continue;
      order.fields.set(key, format_clock_time(minute));
      break;
    }
  }
}

std::map<int, const Order*> get_steps_before(const Campaign& campaign, const View& view, const std::string& column,
                                             int step_number) {
  std::map<int, const Order*> steps;
  for (const auto* order_list : {&view.orders, &view.army.state.get<DraftedSteps>().steps}) {
    for (const Order& order : *order_list) {
      const bool is_step = campaign.get_hooks<ClockHooks>().step_handlers.contains(order.verb);
      if (is_step && order.subject == column && order.get_number("step", 1) < step_number)
        steps[order.get_number("step", 1)] = &order;
    }
  }
  return steps;
}

PredictedColumn predict_column(const Campaign& campaign, const View& view, const Force& force,
                               const std::map<int, const Order*>& steps) {
  PredictedColumn predicted_column{view, force, get_road_position(Network(campaign, view.get_map()), force)};
  for (const auto& entry : steps) {
    const Order& step = *entry.second;
    if (step.verb == "go") predicted_column.road_position = {view.get_map().get_place(step.get_text("to"))};
    if (step.has_field("at")) predicted_column.road_position = {view.get_map().get_place(step.get_text("at"))};
    predicted_column.may_have_changed =
        predicted_column.may_have_changed || !std::ranges::contains(std::array{"go", "wait", "patrol"}, step.verb);
  }
  return predicted_column;
}

Message dry_run_step(const Campaign& campaign, const StepRule& rule, View& view, Order& order) {
  const Force& force = view.get_force(order.subject);
  const int step_number = order.get_number("step", 1);
  if (step_number < 1 || step_number > max_steps) reject_order("road-step-number"_msg, {{"most", max_steps}});
  for (const char* key : {"count", "days"}) {
    if (order.get_number(key, 1) == 0) reject_order("road-nought"_msg, {{"key", key}});
  }
  if (order.has_field("walk") && is_hurried(order)) reject_order("road-one-pace"_msg);
  normalize_times(campaign.get_settings<Daylight>(), order);
  const auto earlier_steps = get_steps_before(campaign, view, force.name, step_number);
  Message message = rule.dry_run(predict_column(campaign, view, force, earlier_steps), order);
  message.arguments.set("force", force.name);
  for (const auto& hook : campaign.get_hooks<ClockHooks>().first_step_argument_hooks) {
    if (earlier_steps.empty()) hook(view, force, message.arguments);
  }
  view.army.state.get_mutable<DraftedSteps>().steps.push_back(order);
  return message;
}

std::vector<Order> make_sample_steps(const Campaign& campaign, const StepRule& rule, const View& view) {
  std::vector<Order> samples;
  for (const Force& force : view.army.forces) {
    const auto earlier_steps = get_steps_before(campaign, view, force.name, max_steps);
    // Existing steps are replaced, so that a list does not grow with each mail.
    const bool is_drafting = find_by(view.army.state.get<DraftedSteps>().steps, &Order::subject, force.name) != nullptr;
    if (!earlier_steps.empty() && (!is_drafting || rule.verb == "go")) continue;
    const int step_number = earlier_steps.empty() ? 1 : earlier_steps.rbegin()->first + 1;
    for (const Value& fields : rule.make_samples(predict_column(campaign, view, force, earlier_steps))) {
      Value step_fields{{"step", step_number}};
      for (const auto& [key, value] : fields.get_members()) step_fields.set(key, value);
      samples.push_back(make_order(rule.verb, force.name, std::move(step_fields)));
    }
  }
  return samples;
}

}  // namespace

const Value& PredictedColumn::get_known_value(std::string_view key) const {
  static const Value null_value;
  const auto& surveys = view.army.state.get<KnownPlaces>().surveys;
  const auto found = surveys.find(road_position.get_place());
  return found == surveys.end() ? null_value : found->second.arguments[key];
}

void add_step(CampaignBuilder& builder, StepRule rule) {
  const Campaign& campaign = builder.get_campaign();
  Verb verb{rule.verb,
            field::mark_list(field::make_name("", "force")),
            {field::mark_optional(field::make_number("step"))},
            rule.help};
  verb.fields.append_range(rule.fields);
  verb.fields.push_back(field::mark_optional(field::make_name("start", "time")));
  verb.fields.push_back(field::make_flag("engage"));
  builder.get_hooks<ClockHooks>().step_handlers[rule.verb] = rule.run_step;
  const auto shared_rule = std::make_shared<const StepRule>(std::move(rule));
  builder.add_order(
      {.verb = std::move(verb),
       .stage = stage::moving,
       .conflict_group = "step",
       .key_field = "step",
       .bot_probability_percent = shared_rule->bot_probability_percent,
       .dry_run_order = [&campaign, shared_rule](
                            View& view, Order& order) { return dry_run_step(campaign, *shared_rule, view, order); },
       .make_samples = [&campaign,
                        shared_rule](const View& view) { return make_sample_steps(campaign, *shared_rule, view); }});
}

void declare_times(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  builder->rules.name_providers["time"] = [&daylight = campaign.get_settings<Daylight>()](const View&) {
    std::vector<std::string> names;
    for (int minute = daylight.get_dawn_minute(); minute <= daylight.get_dusk_minute(); minute += time_step_minutes) {
      for (std::string& text : list_time_formats(minute)) names.push_back(std::move(text));
    }
    return names;
  };
}

std::vector<Field> get_duration_fields() {
  return {field::mark_optional(field::make_name("until", "time")), field::mark_optional(field::make_number("days"))};
}

Value get_duration_arguments(const Order& order) {
  const int days = order.get_number("days", 1);
  return {{"lasting",
           make_message_argument({"road-lasting"_msg, {{"until", order.get_text("until")}, {"more", days - 1}}})}};
}

bool has_step_expired(const Day& day, const Column& column, const Order& order) {
  const bool is_last_day = column.itinerary->progress + 1 >= order.get_number("days", 1);
  if (day.is_dusk()) ++column.itinerary->progress;
  return is_last_day && (day.is_dusk() ||
                         (order.has_field("until") && format_clock_time(day.clock.minute) >= order.get_text("until")));
}

std::string get_column_terrain(const Day& day, const Column& column) {
  return column.get_place() == no_place ? "" : day.turn.get_map().get_terrain(column.get_place());
}

void require_terrain(const Map& map, const std::string& terrain, const std::vector<std::string>& allowed_terrains,
                     const MessageKey& error_key) {
  if (std::ranges::contains(allowed_terrains, terrain)) return;
  std::vector<std::string> places;
  for (const Site& site : map.sites) {
    if (std::ranges::contains(allowed_terrains, map.get_terrain(map.get_place(site.name)))) places.push_back(site.name);
  }
  reject_order(error_key, {{"places", join(places, ", ")}});
}

}  // namespace fieldpost::roads
