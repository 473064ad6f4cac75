// Resolves encounters between enemies on the road: a halt, a withdrawal or a battle.

#include "engine/mechanics/combat/engagements/road_encounters.hpp"

#include "engine/framework/registry.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/mechanics/territory/territory.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost::roads {
namespace {

struct EncounterSettings {
  // The holder of a place with one of these terrains never withdraws from it.
  std::vector<std::string> no_withdrawal_terrains;
  FIELDPOST_RECORD("never_abandoned", no_withdrawal_terrains)
};

// The battle sheet's messages about time and terrain.
struct BattleConditions {
  static constexpr std::string_view storage_key = "road_setting";
  std::vector<Message> messages;
  FIELDPOST_RECORD("notes", messages)
};

struct Participant {
  PlayerId player_id = no_player;
  std::string column;
  PlaceId retreat_place = no_place;
  FIELDPOST_RECORD("seat", player_id, "column", column, "refuge", retreat_place)
};

struct Participants {
  static constexpr std::string_view storage_key = "road_fighters";
  std::vector<Participant> entries;
  FIELDPOST_RECORD("all", entries)
};

// Returns the place that `column` came from, unless `enemy` came from there too; `no_place` if it cannot move.
PlaceId find_retreat_place(const Day& day, const Column& column, const Party& enemy) {
  const RoadPosition& road_position = column.itinerary->road_position;
  const std::vector<PlaceId> exits = list_exits(day, column);
  const auto get_sort_key = [&](PlaceId exit_place) {
    const bool is_enemy_route = std::ranges::any_of(enemy.columns, [&](const Column* other) {
      return other->stride.has_moved && other->itinerary->previous_place == exit_place;
    });
    return std::tuple(is_enemy_route, exit_place != column.itinerary->previous_place,
                      day.network.get_distance(road_position, {exit_place}));
  };
  return exits.empty() ? no_place : std::ranges::min(exits, {}, get_sort_key);
}

void start_retreat(const Day& day, Column& column, PlaceId retreat_place, Message message) {
  column.itinerary->drop_orders();
  column.itinerary->route = {{retreat_place}};
  column.itinerary->is_fleeing = column.itinerary->is_hurrying = true;
  message.arguments.set("to", day.turn.get_map().get_name(retreat_place));
  column.add_news(std::move(message));
}

int get_top_speed(const Day& day, const Party& party) {
  int min_speed = max_number;
  for (const Column* column : party.columns) {
    min_speed = std::min(min_speed, day.network.get_top_speed(make_traveller(day.turn.campaign, *column->force, true)));
  }
  return min_speed;
}

bool try_withdraw(Day& day, const RoadPosition& road_position, const Party& party, const Party& enemy) {
  const auto& terrains = day.turn.campaign.get_settings<EncounterSettings>().no_withdrawal_terrains;
  const bool must_stay = road_position.to == no_place &&
                         std::ranges::contains(terrains, day.turn.get_map().get_terrain(road_position.from)) &&
                         get_holder(day.turn.world, road_position.from) == party.player_id;
  const auto has_no_exit = [&](const Column* column) { return find_retreat_place(day, *column, enemy) == no_place; };
  if (party.is_attacking || must_stay || get_top_speed(day, party) <= get_top_speed(day, enemy) ||
      std::ranges::any_of(party.columns, has_no_exit))
    return false;
  enemy.columns.front()->add_news({"road-enemy-withdrew"_msg, describe_appearance(day, *party.columns.front())});
  for (Column* column : party.columns) {
    start_retreat(day, *column, find_retreat_place(day, *column, enemy),
                  {"road-withdrew"_msg, describe_appearance(day, *enemy.columns.front())});
  }
  return true;
}

void halt_and_report(const Day& day, const Party& party, const Party& enemy) {
  for (Column* column : party.columns) {
    // A stationary column continues its current step.
    const bool must_halt = column->stride.has_moved || !column->itinerary->route.empty();
    if (must_halt) column->itinerary->drop_orders();
    column->add_news(
        {"road-faced"_msg, merge_values(describe_appearance(day, *enemy.columns.front()), {{"halts", must_halt}})});
  }
}

void resolve_encounter(Day& day, const Column& first, const Column& second) {
  const RoadPosition road_position = first.itinerary->road_position;
  Party first_party = make_party(day, first.player_id, road_position);
  Party second_party = make_party(day, second.player_id, road_position);
  // Each pair of players is handled once, through the first column of each.
  if (first_party.columns.front() != &first || second_party.columns.front() != &second) return;
  first_party.is_attacking =
      can_fight_today(day, first_party) && will_engage(day.turn.campaign, first_party.band, second_party.band);
  second_party.is_attacking =
      can_fight_today(day, second_party) && will_engage(day.turn.campaign, second_party.band, first_party.band);
  if (first_party.is_attacking || second_party.is_attacking) {
    if (!try_withdraw(day, road_position, first_party, second_party) &&
        !try_withdraw(day, road_position, second_party, first_party))
      start_battle(day, road_position, first_party, second_party);
    return;
  }
  const auto has_just_met = [](const Column* column) { return column->has_met_enemy; };
  if (!std::ranges::any_of(first_party.columns, has_just_met) ||
      !std::ranges::any_of(second_party.columns, has_just_met))
    return;
  halt_and_report(day, first_party, second_party);
  halt_and_report(day, second_party, first_party);
}

void resolve_encounters(Day& day) {
  for (const Column& column : day.columns) {
    for (const Column& other : day.columns) {
      if (column.player_id < other.player_id && day.are_enemies(column, other) &&
          column.itinerary->road_position == other.itinerary->road_position && !column.itinerary->is_fleeing &&
          !other.itinerary->is_fleeing)
        resolve_encounter(day, column, other);
    }
  }
}

Side make_side(const Day& day, const Party& party, const Party& enemy) {
  Side side{.player = party.player_id};
  for (const Force* unit : party.band.units) side.troops.push_back(make_troop(*unit, false));
  for (const Column* column : party.columns) {
    for (const auto& hook : day.hooks.condition_hooks) hook(*column->force, side.modifiers);
  }
  // An enemy learns of fatigue and hunger only by shadowing.
  for (Message& condition : side.modifiers) condition.arguments.set("secret", true);
  for (const auto& hook : day.turn.campaign.get_hooks<EncounterHooks>().side_modifiers)
    hook(day, party, side.modifiers);
  if (party.band.has_leader() && party.is_attacking && !would_attack_unled(day.turn.campaign, party.band, enemy.band))
    side.modifiers.push_back({"road-may-break"_msg});
  return side;
}

// The losers retreat. So do both sides of a draw, except one in a place that it holds.
void apply_battle_result(Day& day, const Battle& battle, const Participant& participant) {
  Column* column = day.find_column(participant.player_id, participant.column);
  if (column == nullptr) {
    day.turn.record_event(participant.player_id, add_timestamp({"road-destroyed"_msg, {{"force", participant.column}}},
                                                               day.get_time(), day.get_time()));
    return report_loss_immediately(day, participant.player_id, participant.column);
  }
  const bool is_draw = battle.verdict->winner == no_player;
  const PlaceId place = column->get_place();
  if (battle.is_won_by(participant.player_id)) {
    column->add_news({"road-won"_msg, {{"battle", battle.name}}});
    for (const auto& hook : day.turn.campaign.get_hooks<EncounterHooks>().on_victory) {
      if (place != no_place) hook(day, *column);
    }
  } else if (participant.retreat_place != no_place &&
             !(is_draw && place != no_place && get_holder(day.turn.world, place) == participant.player_id)) {
    start_retreat(day, *column, participant.retreat_place, {"road-fell-back"_msg, {{"battle", battle.name}}});
  }
  for (const Message& message : std::exchange(column->news, {}))
    day.turn.record_event(participant.player_id, add_timestamp(message, day.get_time(), day.get_time()));
  column->has_report = false;
  report_immediately(day, *column);
}

void conclude_battle(Day& day) {
  World& world = day.turn.world;
  const auto settled_battle =
      std::ranges::find_if(world.battles, [](const auto& entry) { return entry.second.verdict.has_value(); });
  if (settled_battle == world.battles.end()) return;
  for (Side& side : settled_battle->second.sides) {
    for (Message& loss : side.aftermath) loss = add_timestamp(std::move(loss), day.get_time(), day.get_time());
  }
  const Battle battle = settled_battle->second;
  clear_battles(day.turn);
  day.rebuild_columns();
  std::vector<Participant> participants = std::exchange(world.state.get_mutable<Participants>().entries, {});
  // Winners first, so that the losers see the place captured.
  std::ranges::stable_partition(
      participants, [&](const Participant& participant) { return battle.is_won_by(participant.player_id); });
  for (const Participant& participant : participants) {
    if (!world.is_eliminated(participant.player_id)) apply_battle_result(day, battle, participant);
  }
}

bool await_table_battle(Day& day) {
  TurnContext& turn = day.turn;
  if (turn.world.battles.empty()) return false;
  if (await_battles(turn)) return true;
  // Only a report that outlasted its window is open, and it must now block the turn.
  for (Player& player : turn.world.players) {
    for (Question& question : player.questions) question.blocks_turn = true;
  }
  if (await_battles(turn)) return true;
  for (auto& entry : turn.world.battles) {
    if (!entry.second.verdict) settle_by_dice(turn, entry.second);
    review_battle(turn, entry.second);
  }
  return true;
}

void declare_encounters(CampaignBuilder& builder) {
  builder.require_each_of(get_keys(builder->tables.terrain),
                          builder.load_settings<EncounterSettings>().no_withdrawal_terrains, "never_abandoned");
  builder.require_setting(builder->get_settings<BattleSettings>().battle_schedule.has_value(), "battle_schedule",
                          "road-setting-needed"_msg);
  declare_odds(builder);
  auto& hooks = builder.get_hooks<ClockHooks>();
  hooks.on_resume.emplace_back(conclude_battle);
  hooks.on_meeting.emplace_back(resolve_encounters);
  hooks.pause_checks.emplace_back(await_table_battle);
  builder->rules.battle_detail_writers.emplace_back([](const PublicState& public_state, const Battle& battle,
                                                       Value& document) {
    for (const Message& message : battle.state.get<BattleConditions>().messages) {
      add_message(document, "table_rules", message);
      // The battle is named after the nearest place, but is not fought on its terrain.
      if (!message.arguments["on_road"].get_bool()) continue;
      document.set("ground", make_message_argument({"road-ground"_msg,
                                                    {{"attacker", public_state.get_player_name(battle.attacker)},
                                                     {"defender", public_state.get_player_name(battle.defender)}}}));
    }
  });
}

const Mechanic encounters_mechanic("road_encounters", declare_encounters, {"figures", "road_clock", "table_battles"});

}  // namespace

