// Divides a banner's units into those that it can field and those in its baggage.

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/forces/rosters/rosters.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

std::optional<Message> get_exclusion_reason(const RosterSettings& settings, const Force& unit) {
  const RosterEntry& entry = get_roster_entry(unit);
  if (settings.get_kind(unit).is_always_baggage) return Message{"baggage-always"_msg};
  if (entry.is_unlisted) return Message{"baggage-unlisted"_msg};
  if (unit.models < entry.min_models) return Message{"baggage-too-small"_msg, {{"least", entry.min_models}}};
  return std::nullopt;
}

// Moves one unit that violates the chart to the baggage: the owner's choice, or else the cheapest. Returns whether a
// unit was moved.
bool move_one_to_baggage(const RosterSettings& settings, BannerList& list) {
  const bool is_below_minimum_core = count_units(settings, list.fielded).core < settings.smallest_band.core;
  // A lord is moved first, since it also counts as a character. A unit that only makes the banner too large for its
  // core is moved last.
  const auto get_sort_key = [](const Force& unit, const Message& cause) {
    return std::tuple(!cause.arguments["lords"].get_bool(), cause.key == "too-few-core"_msg,
                      !get_roster_entry(unit).prefers_baggage, unit.get_points(), unit.name);
  };
  const Force* selected_unit = nullptr;
  Message reason;
  for (const Force* unit : list.fielded) {
    const std::vector<Message> errors = get_chart_errors(settings, list.fielded, unit);
    if (errors.empty()) continue;
    const Message& cause = errors.front();
    // Moving characters to the baggage cannot make such a banner legal.
    if (is_below_minimum_core && cause.key == "too-few-core"_msg && settings.get_kind(*unit).is_character) continue;
    if (selected_unit != nullptr && get_sort_key(*selected_unit, reason) < get_sort_key(*unit, cause)) continue;
    selected_unit = unit;
    reason = cause;
  }
  if (selected_unit == nullptr) return false;
  list.baggage[selected_unit->name] = {"baggage-over-chart"_msg, reason.arguments};
  std::erase(list.fielded, selected_unit);
  return true;
}

Message submit_list(const RosterSettings& settings, Army& army, const Order& order) {
  Force* banner = army.find_force(order.subject);
  if (banner == nullptr) reject_order("list-not-yet"_msg, {{"force", order.subject}});
  const std::vector<std::string> baggage_names = order.get_list("baggage");
  for (const std::string& name : baggage_names) {
    if (find_by(banner->units, &Force::name, name) == nullptr)
      reject_order("not-in-banner"_msg, {{"unit", name}, {"force", banner->name}});
  }
  for (Force& unit : banner->units)
    unit.state.get_mutable<RosterEntry>().prefers_baggage = std::ranges::contains(baggage_names, unit.name);
  enlist_new_troops(*banner);
  return {"banner-list-lodged"_msg, merge_values({{"force", banner->name}, {"chosen", join(baggage_names, ", ")}},
                                                 make_banner_list(settings, *banner).get_arguments())};
}

void request_lists(TurnContext& turn) {
  for (const PlayerId player_id : turn.world.get_active_players()) {
    std::erase_if(turn.world.get_questions(player_id),
                  [](const Question& question) { return question.kind == "relist"; });
    for (const Force& banner : turn.get_army(player_id).forces) {
      const auto needs_listing = [&](const Force& unit) {
        const RosterEntry& entry = get_roster_entry(unit);
        return entry.is_unlisted &&
               (entry.parent_unit.empty() || find_by(banner.units, &Force::name, entry.parent_unit) != nullptr);
      };
      const bool is_in_battle =
          std::ranges::contains(turn.world.get_player(player_id).battles, turn.get_map().get_name(banner.location));
      if (!std::ranges::any_of(banner.units, needs_listing) || is_in_battle) continue;
      turn.ask_question(player_id, {.kind = "relist",
                                    .subject = banner.name,
                                    .prompt = {"asks-banner-list"_msg, {{"force", banner.name}}},
                                    .on_timeout = {"silence-banner-list"_msg},
                                    .sample_answers = {make_order("list", banner.name)}});
    }
  }
}

