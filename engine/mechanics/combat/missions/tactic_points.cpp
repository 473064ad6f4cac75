// Tabletop games earn tactic points, which players spend on die bonuses in battles on the map.

#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/combat/battles/battle_history.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/mechanics/combat/missions/army_missions.hpp"
#include "engine/mechanics/orders/order_forms.hpp"
#include "engine/rules/referee_edits.hpp"
#include "engine/turn/setup_keys.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct TacticSettings {
  int tactic_points_for_playing = 0;
  int tactic_points_for_winning = 0;
  int max_points_per_battle = 0;
  int tactic_point_bonus = 0;
  FIELDPOST_RECORD("tactic_points_for_playing", tactic_points_for_playing, "tactic_points_for_winning",
                   tactic_points_for_winning, "tactic_points_a_battle", max_points_per_battle, "tactic_point_bonus",
                   tactic_point_bonus)
};

struct Tactics {
  static constexpr std::string_view storage_key = "tactics";
  int points = 0;
  std::map<PlaceId, int> offered_points;  // by place, in this turn, for battles that have not opened
  FIELDPOST_RECORD("points", points, "offered", offered_points)
};

struct TacticsInBattle {
  static constexpr std::string_view storage_key = "tactics in battle";
  std::map<PlayerId, int> staked_points;
  FIELDPOST_RECORD("staked", staked_points)
};

struct TacticsSetup {
  std::optional<int> tactic_points;
  FIELDPOST_RECORD("tactic_points", tactic_points)
};

int get_earned_points(const TacticSettings& settings, const Battle& battle, PlayerId player_id) {
  if (!battle.verdict || battle.verdict->method != VerdictKind::played || battle.find_side(player_id)->is_absent)
    return 0;
  return settings.tactic_points_for_playing + (battle.is_won_by(player_id) ? settings.tactic_points_for_winning : 0);
}

// Includes the points earned in games that have a verdict but are not yet cleared.
int get_available_points(const TacticSettings& settings, const View& view) {
  int points = view.army.state.get<Tactics>().points;
  for (const Battle& battle : view.battles) points += get_earned_points(settings, battle, view.player_id);
  return points;
}

Message offer_tactics(const TacticSettings& settings, View& view, const Order& order) {
  const int points = order.get_number("points");
  int remaining_points = get_available_points(settings, view);
  for (const auto& offer : view.army.state.get<Tactics>().offered_points) remaining_points -= offer.second;
  const Value arguments{
      {"at", order.subject}, {"points", points}, {"left", remaining_points}, {"most", settings.max_points_per_battle}};
  if (points < 1 || points > settings.max_points_per_battle) reject_order("tactics-too-many"_msg, arguments);
  if (points > remaining_points) reject_order("tactics-not-held"_msg, arguments);
  view.army.state.get_mutable<Tactics>().offered_points[view.get_map().get_place(order.subject)] = points;
  return {"will-use-tactics"_msg, arguments};
}

int get_staked_points(const Battle& battle, const Side& side) {
  const auto& staked_points = battle.state.get<TacticsInBattle>().staked_points;
  return !side.is_absent && staked_points.contains(side.player) ? staked_points.at(side.player) : 0;
}

// Team-mates roll together, so they share the bonus and its limit.
int get_team_staked_points(const Battle& battle, PlayerId player_id) {
  int points = 0;
  for (const Side& side : battle.sides) {
    if (battle.are_allied(side.player, player_id)) points += get_staked_points(battle, side);
  }
  return points;
}

void stake_tactics(const TacticSettings& settings, TurnContext& turn, Battle& battle) {
  for (Side& side : battle.sides) {
    auto& offered_points = turn.get_army(side.player).state.get_mutable<Tactics>().offered_points;
    auto offer = offered_points.find(battle.location);
    if (offer == offered_points.end()) offer = offered_points.find(battle.state.get<Engagement>().opposite_tile);
    auto& staked_points = battle.state.get_mutable<TacticsInBattle>().staked_points;
    if (offer == offered_points.end() || side.is_absent) continue;
    const int points =
        std::min(offer->second, settings.max_points_per_battle - get_team_staked_points(battle, side.player));
    if (points < 1 || !staked_points.emplace(side.player, points).second) continue;
    side.modifiers.push_back({"bonus-tactics"_msg, {{"bonus", points * settings.tactic_point_bonus}}});
    offered_points.erase(offer);
  }
}

void settle_tactic_points(const TacticSettings& settings, TurnContext& turn, const Battle& battle) {
  const Verdict verdict = battle.verdict.value_or(Verdict());
  const bool is_diced = verdict.method == VerdictKind::diced;
  if (battle.location == no_place && verdict.method == VerdictKind::played)
    turn.publish_event(make_result_message(turn.world.public_state, battle));
  for (const Side& side : battle.sides) {
    int& points = turn.get_army(side.player).state.get_mutable<Tactics>().points;
    const int earned_points = get_earned_points(settings, battle, side.player);
    const int spent_points = is_diced ? std::min(get_staked_points(battle, side), points) : 0;
    points += earned_points - spent_points;
    const Value arguments{{"battle", battle.name}, {"points", earned_points + spent_points}};
    if (earned_points > 0) turn.record_event(side.player, {"tactics-earned"_msg, arguments});
    if (spent_points > 0) turn.record_event(side.player, {"tactics-spent"_msg, arguments});
  }
}

