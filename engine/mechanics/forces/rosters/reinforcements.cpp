// Troops are paid for when orders close, and arrive at the end of the turn if their place is safe.

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/diplomacy/alliances.hpp"
#include "engine/mechanics/forces/rosters/rosters.hpp"
#include "engine/rules/force_fields.hpp"
#include "engine/rules/payments.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

// `make_banner_list` takes cubic time in the number of units.
constexpr std::size_t max_units_per_nation = 120;

Message add_pending_unit(const Campaign& campaign, View& view, Force unit) {
  const std::string place = view.get_map().get_name(unit.location);
  if (!view.army.holds_place(unit.location)) reject_order("arrival-not-held"_msg, {{"at", place}});
  if (get_all_units(view.army).size() >= max_units_per_nation)
    reject_order("too-many-forces"_msg, {{"most", max_units_per_nation}});
  unit.state.get_mutable<RosterEntry>().is_unlisted = true;
  Army updated_army = view.army;
  const Force& added_unit = updated_army.state.get_mutable<UnitsOnOrder>().units.emplace_back(unit);
  const std::vector<Message> errors = get_unit_errors(campaign, updated_army, added_unit);
  if (!errors.empty()) reject_order(errors.front().key, errors.front().arguments);
  deduct_price(updated_army, unit.get_points());
  view.army = std::move(updated_army);
  return {"troops-ordered"_msg,
          {{"force", unit.name}, {"models", unit.models}, {"at", place}, {"price", unit.get_points()}}};
}

Message order_unit(const Campaign& campaign, View& view, const Order& order) {
  const auto& settings = campaign.get_settings<RosterSettings>();
  Force unit = make_force_with_defaults(campaign.tables, order.subject);
  unit.type = settings.default_kind;
  require_unused_name(view.army, unit.name);
  require_cost_field(order);
  apply_force_fields(view.get_map(), view.army, order, unit);

  if (unit.has_trait("mercenary")) unit.slot = "rare";
  unit.state.get_mutable<RosterEntry>() = {order.get_number("least"), order.get_text("monster"),
                                           order.get_text("entry"), order.get_number("limit")};
  return add_pending_unit(campaign, view, std::move(unit));
}

Message order_recruits(const Campaign& campaign, View& view, const Order& order) {
  const Force* parent = find_by(require_parent_banner(view.army, order.subject).units, &Force::name, order.subject);
  if (campaign.get_settings<RosterSettings>().get_kind(*parent).is_character)
    reject_order("character-not-alone"_msg, {{"force", parent->name}});
  if (order.get_number("models") < 1) reject_order("force-empty"_msg, {{"force", parent->name}});
  if (parent->models + order.get_number("models") > max_number / 100)
    reject_order("too-many-models"_msg, {{"most", max_number / 100}});
  Force recruits = *parent;
  recruits.name += " +" + std::to_string(view.public_state->turn);
  require_unused_name(view.army, recruits.name);
  recruits.location = view.get_map().get_place(order.get_text("at"));
  recruits.models = 0;
  recruits.full_models = order.get_number("models");
  recruits.add_models(recruits.full_models, parent->get_model_price(recruits.full_models));
  RosterEntry entry = get_roster_entry(*parent);
  if (entry.parent_unit.empty()) entry.parent_unit = parent->name;
  recruits.state = {};
  recruits.state.get_mutable<RosterEntry>() = std::move(entry);
  Message message = add_pending_unit(campaign, view, std::move(recruits));
  message.arguments.set("force", order.subject);
  return message;
}

void deliver_unit(TurnContext& turn, PlayerId player_id, Force unit) {
  Army& army = turn.get_army(player_id);
  Value arguments{{"force", unit.name}, {"at", turn.get_map().get_name(unit.location)}, {"price", unit.get_points()}};
  const bool is_safe = army.holds_place(unit.location) && !has_enemy_at(turn.world, player_id, unit.location) &&
                       !turn.world.battles.contains(turn.get_map().get_name(unit.location));
  // The referee may have used the name meanwhile.
  const auto has_same_name = [&](const Force& force) { return fold_case(force.name) == fold_case(unit.name); };
  const bool has_name_conflict = std::ranges::any_of(army.forces, [&](const Force& banner) {
    return has_same_name(banner) || std::ranges::any_of(banner.units, has_same_name);
  });
  if (!is_safe || has_name_conflict) {
    army.treasury += unit.get_points();
    return turn.record_event(player_id, {"troops-refunded"_msg, arguments});
  }
  const std::string parent = get_roster_entry(unit).parent_unit;
  arguments.set("joins", parent);
  const auto has_parent_unit = [&](const Force& banner) {
    return banner.location == unit.location && find_by(banner.units, &Force::name, parent) != nullptr;
  };
  if (const auto parent_banner = std::ranges::find_if(army.forces, has_parent_unit);
      parent_banner != army.forces.end()) {
    unit.location = no_place;
    parent_banner->units.push_back(std::move(unit));
    arguments.set("banner", parent_banner->name);
  } else {
    arguments.set("banner", assign_to_banner(turn.campaign, turn.get_map(), army, std::move(unit)));
  }
  turn.record_event(player_id, {"troops-arrived"_msg, arguments});
}

