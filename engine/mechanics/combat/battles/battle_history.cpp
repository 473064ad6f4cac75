#include "engine/mechanics/combat/battles/battle_history.hpp"

#include "base/text.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/mechanics/combat/battles/published_results.hpp"
#include "engine/model/describe.hpp"

namespace fieldpost {
namespace {

Battle make_battle(const PastBattle& past_battle) {
  Battle battle{.name = past_battle.name,
                .location = past_battle.location,
                .turn = past_battle.first_turn,
                .verdict = past_battle.verdict};
  for (const PastSide& side : past_battle.sides)
    battle.sides.push_back({.player = side.player, .is_absent = side.is_absent, .team = side.team});
  return battle;
}

bool is_same_battle(const PastBattle& first, const PastBattle& other) {
  return first.last_turn == other.last_turn && first.name == other.name &&
         std::ranges::is_permutation(first.sides, other.sides, {}, &PastSide::player, &PastSide::player);
}

bool contains_name(const std::string& list, const std::string& name, const std::string& separator) {
  return (separator + list + separator).contains(separator + name + separator);
}

void import_unrecorded_battles(World& world, const Order& settle_order) {
  std::vector<PastBattle> unrecorded_battles;
  stored::from_value(settle_order.fields[unrecorded_battles_field], unrecorded_battles);
  std::vector<PastBattle>& battles = world.state.get_mutable<BattleHistory>().battles;
  for (PastBattle& past_battle : unrecorded_battles) {
    if (!std::ranges::any_of(
            battles, [&](const PastBattle& recorded_battle) { return is_same_battle(recorded_battle, past_battle); }))
      battles.push_back(std::move(past_battle));
  }
}

PastBattle& select_past_battle(World& world, const Order& settle_order) {
  std::vector<PastBattle>& battles = world.state.get_mutable<BattleHistory>().battles;
  std::vector<std::size_t> indexes = find_past_battles(world, settle_order);
  if (indexes.empty()) {
    std::vector<std::string> names = get_keys(world.battles);
    for (const PastBattle& past_battle : battles) names.push_back(past_battle.name);
    reject_order("no-such-battle"_msg,
                 {{"battle", settle_order.subject},
                  {"turn", settle_order.get_text("turn")},
                  {"suggestion", settle_order.has_field("turn") ? "" : find_closest(settle_order.subject, names)}});
  }
  std::vector<std::string> turns;
  for (const std::size_t index : indexes) append_unique(turns, std::to_string(battles[index].last_turn));
  if (turns.size() > 1)
    reject_order("battle-needs-turn"_msg, {{"battle", settle_order.subject}, {"turns", join(turns, ", ")}});
  // Of several battles at one place in one turn, take the last that the winner was in.
  const PlayerId winner = world.public_state.find_player(settle_order.get_text("winner"));
  const auto has_winner = [&](std::size_t index) {
    return winner == no_player || find_by(battles[index].sides, &PastSide::player, winner) != nullptr;
  };
  const auto last_match = std::find_if(indexes.rbegin(), indexes.rend(), has_winner);
  if (last_match == indexes.rend())
    reject_order("not-a-side"_msg, {{"player", settle_order.get_text("winner")}, {"battle", settle_order.subject}});
  return battles[*last_match];
}

void replace_verdict(PastBattle& past_battle, const Verdict& verdict) {
  const Battle old_battle = make_battle(past_battle);
  for (PastSide& side : past_battle.sides) {
    if (!verdict.was_fought()) {
      side.is_absent = !old_battle.are_allied(side.player, verdict.winner);
    } else if (!past_battle.verdict.was_fought() || side.player == verdict.winner) {
      side.is_absent = false;
    }
  }
  past_battle.verdict = verdict;
  ++past_battle.correction_count;
}

// Returns a message for each effect of the old verdict that remains, because later turns were played on its map and
// armies.
std::vector<Message> list_uncorrected_effects(const TurnContext& turn, const PastBattle& past_battle,
                                              const Battle& old_battle, const Battle& new_battle) {
  std::vector<Message> effects;
  if (past_battle.location == no_place) return effects;
  std::vector<std::string> armies;
  for (const PastSide& side : past_battle.sides) {
    const std::string& player = turn.get_player_name(side.player);
    armies.push_back(side.forces.empty() ? player : player + ": " + join(side.forces, ", "));
    if (turn.world.is_eliminated(side.player)) effects.push_back({"uncorrected-player-out"_msg, {{"player", player}}});
  }
  effects.push_back({"uncorrected-map"_msg,
                     {{"battle", past_battle.name}, {"turn", past_battle.last_turn}, {"forces", join(armies, "; ")}}});
  if (old_battle.verdict->method != new_battle.verdict->method) effects.push_back({"uncorrected-losses"_msg});
  if (turn.world.public_state.is_over) effects.push_back({"uncorrected-final-ranking"_msg});
  return effects;
}

void announce_correction(TurnContext& turn, const PastBattle& past_battle, const Order& settle_order) {
  const Message message{
      "battle-corrected"_msg,
      {{"turn", past_battle.last_turn},
       {"result", make_message_argument(make_result_message(turn.world.public_state, make_battle(past_battle)))},
       {"reason", settle_order.get_text("because")}}};
  turn.record_event(referee, message);
  for (const PastSide& side : past_battle.sides) {
    if (!turn.world.is_eliminated(side.player)) turn.send_notice(side.player, message);
  }
  if (turn.campaign.get_settings<BattleSettings>().secret_results) return;
  // The reason is for the sides alone, since it may describe their armies.
  turn.publish_event({message.key, merge_values(message.arguments, {{"reason", ""}})});
  apply_corrections(turn.world.state.get<BattleHistory>(), turn.world.public_state);
}

}  // namespace

void record_past_battle(TurnContext& turn, const Battle& battle) {
  PastBattle past_battle{.name = battle.name,
                         .location = battle.location,
                         .first_turn = battle.turn,
                         .last_turn = turn.world.public_state.turn,
                         .verdict = battle.verdict.value_or(Verdict())};
  for (const Side& side : battle.sides) {
    PastSide& entry = past_battle.sides.emplace_back(side.player, side.team, side.is_absent);
    if (battle.location == no_place) continue;
    for (const Troop& troop : side.troops) entry.forces.push_back(troop.force.name);
  }
  auto& history = turn.world.state.get_mutable<BattleHistory>();
  if (history.first_recorded_turn == 0) history.first_recorded_turn = past_battle.last_turn;
  history.battles.push_back(std::move(past_battle));
}

Message make_result_message(const PublicState& public_state, const Battle& battle) {
  const Verdict verdict = battle.verdict.value_or(Verdict());
  if (battle.location == no_place && verdict.was_fought())
    return add_battle_score(
        {"battle-in-a-game"_msg, {{"battle", battle.name}, {"winner", public_state.get_player_name(verdict.winner)}}},
        battle);
  std::vector<std::string> winners;
  std::vector<std::string> other_players;
  for (const Side& side : battle.sides)
    (battle.is_won_by(side.player) ? winners : other_players).push_back(public_state.get_player_name(side.player));
  const Message result{verdict.winner != no_player ? "battle-won"_msg
                       : verdict.was_fought()      ? "battle-drawn"_msg
                                                   : "battle-abandoned"_msg,
                       {{"at", battle.name},
                        {"winner", public_state.get_player_name(verdict.winner)},
                        {"winners", join(winners, " and ")},
                        {"others", join(other_players, ", ")},
                        {"forfeit", !verdict.was_fought()},
                        {"diced", verdict.method == VerdictKind::diced}}};
  return add_battle_score(result, battle);
}

std::optional<PastBattle> parse_result_event(const PublicState& public_state, const Event& event) {
  const Value& arguments = event.message.arguments;
  const bool is_friendly = event.message.key == "battle-in-a-game"_msg;
  if (!is_friendly && !std::ranges::contains(std::array{"battle-won"_msg, "battle-drawn"_msg, "battle-abandoned"_msg},
                                             event.message.key)) {
    return std::nullopt;
  }
  const VerdictKind method = arguments["forfeit"].get_bool() ? VerdictKind::forfeit
                             : arguments["diced"].get_bool() ? VerdictKind::diced
                                                             : VerdictKind::played;
  PastBattle past_battle{.name = arguments[is_friendly ? "battle" : "at"].get_text(),
                         .first_turn = event.turn,
                         .last_turn = event.turn,
                         .verdict = {public_state.find_player(arguments["winner"].get_text()), method}};
  // The event does not give the place of a battle on a border or a coast; any place marks it as a
  // battle on the map.
  if (!is_friendly)
    past_battle.location = public_state.map.find_place(fold_case(past_battle.name)).value_or(PlaceId{0});
  // This index has former names too, so it also matches the news from before a `rename`.
  for (const auto& [name, player_id] : public_state.player_ids_by_folded_name) {
    const bool has_won = contains_name(fold_case(arguments["winners"].get_text()), name, " and ");
    const bool has_fought = is_friendly
                                ? contains_name(fold_case(past_battle.name), name, " v ")
                                : has_won || contains_name(fold_case(arguments["others"].get_text()), name, ", ");
    if (has_fought)
      past_battle.sides.emplace_back(player_id, public_state.get_team(player_id),
                                     !past_battle.verdict.was_fought() && !has_won);
  }
  if (past_battle.sides.empty()) return std::nullopt;
  std::ranges::sort(past_battle.sides, {}, &PastSide::player);
  return past_battle;
}

std::vector<std::size_t> find_past_battles(const World& world, const Command& settle_order) {
  const std::vector<PastBattle>& battles = world.state.get<BattleHistory>().battles;
  const std::string folded_name = fold_case(settle_order.subject);
  const Value* turn_field = settle_order.fields.find("turn");
  std::vector<std::size_t> ended_indexes;
  std::vector<std::size_t> in_progress_indexes;
  for (std::size_t index = 0; index < battles.size(); ++index) {
    const PastBattle& past_battle = battles[index];
    if (fold_case(past_battle.name) != folded_name) continue;
    if (turn_field == nullptr || turn_field->get_number() == past_battle.last_turn) {
      ended_indexes.push_back(index);
    } else if (turn_field->get_number() >= past_battle.first_turn && turn_field->get_number() < past_battle.last_turn) {
      in_progress_indexes.push_back(index);
    }
  }
  return ended_indexes.empty() ? in_progress_indexes : ended_indexes;
}

Message correct_past_battle(TurnContext& turn, const Order& settle_order) {
  import_unrecorded_battles(turn.world, settle_order);
  PastBattle& past_battle = select_past_battle(turn.world, settle_order);
  if (std::ranges::any_of(std::array{"uphold", "dice", "carry", "strike"},
                          [&](const char* keyword) { return settle_order.has_field(keyword); })) {
    reject_order("past-battle-ruling"_msg, {{"battle", past_battle.name}});
  }
  const Verdict verdict{turn.world.public_state.find_player(settle_order.get_text("winner")),
                        settle_order.has_field("forfeit") ? VerdictKind::forfeit : VerdictKind::played};
  if (verdict.winner == past_battle.verdict.winner && verdict.method == past_battle.verdict.method)
    reject_order("result-unchanged"_msg, {{"battle", past_battle.name}});
  const Battle old_battle = make_battle(past_battle);
  replace_verdict(past_battle, verdict);
  const Battle new_battle = make_battle(past_battle);
  announce_correction(turn, past_battle, settle_order);
  std::vector<Message> effects;
  for (const auto& hook : turn.campaign.get_hooks<BattleCorrectionHooks>().on_correction)
    hook(turn, old_battle, new_battle, effects);
  effects.append_range(list_uncorrected_effects(turn, past_battle, old_battle, new_battle));
  return {"past-battle-corrected"_msg,
          {{"turn", past_battle.last_turn},
           {"result", make_message_argument(make_result_message(turn.world.public_state, new_battle))},
           {"effects", DocumentConverter(turn.world.public_state)(effects)}}};
}

void apply_corrections(const BattleHistory& history, PublicState& public_state) {
  for (const PastBattle& past_battle : history.battles) {
    if (past_battle.correction_count == 0) continue;
    for (Event& event : public_state.news) {
      if (event.turn != past_battle.last_turn) continue;
      auto published_battle = parse_result_event(public_state, event);
      if (!published_battle) continue;
      // A friendly game is named after its players, so `rename` changes its name.
      if (published_battle->location == no_place && past_battle.location == no_place)
        published_battle->name = past_battle.name;
      if (is_same_battle(*published_battle, past_battle))
        event.message = make_result_message(public_state, make_battle(past_battle));
    }
  }
}

}  // namespace fieldpost