void correct_tactics(const TacticSettings& settings, TurnContext& turn, const Battle& old_battle,
                     const Battle& new_battle, std::vector<Message>& effects) {
  for (const Side& side : new_battle.sides) {
    const int delta =
        get_earned_points(settings, new_battle, side.player) - get_earned_points(settings, old_battle, side.player);
    if (delta == 0 || turn.world.is_eliminated(side.player)) continue;
    int& points = turn.get_army(side.player).state.get_mutable<Tactics>().points;
    const int old_points = std::exchange(points, std::max(points + delta, 0));
    const Message message{"tactics-corrected"_msg,
                          {{"player", turn.get_player_name(side.player)},
                           {"old", old_points},
                           {"new", points},
                           {"spent", points - old_points - delta}}};
    turn.send_notice(side.player, message);
    effects.push_back(message);
  }
}

std::string format_friendly_name(const PublicState& public_state, PlayerId first_player, PlayerId second_player) {
  return public_state.get_player_name(std::min(first_player, second_player)) + " v " +
         public_state.get_player_name(std::max(first_player, second_player));
}

// Last turn's game, or a declined one, does not count towards a pair's one game per turn.
bool is_replaceable(const PublicState& public_state, const Battle& game, const Order& order) {
  const bool has_result = order.has_field("winner") || order.has_field("draw");
  return game.verdict && (game.turn < public_state.turn || (has_result && !game.verdict->was_fought()));
}

Message dry_run_game(const View& view, const Order& order) {
  const PublicState& public_state = *view.public_state;
  const PlayerId opponent = public_state.find_player(order.subject);
  const std::string name = format_friendly_name(public_state, view.player_id, opponent);
  const Value arguments{{"player", order.subject}, {"battle", name}};
  const PlayerId winner =
      order.has_field("winner") ? public_state.find_player(order.get_text("winner")) : view.player_id;
  if (public_state.are_allied(opponent, view.player_id) || public_state.players[to_index(opponent)].is_eliminated)
    reject_order("game-needs-opponent"_msg, arguments);
  if ((order.has_field("winner") && order.has_field("draw")) || (winner != view.player_id && winner != opponent))
    reject_order("game-winner-unclear"_msg, arguments);
  if (public_state.orders_closed || (order.time > public_state.deadline && !public_state.paused))
    reject_order("game-too-late"_msg);
  const bool has_result = order.has_field("winner") || order.has_field("draw");
  const Battle* existing_game = find_by(view.battles, &Battle::name, name);
  if (existing_game != nullptr && !is_replaceable(public_state, *existing_game, order)) {
    const PlayerId claimed_winner = order.has_field("draw") ? no_player : winner;
    if (existing_game->verdict &&
        (existing_game->verdict->method != VerdictKind::played || existing_game->verdict->winner != claimed_winner))
      reject_order("game-once-a-turn"_msg, arguments);
    if (existing_game->verdict) return {"as-settled"_msg};
  }
  return {has_result ? "game-reported"_msg : "game-proposed"_msg, arguments};
}

void record_game(const TacticSettings& settings, TurnContext& turn, PlayerId player_id, const Order& order) {
  const PlayerId opponent = turn.world.public_state.find_player(order.subject);
  const std::string name = format_friendly_name(turn.world.public_state, player_id, opponent);
  const auto previous_game = turn.world.battles.find(name);
  if (previous_game != turn.world.battles.end() &&
      is_replaceable(turn.world.public_state, previous_game->second, order)) {
    settle_tactic_points(settings, turn, previous_game->second);
    record_past_battle(turn, previous_game->second);
    for (const PlayerId player : {player_id, opponent}) std::erase(turn.world.get_player(player).battles, name);
    turn.world.battles.erase(previous_game);
  }
  if (!turn.world.battles.contains(name)) {
    Battle game{.name = name};
    for (const PlayerId player : {std::min(player_id, opponent), std::max(player_id, opponent)}) {
      const Force army{
          .name = turn.get_player_name(player), .type = turn.campaign.tables.types.begin()->first, .slot = "friendly"};
      game.sides.push_back({.player = player, .troops = {make_troop(army, false)}});
    }
    arrange_battle(turn, std::move(game));
    for (Notice& notice : turn.input_result.notices) {
      if (notice.battle == name)
        notice.message = {"game-opens"_msg, {{"player", turn.get_player_name(player_id)}, {"battle", name}}};
    }
  }
  Battle& game = turn.world.battles.at(name);
  if (game.verdict || game.find_side(player_id) == nullptr || order.fields.get_members().empty()) return;
  Order result = make_order("result", name, order.fields);
  result.time = order.time;
  add_claim(turn, game, {player_id, no_player, std::move(result)});
}

