// Scouting parties leave a banner for one turn, to survey an adjacent territory.

#include "engine/mechanics/intelligence/scouting.hpp"

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/diplomacy/alliances.hpp"
#include "engine/mechanics/forces/rosters/rosters.hpp"
#include "engine/mechanics/movement/marches/marches.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct ActiveScoutingParties {
  static constexpr std::string_view storage_key = "scouting_parties";
  std::vector<ScoutingParty> parties;
  FIELDPOST_RECORD("parties", parties)
};

bool can_scout(const RosterSettings& settings, const Force& unit) {
  return unit.has_trait("scout") || settings.get_kind(unit).is_scout;
}

Message detach_scouts(const Campaign& campaign, View& view, const Order& order) {
  Force& banner = require_parent_banner(view.army, order.subject);
  Force& unit = *find_by(banner.units, &Force::name, order.subject);
  const PlaceId place = view.get_map().get_place(order.get_text("to"));
  const int models = order.get_number("models", unit.models);
  Value arguments{{"force", unit.name},
                  {"banner", banner.name},
                  {"to", order.get_text("to")},
                  {"from", view.get_map().get_name(banner.location)},
                  {"task", order.get_text("task")},
                  {"models", unit.models}};
  require_not_in_battle(view, banner);
  if (!can_scout(campaign.get_settings<RosterSettings>(), unit)) reject_order("cannot-scout"_msg, arguments);
  if (!std::ranges::contains(view.get_map().get_neighbours(banner.location), place))
    reject_order("scouts-too-far"_msg, arguments);
  if (models < 1) reject_order("force-empty"_msg, arguments);
  if (models > unit.models) reject_order("more-than-it-had"_msg, arguments);
  if (banner.units.size() == 1 && models == unit.models) reject_order("scouts-are-all"_msg, arguments);

  auto& parties = view.army.state.get_mutable<ActiveScoutingParties>().parties;
  const ScoutingTask task = parse_enum<ScoutingTask>(order.get_text("task")).value();
  auto party = std::ranges::find_if(parties, [&](const ScoutingParty& existing_party) {
    return existing_party.banner == banner.name && existing_party.destination == place && existing_party.task == task;
  });
  if (party == parties.end()) party = parties.insert(party, {banner.name, place, task});
  if (models == unit.models) view.army.state.get_mutable<UnitsAway>().units.push_back(unit);
  party->units.emplace_back(unit.split_models(models)).full_models = unit.full_models;
  std::erase_if(banner.units, [](const Force& remaining_unit) { return remaining_unit.models == 0; });
  arguments.set("models", models);
  arguments.set("points", party->get_points());
  arguments.set("chance", campaign.get_settings<ScoutingSettings>().get_success_percent(party->get_points()));
  return {"scouts-sent"_msg, arguments};
}

void rejoin_unit(Army& army, Force& banner, Force scouts) {
  Force* parent_unit = find_by(banner.units, &Force::name, scouts.name);
  if (parent_unit != nullptr) {
    parent_unit->add_models(scouts.models, scouts.get_model_points(scouts.models));
    parent_unit->full_models = std::max(parent_unit->full_models, parent_unit->models);
    return;
  }
  // The referee may have used the name meanwhile.
  const auto has_same_name = [&](const Force& force) { return fold_case(force.name) == fold_case(scouts.name); };
  const auto contains_name = [&](const Force& force) {
    return has_same_name(force) || std::ranges::any_of(force.units, has_same_name);
  };
  while (std::ranges::any_of(army.forces, contains_name)) scouts.name += " 2";
  banner.units.push_back(std::move(scouts));
}

// Returns the scouting parties of `player_id` to their banners, except where the banner's battle is open.
void rejoin_banners(TurnContext& turn, PlayerId player_id) {
  Army& army = turn.get_army(player_id);
  for (ScoutingParty& party : std::exchange(army.state.get_mutable<ActiveScoutingParties>().parties, {})) {
    Force* banner = army.find_force(party.banner);
    if (banner != nullptr && has_open_battle(turn.world, banner->location)) {
      army.state.get_mutable<ActiveScoutingParties>().parties.push_back(std::move(party));
      continue;
    }
    std::erase_if(army.state.get_mutable<UnitsAway>().units, [&](const Force& absent_unit) {
      return find_by(party.units, &Force::name, absent_unit.name) != nullptr;
    });
    if (banner == nullptr) {
      turn.record_event(player_id, {"scouts-lost"_msg, {{"banner", party.banner}, {"points", party.get_points()}}});
    } else {
      for (Force& scouts : party.units) rejoin_unit(army, *banner, std::move(scouts));
    }
  }
}

