// A column captures an unguarded place by halting there. A player who loses their lord or castle is eliminated.

#include "engine/mechanics/combat/engagements/strongholds.hpp"

#include "engine/framework/registry.hpp"
#include "engine/mechanics/combat/engagements/road_encounters.hpp"
#include "engine/mechanics/territory/territory.hpp"
#include "engine/mechanics/victory/victory.hpp"

namespace fieldpost::roads {
namespace {

struct StrongholdSettings {
  std::vector<std::string> capturable_terrains;
  bool persistent_holdings = false;
  FIELDPOST_RECORD("taken_by_halting", capturable_terrains, "holdings_are_kept", persistent_holdings)
};

struct LordshipSettings {
  std::string castle_terrain;
  FIELDPOST_RECORD("seat_of_power", castle_terrain)
};

// The castles and lords whose loss eliminates a player.
struct DefeatConditions {
  static constexpr std::string_view storage_key = "stakes";
  std::map<PlaceId, PlayerId> castles;
  std::vector<PlayerId> lords;
  FIELDPOST_RECORD("castles", castles, "lords", lords)
};

void declare_strongholds(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<StrongholdSettings>();
  builder.require_setting(settings.persistent_holdings, "holdings_are_kept", "road-setting-needed"_msg);
  builder.require_each_of(get_keys(builder->tables.terrain), settings.capturable_terrains, "taken_by_halting");
  const auto try_seize = [&](Day& day, Column& column) {
    if (std::ranges::contains(settings.capturable_terrains, day.turn.get_map().get_terrain(column.get_place())))
      seize_place(day, column);
  };
  builder.get_hooks<ClockHooks>().on_halt.emplace_back(try_seize);
  builder.get_hooks<EncounterHooks>().on_victory.emplace_back(try_seize);
}

bool has_lord(const Army& army) {
  return std::ranges::any_of(army.forces, [](const Force& force) { return has_figure_with(force, "lord"); });
}

// Runs each dawn, since a player who joins late gets a lord and a castle after the first.
void update_defeat_conditions(const LordshipSettings& settings, Day& day) {
  DefeatConditions& conditions = day.turn.world.state.get_mutable<DefeatConditions>();
  for (const PlayerId player_id : day.turn.world.get_active_players()) {
    if (has_lord(day.turn.get_army(player_id))) append_unique(conditions.lords, player_id);
    if (std::ranges::any_of(conditions.castles, [&](const auto& castle) { return castle.second == player_id; }))
      continue;
    for (const Holding& holding : day.turn.get_army(player_id).holdings) {
      if (day.turn.get_map().get_terrain(holding.location) != settings.castle_terrain) continue;
      const auto castle_entry = conditions.castles.find(holding.location);
      if (castle_entry == conditions.castles.end() || day.turn.world.is_eliminated(castle_entry->second))
        conditions.castles[holding.location] = player_id;
    }
  }
}

void eliminate_defeated_lords(Day& day) {
  TurnContext& turn = day.turn;
  if (!turn.world.battles.empty()) return;
  const DefeatConditions& conditions = turn.world.state.get<DefeatConditions>();
  std::map<PlayerId, Message> defeat_messages;
  for (const auto& [place, player_id] : conditions.castles) {
    if (turn.world.is_eliminated(player_id) || turn.get_army(player_id).holds_place(place)) continue;
    defeat_messages[player_id] = {
        "road-castle-fell"_msg, {{"player", turn.get_player_name(player_id)}, {"at", turn.get_map().get_name(place)}}};
  }
  for (const PlayerId player_id : conditions.lords) {
    if (!turn.world.is_eliminated(player_id) && !has_lord(turn.get_army(player_id)))
      defeat_messages[player_id] = {"road-lord-fell"_msg, {{"player", turn.get_player_name(player_id)}}};
  }
  if (defeat_messages.empty()) return;
  for (const auto& defeat_entry : defeat_messages) turn.publish_event(defeat_entry.second);
  std::vector<PlayerId> survivors = turn.world.get_active_players();
  std::erase_if(survivors, [&](PlayerId player_id) { return defeat_messages.contains(player_id); });
  if (survivors.size() < 2) return finish_game(turn, {"road-won-outright"_msg}, survivors);
  for (const auto& defeat_entry : defeat_messages) turn.remove_player(defeat_entry.first);
  day.rebuild_columns();
}

void declare_lordship(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<LordshipSettings>();
  builder.require_one_of(get_keys(builder->tables.terrain), settings.castle_terrain, "seat_of_power");
  auto& hooks = builder.get_hooks<ClockHooks>();
  hooks.on_dawn.emplace_back([&](Day& day) { update_defeat_conditions(settings, day); });
  hooks.on_minute.emplace_back(eliminate_defeated_lords);
  // First, since it ends a game before any other condition is checked.
  auto& conditions = builder.get_hooks<VictoryHooks>().win_conditions;
  conditions.insert(conditions.begin(), {"goal-defeat-lords"_msg, {{"seat", settings.castle_terrain}}});
}

const Mechanic strongholds_mechanic("strongholds", declare_strongholds, {"road_clock", "territory"});
const Mechanic lordship_mechanic("lordship", declare_lordship, {"strongholds", "victory"});

}  // namespace

bool may_seize(const Day& day, const Column& column) {
  const World& world = day.turn.world;
  return !world.public_state.are_allied(get_holder(world, column.get_place()), column.player_id) &&
         !std::ranges::any_of(day.turn.campaign.get_hooks<StrongholdHooks>().seizure_exemptions,
                              [&](const auto& is_exempt) { return is_exempt(day, column); });
}

void seize_place(Day& day, Column& column) {
  if (!may_seize(day, column)) return;
  const PlaceId place = column.get_place();
  const PlayerId previous_holder = get_holder(day.turn.world, place);
  set_holder(day.turn.campaign, day.turn.world, column.player_id, place);
  column.add_news({"road-took"_msg,
                   {{"at", day.turn.get_map().get_name(place)}, {"from", day.turn.get_player_name(previous_holder)}}});
}

}  // namespace fieldpost::roads
