// Villagers ally with lords, supply them, and may defend their village.

#include "engine/mechanics/economy/villages/villages.hpp"

#include "engine/framework/registry.hpp"
#include "engine/mechanics/combat/engagements/road_encounters.hpp"
#include "engine/mechanics/combat/engagements/strongholds.hpp"
#include "engine/mechanics/economy/goods/provisions.hpp"
#include "engine/mechanics/economy/villages/bandit_raids.hpp"
#include "engine/mechanics/territory/territory.hpp"
#include "engine/mechanics/victory/victory.hpp"

namespace fieldpost::roads {
namespace {

constexpr std::size_t max_sightings_per_player = 6;

struct VillageSettings {
  std::string villager;  // a figure
  int villages_to_win = 0;
  std::optional<int> turn_limit;
  std::optional<int> allies_to_take_village;  // if unset, more than half of its population
  FIELDPOST_RECORD("villager", villager, "villages_to_win", villages_to_win, "turn_limit", turn_limit,
                   "allies_to_take_village", allies_to_take_village)
};

// The villages that have fed a column today.
struct SupplyHistory {
  static constexpr std::string_view storage_key = "helped";
  std::vector<PlaceId> villages;
  FIELDPOST_RECORD("by", villages)
};

const VillageKind* find_village_kind(const TurnContext& turn, PlaceId place) {
  return turn.campaign.get_settings<VillageKinds>().find_kind(turn.get_map(), place);
}

void assign_initial_allies(TurnContext& turn) {
  if (turn.world.public_state.turn > 0) return;
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (const Holding& holding : turn.get_army(player_id).holdings) {
      if (const VillageKind* kind = find_village_kind(turn, holding.location))
        turn.world.state.get_mutable<Villages>().by_place[holding.location].allies[player_id] =
            kind->initial_ally_count.value_or(0);
    }
  }
}

void visit_village(Day& day, Column& column, PlaceId place) {
  if (find_village_kind(day.turn, place) == nullptr) return;
  Village& village = day.turn.world.state.get_mutable<Villages>().by_place[place];
  const Value place_arguments{{"at", day.turn.get_map().get_name(place)}};
  Value sighting_arguments = merge_values(describe_appearance(day, column), place_arguments);
  sighting_arguments.set("passed", make_message_argument(day.get_time().to_message()));
  if (is_raiding(day, column)) sighting_arguments.set("player", "");
  village.sightings.push_back({{"village-gossip"_msg, std::move(sighting_arguments)}, {column.player_id}});
  std::vector<PlaceId>& supplying_villages = column.force->state.get_mutable<SupplyHistory>().villages;
  if (village.count_supporters(column.player_id) > 0) {
    for (VillageSighting& village_sighting : village.sightings) {
      if (!std::ranges::contains(village_sighting.notified_players, column.player_id))
        column.add_news(village_sighting.message);
      append_unique(village_sighting.notified_players, column.player_id);
    }
    if (!std::ranges::contains(supplying_villages, place)) {
      supplying_villages.push_back(place);
      const int food = get_daily_ration(day.turn.campaign, *column.force);
      add_goods(get_baggage(column), "food", food);
      column.add_news({"village-helped"_msg, merge_values(place_arguments, {{"food", food / halves_per_unit}})});
    }
  }
  // The limit is per player, so that one player's visits cannot evict sightings of another.
  const auto is_own_sighting = [&](const VillageSighting& village_sighting) {
    return village_sighting.notified_players.front() == column.player_id;
  };
  if (std::ranges::count_if(village.sightings, is_own_sighting) > static_cast<int>(max_sightings_per_player))
    village.sightings.erase(std::ranges::find_if(village.sightings, is_own_sighting));
}

// Returns the player who controls the villagers on the table: the holder of `place`, or else the first opponent of
// `attacker`.
PlayerId choose_defender(const World& world, PlaceId place, PlayerId attacker) {
  std::vector<PlayerId> opponents = world.get_active_players();
  std::erase_if(opponents,
                [&](PlayerId other_player_id) { return world.public_state.are_allied(other_player_id, attacker); });
  const PlayerId holder = get_holder(world, place);
  return std::ranges::contains(opponents, holder) ? holder : opponents.empty() ? no_player : opponents.front();
}

// Returns true if `player` has enough allies in `village` to take it without a battle.
bool has_enough_allies(const VillageSettings& settings, const World& world, const Village& village, int population,
                       PlayerId player) {
  const int ally_count = village.count_supporters(player);
  if (!settings.allies_to_take_village) return ally_count * 2 > population;
  return ally_count >= *settings.allies_to_take_village &&
         !std::ranges::any_of(world.get_active_players(), [&](PlayerId opponent) {
           return !world.public_state.are_allied(opponent, player) && village.count_supporters(opponent) >= ally_count;
         });
}

void enter_village(const VillageSettings& settings, Day& day, Column& column) {
  const TurnContext& turn = day.turn;
  const PlaceId place = column.get_place();
  const VillageKind* kind = find_village_kind(turn, place);
  if (kind == nullptr || column.itinerary->is_fleeing || !may_seize(day, column)) return;
  const Village& village = turn.world.state.get<Villages>().at(place);
  const int supporter_count = village.count_supporters(column.player_id);
  const int non_supporter_count = kind->inhabitant_count + village.count_refugees() - supporter_count;
  if (has_enough_allies(settings, turn.world, village, supporter_count + non_supporter_count, column.player_id))
    return seize_place(day, column);
  if (!column.itinerary->is_engaging) return;
  Party raiders = make_party(day, column.player_id, {place});
  const PlayerId defender = choose_defender(turn.world, place, column.player_id);
  Force villager_unit = turn.campaign.get_settings<FigureList>().make_unit(settings.villager, non_supporter_count);
  const Party villagers{defender, {}, {{&villager_unit}, true, true}};
  raiders.is_attacking = can_fight_today(day, raiders) && will_engage(turn.campaign, raiders.band, villagers.band);
  if (!raiders.is_attacking) return;
  if (defender == no_player || !will_engage(turn.campaign, villagers.band, raiders.band))
    return seize_place(day, column);
  villager_unit.name =
      make_unique_name(turn.get_army(defender), turn.get_map().get_name(place) + " " + villager_unit.name);
  start_battle(day, {place}, raiders, villagers);
}

void add_village_to_survey(const VillageKinds& kinds, const World& world, PlayerId player_id, Survey& survey) {
  const VillageKind* kind = kinds.find_kind(world.public_state.map, survey.place);
  if (kind == nullptr) return;
  const Village& village = world.state.get<Villages>().at(survey.place);
  Value arguments{{"inhabitants", kind->inhabitant_count + village.count_refugees()},
                  {"room", kind->capacity},
                  {"miners", kind->miner_count.value_or(0)},
                  {"allies", village.count_supporters(player_id)}};
  survey.arguments = merge_values(survey.arguments, arguments);
  Value::Items parties;
  for (const PlayerId lord : world.get_active_players()) {
    if (player_id == referee)
      parties.push_back(
          {{"player", world.public_state.get_player_name(lord)}, {"count", village.count_supporters(lord)}});
  }
  arguments.set("parties", std::move(parties));
  survey.lines.push_back({"village-people"_msg, std::move(arguments)});
}

Points count_main_villages(const VillageKinds& kinds, const World& world, PlayerId player_id) {
  return std::ranges::count_if(world.get_player(player_id).army.holdings, [&](const Holding& holding) {
    const VillageKind* kind = kinds.find_kind(world.public_state.map, holding.location);
    return kind != nullptr && kind->is_main;
  });
}

void check_village_victory(const VillageSettings& settings, TurnContext& turn) {
  if (turn.world.public_state.turn < settings.turn_limit.value_or(max_number)) return;
  std::vector<PlayerId> winners = turn.world.get_active_players();
  std::erase_if(winners, [&](PlayerId player_id) {
    return count_main_villages(turn.campaign.get_settings<VillageKinds>(), turn.world, player_id) <
           settings.villages_to_win;
  });
  if (!winners.empty()) finish_game(turn, {"village-victory"_msg}, winners);
}

void declare_villages(CampaignBuilder& builder) {
  const auto& kinds = builder.load_settings<VillageKinds>();
  const auto& settings = builder.load_settings<VillageSettings>();
  builder.require_one_of(get_keys(builder->get_settings<FigureList>().figures), settings.villager, "villager");
  for (const auto& [terrain, kind] : kinds.villages) {
    builder.require_one_of(get_keys(builder->tables.terrain), terrain, "villages");
    builder.require_setting(std::max(kind.initial_ally_count.value_or(1), 1) <= kind.inhabitant_count &&
                                kind.inhabitant_count <= kind.capacity,
                            "villages", "village-setting-numbers"_msg);
  }
  builder->steps["roll_call"] = [base_step = builder->steps.at("roll_call")](TurnContext& turn) {
    assign_initial_allies(turn);
    base_step(turn);
  };
  declare_planting(builder, settings.villager);
  auto& hooks = builder.get_hooks<ClockHooks>();
  hooks.on_dawn.emplace_back([](Day& day) {
    for (const Column& column : day.columns) column.force->state.get_mutable<SupplyHistory>() = {};
  });
  const auto merge_supply_history = [](Force& target, const Force& source) {
    for (const PlaceId place : source.state.get<SupplyHistory>().villages)
      append_unique(target.state.get_mutable<SupplyHistory>().villages, place);
  };
  hooks.on_split.emplace_back(
      [merge_supply_history](const Force& parent, Force& detachment) { merge_supply_history(detachment, parent); });
  hooks.on_join.emplace_back(merge_supply_history);
  hooks.on_arrival.emplace_back(visit_village);
  hooks.on_halt.emplace_back([&](Day& day, Column& column) { enter_village(settings, day, column); });
  hooks.survey_hooks.emplace_back([&](const World& world, PlayerId player_id, Survey& survey) {
    add_village_to_survey(kinds, world, player_id, survey);
  });
  builder.get_hooks<EncounterHooks>().on_victory.emplace_back([](Day& day, Column& column) {
    if (find_village_kind(day.turn, column.get_place()) != nullptr) seize_place(day, column);
  });
  auto& victory_hooks = builder.get_hooks<VictoryHooks>();
  victory_hooks.scores["villages"] = {
      "village-score"_msg,
      [&](const World& world, PlayerId player_id) { return count_main_villages(kinds, world, player_id); },
      {"goal-villages"_msg}};
  if (settings.turn_limit) {
    victory_hooks.win_conditions.push_back(
        {"goal-hold-villages"_msg, {{"count", settings.villages_to_win}, {"turns", *settings.turn_limit}}});
  }
  victory_hooks.victory_checks.emplace_back([&](TurnContext& turn) { check_village_victory(settings, turn); });
}

const Mechanic villages_mechanic("villages", declare_villages, {"road_encounters", "strongholds", "provisions"});

}  // namespace

int Village::count_supporters(PlayerId player_id) const {
  return get_count(allies, player_id) + get_count(refugees, player_id);
}

int Village::count_refugees() const {
  int total = 0;
  for (const auto& entry : refugees) total += entry.second;
  return total;
}

const Village& Villages::at(PlaceId place) const {
  static const Village default_village;
  const auto found = by_place.find(place);
  return found == by_place.end() ? default_village : found->second;
}

}  // namespace fieldpost::roads
