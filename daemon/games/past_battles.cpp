#include "daemon/games/past_battles.hpp"

#include "base/text.hpp"
#include "engine/mechanics/combat/battles/battle_history.hpp"
#include "engine/mechanics/combat/battles/rulings.hpp"

namespace fieldpost {

Command attach_unrecorded_battles(const Game& game, Command command) {
  if (command.verb != "settle") return command;
  const Value requested_turn = command.fields["turn"];
  const bool has_turn = requested_turn.has_kind(Value::Kind::number);
  if (!has_turn && find_open_battle(game.get_world(), command) != nullptr) return command;
  const int first_recorded_turn = game.get_world().state.get<BattleHistory>().first_recorded_turn;
  const int last_unrecorded_turn =
      std::min(game.get_world().public_state.turn - 1, first_recorded_turn == 0 ? max_number : first_recorded_turn);
  std::vector<PastBattle> unrecorded_battles;
  for (int turn = 1; turn <= last_unrecorded_turn; ++turn) {
    if (has_turn && turn != requested_turn.get_number()) continue;
    const World opening_world = game.load_opening_world(turn + 1);
    for (const Event& event : opening_world.public_state.news) {
      const auto past_battle = parse_result_event(opening_world.public_state, event);
      if (past_battle && fold_case(past_battle->name) == fold_case(command.subject))
        unrecorded_battles.push_back(*past_battle);
    }
  }
  if (!unrecorded_battles.empty()) command.fields.set(unrecorded_battles_field, stored::to_value(unrecorded_battles));
  return command;
}

World load_corrected_opening(const Game& game, int turn) {
  World opening_world = game.load_opening_world(turn);
  apply_corrections(game.get_world().state.get<BattleHistory>(), opening_world.public_state);
  return opening_world;
}

}  // namespace fieldpost