Party make_party(Day& day, PlayerId player_id, const RoadPosition& road_position) {
  Party party{player_id, day.get_columns_at(player_id, road_position)};
  for (const Column* column : party.columns) {
    party.band.has_engage_order = party.band.has_engage_order || column->itinerary->is_engaging;
    for (const Force* unit : get_units(std::as_const(*column->force))) {
      party.band.units.push_back(unit);
      const bool is_home_place =
          road_position.to == no_place && unit->state.get<HomePlace>().place == road_position.from;
      party.band.is_at_home = party.band.is_at_home || is_home_place;
    }
  }
  return party;
}

bool can_fight_today(const Day& day, const Party& party) {
  return !std::ranges::any_of(
      party.columns, [&](const Column* column) { return column->itinerary->last_battle_day == day.get_time().day; });
}

void start_battle(Day& day, const RoadPosition& road_position, const Party& first_party, const Party& second_party) {
  World& world = day.turn.world;
  if (!world.battles.empty()) return;
  const PlaceId nearest_place = day.network.get_nearest_place(road_position);
  Battle battle{day.turn.get_map().get_name(nearest_place), nearest_place};
  battle.sides = {make_side(day, first_party, second_party), make_side(day, second_party, first_party)};
  if (first_party.is_attacking != second_party.is_attacking) {
    battle.attacker = (first_party.is_attacking ? first_party : second_party).player_id;
    battle.defender = (first_party.is_attacking ? second_party : first_party).player_id;
  }
  std::vector<Message>& messages = battle.state.get_mutable<BattleConditions>().messages;
  messages.push_back({"road-battle-setting"_msg,
                      {{"time", format_clock_time(day.clock.minute)},
                       {"where", make_message_argument(day.network.describe_position(road_position))},
                       {"on_road", road_position.to != no_place}}});
  for (const auto& hook : day.turn.campaign.get_hooks<EncounterHooks>().terrain_describers) {
    if (road_position.to == no_place) hook(world, road_position.from, messages);
  }
  for (const auto& [party, enemy] : {std::pair(&first_party, &second_party), {&second_party, &first_party}}) {
    for (Column* column : party->columns) {
      world.state.get_mutable<Participants>().entries.push_back(
          {party->player_id, column->force->name, find_retreat_place(day, *column, *enemy)});
      column->itinerary->last_battle_day = day.get_time().day;
      report_immediately(day, *column);
    }
  }
  arrange_battle(day.turn, std::move(battle));
}

}  // namespace fieldpost::roads