// A banner in a place with no battle proves that no enemy is there, overriding scouting reports.
void correct_sightings(TurnContext& turn, PlayerId player_id) {
  for (Sighting& sighting : turn.world.get_player(player_id).sightings) {
    if (find_by(turn.get_army(player_id).forces, &Force::location, sighting.location) != nullptr &&
        !has_open_battle(turn.world, sighting.location) && !are_at_peace(turn.world, player_id, sighting.owner))
      sighting.has_left = true;
  }
}

void collect_scout_reports(TurnContext& turn) {
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (ScoutingParty& party : turn.get_army(player_id).state.get_mutable<ActiveScoutingParties>().parties) {
      if (!std::exchange(party.has_reported, true)) report_scouting(turn, player_id, party);
    }
  }
}

std::vector<Order> make_sample_scout_orders(const RosterSettings& settings, const View& view) {
  std::vector<Order> samples;
  for (const Force& banner : view.army.forces) {
    for (const Force& unit : banner.units) {
      if (!can_scout(settings, unit)) continue;
      for (const PlaceId place : view.get_map().get_neighbours(banner.location)) {
        for (const std::string& task : list_enum_names<ScoutingTask>()) {
          samples.push_back(make_order(
              "scout", unit.name,
              {{"to", view.get_map().get_name(place)}, {"task", task}, {"models", std::min(unit.models, 3)}}));
        }
      }
    }
  }
  return samples;
}

void render_scouting(const Campaign& campaign, const View& view, Value& document) {
  std::vector<Message> lines;
  for (const ScoutingParty& party : view.army.state.get<ActiveScoutingParties>().parties) {
    lines.push_back({"scouts-are-out"_msg,
                     {{"banner", party.banner},
                      {"points", party.get_points()},
                      {"to", view.get_map().get_name(party.destination)}}});
  }
  add_panel(document, {"panel-scouts-out"_msg}, lines);
  render_surveys(view, document);
  const std::vector<Order> samples = make_sample_scout_orders(campaign.get_settings<RosterSettings>(), view);
  if (!samples.empty())
    add_message(document, "order_hints",
                {"hint-scouting"_msg, {{"order", campaign.rules.format_order(samples.front())}}});
}

void declare_scouting_parties(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<ScoutingSettings>();
  builder.require_setting(settings.scout_report_rounding > 0, "scout_report_rounding", "setting-zero"_msg);
  builder.add_order(
      {.verb = {"scout",
                field::mark_list(field::make_name("", "unit")),
                {field::make_name("to", "place"), field::make_choice("task", list_enum_names<ScoutingTask>()),
                 field::mark_optional(field::make_number("models"))},
                {"help-send-scouts"_msg}},
       .stage = stage::detaching,
       .conflict_group = "scout",
       .bot_probability_percent = 50,
       .dry_run_order = [&](View& view, Order& order) { return detach_scouts(campaign, view, order); },
       .make_samples =
           [&](const View& view) { return make_sample_scout_orders(campaign.get_settings<RosterSettings>(), view); }});
  builder->steps["scouts_leave"] = [](TurnContext& turn) {
    execute_all_orders(turn, stage::detaching, stage::detaching);
  };
  builder->steps["scouts_report"] = collect_scout_reports;
  builder->steps["scouts_rejoin"] = [](TurnContext& turn) {
    for (const PlayerId player_id : turn.world.get_active_players()) {
      rejoin_banners(turn, player_id);
      correct_sightings(turn, player_id);
    }
  };
  builder->rules.section_writers.emplace_back(
      [&](const View& view, Value& document) { render_scouting(campaign, view, document); });
}

const Mechanic scouting_parties_mechanic("scouting_parties", declare_scouting_parties, {"rosters"});

}  // namespace

Points ScoutingParty::get_points() const {
  Points total = 0;
  for (const Force& unit : units) total += unit.get_points();
  return total;
}

}  // namespace fieldpost
