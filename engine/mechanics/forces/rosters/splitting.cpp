// Splits and merges banners, and transfers units between banners in one place.

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/forces/rosters/rosters.hpp"
#include "engine/rules/force_fields.hpp"

namespace fieldpost {
namespace {

void move_units(Force& from, Force& to, const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    const Force* unit = find_by(from.units, &Force::name, name);
    if (unit == nullptr) reject_order("not-in-banner"_msg, {{"unit", name}, {"force", from.name}});
    to.units.push_back(*unit);
    from.units.erase(from.units.begin() + (unit - from.units.data()));
  }
}

Message describe_list(const RosterSettings& settings, const Force& banner) {
  return {"banner-list-lodged"_msg,
          merge_values({{"force", banner.name}}, make_banner_list(settings, banner).get_arguments())};
}

void require_min_points(const RosterSettings& settings, const Force& banner) {
  if (banner.get_points() >= settings.new_banner_points) return;
  reject_order("banner-too-small"_msg,
               {{"force", banner.name}, {"points", banner.get_points()}, {"least", settings.new_banner_points}});
}

void require_min_core(const RosterSettings& settings, const Force& banner) {
  UnitList units;
  for (const Force& unit : banner.units) units.push_back(&unit);
  if (count_units(settings, units).core < settings.smallest_band.core)
    reject_order("banner-lacks-core"_msg, {{"force", banner.name}, {"least", settings.smallest_band.core}});
}

Message split_banner(const Campaign& campaign, View& view, const Order& order) {
  const auto& settings = campaign.get_settings<RosterSettings>();
  Force source = view.get_force(order.get_text("from"));
  require_not_in_battle(view, source);
  require_unused_name(view.army, order.subject);
  Force new_banner = make_force_with_defaults(campaign.tables, order.subject);
  new_banner.location = source.location;
  move_units(source, new_banner, order.get_list("with"));
  if (!has_character(settings, new_banner)) reject_order("new-banner-leaderless"_msg, {{"force", new_banner.name}});
  for (const Force* banner : {&new_banner, &source}) require_min_points(settings, *banner);
  for (const Force* banner : {&new_banner, &source}) require_min_core(settings, *banner);
  for (Force* banner : {&new_banner, &source}) enlist_new_troops(*banner);
  view.get_force(source.name) = source;
  view.army.forces.push_back(new_banner);
  return {"banner-split"_msg,
          {{"force", new_banner.name},
           {"from", source.name},
           {"new", make_message_argument(describe_list(settings, new_banner))},
           {"old", make_message_argument(describe_list(settings, source))}}};
}

Message transfer_units(const RosterSettings& settings, View& view, Force from, const std::vector<std::string>& names,
                       const std::string& target_name) {
  Force to = view.get_force(target_name);
  const Value arguments{{"force", from.name}, {"other", to.name}};
  if (from.name == to.name) reject_order("same-banner"_msg, arguments);
  if (from.location != to.location) reject_order("banners-apart"_msg, arguments);
  require_not_in_battle(view, from);
  // Otherwise a split and a transfer together would leave a banner of any size.
  const bool had_min_points = !is_depot(from) && from.get_points() >= settings.new_banner_points;
  move_units(from, to, names);
  if (had_min_points && !from.units.empty()) require_min_points(settings, from);
  if (from.units.empty() && !is_depot(from)) convert_to_banner(to);
  enlist_new_troops(to);
  view.get_force(to.name) = to;
  view.get_force(from.name) = from;
  std::erase_if(view.army.forces, [](const Force& banner) { return banner.units.empty(); });
  return {"units-passed"_msg, merge_values(arguments, {{"units", join(names, ", ")},
                                                       {"emptied", from.units.empty()},
                                                       {"new", make_message_argument(describe_list(settings, to))}})};
}

Message merge_banners(const RosterSettings& settings, View& view, const Order& order) {
  // Works on a copy, so that a rejection leaves `view` unchanged.
  View updated_view = view;
  for (const std::string& banner : order.get_list("with")) {
    std::vector<std::string> names;
    for (const Force& unit : updated_view.get_force(banner).units) names.push_back(unit.name);
    transfer_units(settings, updated_view, updated_view.get_force(banner), names, order.subject);
  }
  view.army = std::move(updated_view.army);
  return {"units-passed"_msg,
          {{"force", join(order.get_list("with"), ", ")},
           {"other", order.subject},
           {"emptied", true},
           {"new", make_message_argument(describe_list(settings, view.get_force(order.subject)))}}};
}

// Each sample takes every second character and every second other unit.
std::vector<Order> make_sample_splits(const RosterSettings& settings, const View& view) {
  std::vector<Order> samples;
  for (const Force& banner : view.army.forces) {
    std::vector<std::string> names;
    int character_count = 0;
    int non_character_count = 0;
    for (const Force& unit : banner.units) {
      if ((settings.get_kind(unit).is_character ? character_count++ : non_character_count++) % 2 == 0)
        names.push_back(unit.name);
    }
    samples.push_back(make_order("split", "Wing " + std::to_string(view.public_state->turn),
                                 {{"from", banner.name}, {"with", names}}));
  }
  return samples;
}

std::vector<Order> make_sample_transfers(const View& view, bool is_merge) {
  std::vector<Order> samples;
  for (const Force& from : view.army.forces) {
    for (const Force& to : view.army.forces) {
      if (&from == &to || from.location != to.location || from.units.empty()) continue;
      samples.push_back(is_merge ? make_order("merge", to.name, {{"with", Value::Items{from.name}}})
                                 : make_order("transfer", from.units.back().name, {{"to", to.name}}));
    }
  }
  return samples;
}

void declare_splitting(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<RosterSettings>();
  const auto return_true = [](const Order&) { return true; };
  builder.add_order({.verb = {"merge",
                              field::make_name("", "force"),
                              {field::mark_list(field::make_name("with", "force"))},
                              {"help-merge-banners"_msg}},
                     .stage = stage::reorganising,
                     .has_priority = return_true,
                     .conflict_group = "merge",
                     .bot_probability_percent = 20,
                     .dry_run_order = [&](View& view, Order& order) { return merge_banners(settings, view, order); },
                     .make_samples = [](const View& view) { return make_sample_transfers(view, true); }});
  builder.add_order({.verb = {"transfer",
                              field::mark_list(field::make_name("", "unit")),
                              {field::make_name("to", "force")},
                              {"help-transfer-units"_msg}},
                     .stage = stage::reorganising,
                     .has_priority = return_true,
                     .conflict_group = "transfer",
                     .bot_probability_percent = 50,
                     .dry_run_order =
                         [&](View& view, Order& order) {
                           return transfer_units(settings, view, require_parent_banner(view.army, order.subject),
                                                 {order.subject}, order.get_text("to"));
                         },
                     .make_samples = [](const View& view) { return make_sample_transfers(view, false); }});
  builder.add_order({.verb = {"split",
                              field::make_new_name("", "force"),
                              {field::make_name("from", "force"), field::mark_list(field::make_name("with", "unit"))},
                              {"help-split-banner"_msg}},
                     .stage = stage::reorganising,
                     .conflict_group = "split",
                     .bot_probability_percent = 60,
                     .dry_run_order = [&](View& view, Order& order) { return split_banner(campaign, view, order); },
                     .make_samples = [&](const View& view) { return make_sample_splits(settings, view); }});
  // Each of these orders also submits a new list for the banners that it names.
  for (const char* verb : {"merge", "transfer", "split"}) {
    builder->actions[verb] = [](TurnContext& turn, PlayerId player_id, const Order& order) {
      std::vector<std::string> banner_names = order.get_list("with");
      banner_names.insert(banner_names.end(), {order.subject, order.get_text("to"), order.get_text("from")});
      for (const std::string& banner : banner_names) turn.withdraw_question(player_id, "relist", banner);
    };
  }
  builder->steps["reorganise"] = [](TurnContext& turn) {
    execute_all_orders(turn, stage::reorganising, stage::reorganising);
  };
}

const Mechanic splitting_mechanic("splitting", declare_splitting, {"rosters"});

}  // namespace
}  // namespace fieldpost