std::vector<Order> make_sample_lists(const View& view) {
  std::vector<Order> samples;
  for (const Force& banner : view.army.forces) {
    samples.push_back(make_order("list", banner.name));
    if (banner.units.empty()) continue;
    samples.push_back(make_order("list", banner.name, {{"baggage", Value::Items{banner.units.back().name}}}));
  }
  return samples;
}

void render_list(const RosterSettings& settings, const Force& banner, Value& document) {
  const BannerList list = make_banner_list(settings, banner);
  document = merge_values(std::move(document), list.get_arguments());
  document.set("strength", make_message_argument({"banner-totals"_msg, list.get_arguments()}));
  if (!list.has_minimum_core && !is_depot(banner)) {
    add_message(document, "details",
                {"banner-cannot-take-ground"_msg, {{"force", banner.name}, {"least", settings.smallest_band.core}}});
  }
  Value::Items units = document["units"].get_items();
  for (Value& unit : units) {
    const auto baggage_entry = list.baggage.find(unit["name"].get_text());
    unit.set("in_baggage", baggage_entry != list.baggage.end());
    if (baggage_entry != list.baggage.end()) add_message(unit, "details", baggage_entry->second);
  }
  document.set("units", std::move(units));
}

}  // namespace

Value BannerList::get_arguments() const {
  return {{"fieldable_points", fieldable_points},
          {"troop_points", troop_points},
          {"baggage_points", baggage_points},
          {"baggage", join(get_keys(baggage), ", ")}};
}

void enlist_new_troops(Force& banner) {
  for (Force& unit : banner.units) {
    RosterEntry& entry = unit.state.get_mutable<RosterEntry>();
    Force* parent = find_by(banner.units, &Force::name, entry.parent_unit);
    if (parent != nullptr) {
      parent->add_models(unit.models, unit.get_model_points(unit.models));
      unit.models = 0;
      parent->full_models = std::max(parent->full_models, parent->models);
    } else if (entry.parent_unit.empty()) {
      entry.is_unlisted = false;
    }
  }
  std::erase_if(banner.units,
                [](const Force& unit) { return unit.models == 0 && !get_roster_entry(unit).parent_unit.empty(); });
}

BannerList make_banner_list(const RosterSettings& settings, const Force& banner) {
  BannerList list;
  for (const Force& unit : banner.units) {
    if (unit.models == 0) continue;
    if (auto cause = get_exclusion_reason(settings, unit)) {
      list.baggage[unit.name] = std::move(*cause);
    } else {
      list.fielded.push_back(&unit);
    }
  }
  while (move_one_to_baggage(settings, list)) {
  }
  list.fieldable_points = sum_points(list.fielded);
  for (const Force* unit : list.fielded)
    list.troop_points += settings.get_kind(*unit).counts_as_troops ? unit->get_points() : 0;
  list.has_minimum_core =
      count_units(settings, list.fielded).core >= get_allowed_counts(settings, list.fieldable_points).core;
  list.baggage_points = banner.get_points() - list.fieldable_points;
  return list;
}

void declare_lists(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<RosterSettings>();
  builder.add_order({.verb = {"list",
                              field::make_name("", "force"),
                              {field::mark_optional(field::mark_list(field::make_name("baggage", "unit")))}},
                     .effect = OrderRule::Effect::immediate,
                     .stage = stage::mustering,
                     .conflict_group = "list",
                     .bot_probability_percent = 5,
                     .dry_run_order =
                         [&](View& view, Order& order) {
                           // Recruits must not join a unit whose losses are still to be counted.
                           if (const Force* banner = view.army.find_force(order.subject))
                             require_not_in_battle(view, *banner);
                           return submit_list(settings, view.army, order);
                         },
                     .make_samples = make_sample_lists},
                    [&](TurnContext& turn, PlayerId player_id, const Order& order) {
                      submit_list(settings, turn.get_army(player_id), order);
                      turn.withdraw_question(player_id, "relist", order.subject);
                    });
  builder->steps["call_for_lists"] = request_lists;
  builder->question_rules["relist"] = {.on_timeout = [](TurnContext&, PlayerId, const Question& question) {
    return std::vector<Message>{{"old-list-stands"_msg, {{"force", question.subject}}}};
  }};
  builder->rules.force_detail_writers.emplace_back([&](const Force& force, Value& document) {
    if (!force.units.empty()) render_list(settings, force, document);
  });
}

}  // namespace fieldpost
