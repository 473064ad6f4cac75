#include "engine/mechanics/economy/villages/bandit_raids.hpp"

#include "base/text.hpp"
#include "engine/mechanics/combat/engagements/strongholds.hpp"
#include "engine/mechanics/economy/goods/provisions.hpp"
#include "engine/mechanics/economy/villages/villages.hpp"
#include "engine/mechanics/territory/territory.hpp"
#include "engine/turn/campaign_builder.hpp"

namespace fieldpost::roads {
namespace {

struct BanditRules {
  std::vector<std::string> figures;
  std::vector<std::string> target_terrains;
};

// The place that a force has raided, until it reaches another.
struct RaidedPlace {
  static constexpr std::string_view storage_key = "raided_place";
  PlaceId place = no_place;
  FIELDPOST_RECORD("place", place)
};

struct RaidReport {
  PlayerId victim = no_player;
  PlaceId place = no_place;
  GameTime time;
  std::string goods;
  FIELDPOST_RECORD("victim", victim, "place", place, "time", time, "goods", goods)
};

// The current day's raids, which are reported to the victims at dusk.
struct PendingRaidReports {
  static constexpr std::string_view storage_key = "pending_raid_reports";
  std::vector<RaidReport> reports;
  FIELDPOST_RECORD("reports", reports)
};

bool is_bandit_force(const Campaign& campaign, const Force& force) {
  return std::ranges::all_of(get_units(force), [&](const Force* unit) {
    return std::ranges::any_of(campaign.get_hooks<BanditRules>().figures,
                               [&](const std::string& figure) { return unit->has_trait(figure); });
  });
}

void require_bandits(const Campaign& campaign, const Force& force) {
  if (!is_bandit_force(campaign, force))
    reject_order("village-raid-needs-bandits"_msg, {{"roles", join(campaign.get_hooks<BanditRules>().figures, ", ")}});
}

void require_raid_target(const Campaign& campaign, const Map& map, PlaceId place) {
  require_terrain(map, place == no_place ? "" : map.get_terrain(place),
                  campaign.get_hooks<BanditRules>().target_terrains, "village-raid-no-target"_msg);
}

// The holder and the guards of the place are checked only on arrival.
Message check_raid(const Campaign& campaign, const PredictedColumn& predicted_column, const Order& order) {
  const Map& map = predicted_column.view.get_map();
  const PlaceId place =
      order.has_field("at") ? map.get_place(order.get_text("at")) : predicted_column.road_position.get_place();
  require_bandits(campaign, predicted_column.force);
  require_raid_target(campaign, map, place);
  return {"village-will-raid"_msg, {{"at", map.get_name(place)}}};
}

bool execute_raid(Day& day, Column& column, const Order& order) {
  const Campaign& campaign = day.turn.campaign;
  World& world = day.turn.world;
  require_bandits(campaign, *column.force);
  if (order.has_field("at") &&
      !day.hooks.step_handlers.at("go")(day, column, make_order("go", order.subject, {{"to", order.get_text("at")}})))
    return false;
  const PlaceId place = column.get_place();
  require_raid_target(campaign, day.turn.get_map(), place);
  column.force->state.get_mutable<RaidedPlace>().place = place;
  const PlayerId victim = get_holder(world, place);
  const Value arguments{{"at", day.turn.get_map().get_name(place)}};
  if (victim == no_player || world.public_state.are_allied(victim, column.player_id))
    reject_order("village-raid-not-enemy"_msg, arguments);
  const auto guards_place = [&](const Column& other_column) {
    return day.are_enemies(column, other_column) && other_column.get_place() == place &&
           !other_column.itinerary->is_fleeing;
  };
  if (std::ranges::any_of(day.columns, guards_place)) reject_order("village-raid-guarded"_msg, arguments);
  const std::string goods =
      format_goods(load_to_capacity(campaign, column, world.state.get_mutable<Stores>().stored[place]));
  column.add_news({"village-raid-made"_msg, merge_values(arguments, {{"goods", goods}})});
  world.state.get_mutable<PendingRaidReports>().reports.push_back({victim, place, day.get_time(), goods});
  return true;
}

void report_raids(Day& day) {
  for (const RaidReport& raid : std::exchange(day.turn.world.state.get_mutable<PendingRaidReports>().reports, {})) {
    const Value arguments{{"at", day.turn.get_map().get_name(raid.place)}, {"goods", raid.goods}};
    day.turn.record_event(raid.victim,
                          add_timestamp({"village-raid-suffered"_msg, arguments}, raid.time, day.get_time()));
  }
}

std::vector<Value> make_sample_bandit_raids(const Campaign& campaign, const PredictedColumn& predicted_column) {
  std::vector<Value> samples;
  if (!is_bandit_force(campaign, predicted_column.force)) return samples;
  const Map& map = predicted_column.view.get_map();
  for (const Site& site : map.sites) {
    const PlaceId place = map.get_place(site.name);
    if (std::ranges::contains(campaign.get_hooks<BanditRules>().target_terrains, map.get_terrain(place)) &&
        !predicted_column.view.army.holds_place(place))
      samples.push_back({{"at", site.name}});
  }
  return samples;
}

}  // namespace

bool is_raiding(const Day& day, const Column& column) {
  return (find_by(column.itinerary->steps, &Order::verb, "raid") != nullptr &&
          is_bandit_force(day.turn.campaign, *column.force)) ||
         (column.get_place() != no_place && column.force->state.get<RaidedPlace>().place == column.get_place());
}

void declare_bandit_raids(CampaignBuilder& builder, const std::vector<std::string>& bandit_figures) {
  const Campaign& campaign = builder.get_campaign();
  auto& rules = builder.get_hooks<BanditRules>();
  rules = {bandit_figures, get_keys(builder->get_settings<VillageKinds>().villages)};
  for (const std::string& terrain : list_yielding_terrains(campaign)) append_unique(rules.target_terrains, terrain);
  add_step(builder, {"raid",
                     {field::mark_optional(field::make_name("at", "place")), field::make_flag("walk"),
                      field::make_flag("march"), field::make_flag("run")},
                     {"village-help-raid"_msg},
                     80,
                     std::bind_front(check_raid, std::cref(campaign)),
                     std::bind_front(make_sample_bandit_raids, std::cref(campaign)),
                     execute_raid});
  auto& hooks = builder.get_hooks<ClockHooks>();
  hooks.on_arrival.emplace_back(
      [](Day&, Column& column, PlaceId) { column.force->state.get_mutable<RaidedPlace>() = {}; });
  hooks.on_dusk.emplace_back(report_raids);
  builder.get_hooks<StrongholdHooks>().seizure_exemptions.emplace_back(is_raiding);
}

}  // namespace fieldpost::roads