std::vector<Order> make_sample_games(const View& view) {
  const std::vector<PlayerInfo>& players = view.public_state->players;
  const std::string& next_player = players[(to_index(view.player_id) + 1) % players.size()].name;
  return {make_order("game", next_player), make_order("game", next_player, {{"winner", view.get_player_name()}}),
          make_order("game", next_player, {{"winner", next_player}}),
          make_order("game", next_player, {{"draw", true}})};
}

std::vector<Order> make_sample_tactics(const View& view) {
  std::vector<Order> orders;
  for (const Force& force : view.army.forces) {
    const PlaceId target = force.state.get<ArmyMission>().target;
    if (target != no_place) orders.push_back(make_order("tactics", view.get_map().get_name(target), {{"points", 1}}));
  }
  return orders;
}

Message set_tactics(TurnContext& turn, const Order& order) {
  const PlayerId player_id = turn.world.public_state.find_player(order.subject);
  if (turn.world.is_eliminated(player_id)) reject_order("player-is-out"_msg, {{"player", order.subject}});
  NumberEdits edits(order);
  int& points = turn.get_army(player_id).state.get_mutable<Tactics>().points;
  points = edits.resolve_value("points", points);
  return edits.add_to_receipt(record_edit(turn, {player_id}, order));
}

void declare_tactic_orders(CampaignBuilder& builder, const TacticSettings& settings) {
  builder.add_order({.verb = {"tactics", field::make_name("", "place"), {field::make_number("points")}},
                     .stage = stage::tactics,
                     .conflict_group = "tactics",
                     .bot_probability_percent = 15,
                     .dry_run_order = [&](View& view, Order& order) { return offer_tactics(settings, view, order); },
                     .make_samples = make_sample_tactics});
  builder.add_order({.verb = {"game",
                              field::make_name("", "player"),
                              {field::mark_optional(field::make_name("winner", "player")), field::make_flag("draw")}},
                     .effect = OrderRule::Effect::immediate,
                     .stage = stage::mustering,
                     .conflict_group = "game",
                     .bot_probability_percent = 5,
                     .dry_run_order = dry_run_game,
                     .make_samples = make_sample_games},
                    [&](TurnContext& turn, PlayerId player_id, const Order& order) {
                      record_game(settings, turn, player_id, order);
                    });
  builder.add_referee_command({"tactics",
                               field::make_name("", "player"),
                               {field::make_number_or_delta("points"), field::make_prose("because")}},
                              set_tactics);
}

void declare_tactic_points(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<TacticSettings>();
  declare_tactic_orders(builder, settings);
  builder->steps["tactics"] = [](TurnContext& turn) {
    for (const PlayerId player_id : turn.world.get_active_players()) execute_orders(turn, player_id, stage::tactics);
  };
  builder->steps["unused_tactics"] = [](TurnContext& turn) {
    for (Player& player : turn.world.players) player.army.state.get_mutable<Tactics>().offered_points.clear();
  };
  auto& hooks = builder.get_hooks<BattleHooks>();
  hooks.on_sides_change.emplace_back([&](TurnContext& turn, Battle& battle) { stake_tactics(settings, turn, battle); });
  hooks.die_bonuses.emplace_back([&](const TurnContext&, const Battle& battle, const Side& side) {
    return get_team_staked_points(battle, side.player) * settings.tactic_point_bonus;
  });
  hooks.on_battle_end.emplace_back(
      [&](TurnContext& turn, const Battle& battle) { settle_tactic_points(settings, turn, battle); });
  builder.get_hooks<BattleCorrectionHooks>().on_correction.emplace_back(
      [&](TurnContext& turn, const Battle& old_battle, const Battle& new_battle, std::vector<Message>& effects) {
        correct_tactics(settings, turn, old_battle, new_battle, effects);
      });
  builder.get_hooks<SetupKeys>().player_keys.add_keys<TacticsSetup>([](const SetupContext& setup_context,
                                                                       PlayerId player_id, const TacticsSetup& spec) {
    setup_context.world.get_player(player_id).army.state.get_mutable<Tactics>().points = spec.tactic_points.value_or(0);
  });
  builder->rules.section_writers.emplace_back([&](const View& view, Value& document) {
    const int points = get_available_points(settings, view);
    document.set("tactic_points", points);
    add_message(document, "order_hints", {"hint-tactics"_msg, {{"points", points}}});
  });
  builder->rules.force_detail_writers.emplace_back([](const Force& force, Value& document) {
    if (force.slot == "friendly") document.set("strength", make_message_argument({"size-in-a-game"_msg}));
  });
  builder->rules.battle_detail_writers.emplace_back([](const PublicState&, const Battle& battle, Value& document) {
    if (battle.location == no_place) document.set("ground", make_message_argument({"ground-of-a-game"_msg}));
  });
}

const Mechanic tactic_points_mechanic("tactic_points", declare_tactic_points, {"table_battles"});

}  // namespace
}  // namespace fieldpost