void deliver_pending_units(TurnContext& turn) {
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (Force& unit : std::exchange(turn.get_army(player_id).state.get_mutable<UnitsOnOrder>().units, {}))
      deliver_unit(turn, player_id, std::move(unit));
  }
}

// Returns the held places where the player has banners, or else the first held place.
std::vector<std::string> list_arrival_places(const View& view) {
  std::vector<std::string> places;
  for (const Force& banner : view.army.forces) {
    if (view.army.holds_place(banner.location)) places.push_back(view.get_map().get_name(banner.location));
  }
  if (places.empty() && !view.army.holdings.empty())
    places.push_back(view.get_map().get_name(view.army.holdings.front().location));
  return places;
}

std::vector<Order> make_sample_purchases(const RosterSettings& settings, const View& view) {
  std::vector<Order> samples;
  const std::string name_suffix = " " + std::to_string(view.public_state->turn);
  for (const std::string& place : list_arrival_places(view)) {
    const auto add_sample = [&](const std::string& name, const Value& fields) {
      samples.push_back(make_order("buy", name + name_suffix, merge_values({{"at", place}}, fields)));
    };
    for (const char* name : {"Levy", "Militia", "Watch"})
      add_sample(name, {{"models", 20}, {"cost", 10}, {"least", 10}});
    add_sample("Guard", {{"slot", "special"}, {"models", 10}, {"cost", 15}});
    for (const auto& [name, kind] : settings.unit_kinds) {
      if (kind.required_picks.size() > 1 || kind.is_lord) continue;
      add_sample("Hired " + name,
                 {{"type", name}, {"models", kind.is_scout ? 4 : 1}, {"cost", kind.cost.value_or(90)}});
    }
    add_sample("Beast", {{"slot", "special"}, {"models", 1}, {"cost", 150}, {"monster", "marsh worm"}});
  }
  return samples;
}

std::vector<Order> make_sample_top_ups(const View& view) {
  std::vector<Order> samples;
  for (const Force& banner : view.army.forces) {
    for (const Force& unit : banner.units) {
      if (unit.models == unit.full_models || !view.army.holds_place(banner.location)) continue;
      samples.push_back(
          make_order("top-up", unit.name,
                     {{"at", view.get_map().get_name(banner.location)}, {"models", unit.full_models - unit.models}}));
    }
  }
  return samples;
}

void declare_reinforcements(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<RosterSettings>();
  using field::mark_optional;
  std::vector<Field> fields{field::make_name("at", "place"),
                            mark_optional(field::make_choice("type", get_keys(settings.unit_kinds))),
                            mark_optional(field::make_choice("slot", builder->tables.slots)),
                            field::make_number("models"),
                            mark_optional(field::make_number("cost")),
                            mark_optional(field::make_number("points")),
                            mark_optional(field::make_number("least")),
                            mark_optional(field::mark_list(field::make_choice("traits", builder->tables.traits))),
                            mark_optional(field::make_new_name("monster", "monster")),
                            mark_optional(field::make_new_name("entry", "entry")),
                            mark_optional(field::make_number("limit"))};
  builder.add_order(
      {.verb = {"buy", field::make_new_name("", "recruit"), std::move(fields), {"help-buy-troops"_msg}},
       .stage = stage::recruiting,
       // Core units are bought first, so that they count towards the chart for the turn's other purchases.
       .has_priority =
           [&](const Order& order) {
             return (!order.has_field("slot") || order.get_text("slot") == "core") &&
                    (!order.has_field("type") || order.get_text("type") == settings.default_kind);
           },
       .conflict_group = "buy",
       .is_purchase = true,
       .bot_probability_percent = 70,
       .dry_run_order = [&](View& view, Order& order) { return order_unit(campaign, view, order); },
       .make_samples = [&](const View& view) { return make_sample_purchases(settings, view); }});
  builder.add_order({.verb = {"top-up",
                              field::make_name("", "unit"),
                              {field::make_name("at", "place"), field::make_number("models")},
                              {"help-top-up-troops"_msg}},
                     .stage = stage::refitting,
                     .conflict_group = "top-up",
                     .is_purchase = true,
                     .bot_probability_percent = 20,
                     .dry_run_order = [&](View& view, Order& order) { return order_recruits(campaign, view, order); },
                     .make_samples = make_sample_top_ups});
  builder->steps["levies"] = [](TurnContext& turn) { execute_all_orders(turn, stage::recruiting, stage::refitting); };
  builder->steps["reinforcements"] = deliver_pending_units;
  builder->rules.section_writers.emplace_back([](const View& view, Value& document) {
    const std::vector<std::string> places = list_arrival_places(view);
    if (!places.empty()) add_message(document, "order_hints", {"hint-buy-troops"_msg, {{"at", places.front()}}});
  });
}

const Mechanic reinforcements_mechanic("reinforcements", declare_reinforcements, {"rosters", "territory"});

}  // namespace
}  // namespace fieldpost
