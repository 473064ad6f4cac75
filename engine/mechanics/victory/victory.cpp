// The game ends at its turn limit, when one side is left, or by referee command.

#include "engine/mechanics/victory/victory.hpp"

#include "engine/framework/registry.hpp"
#include "engine/turn/membership.hpp"

namespace fieldpost {
namespace {

// Team-mates add up their scores, and share a rank.
struct Contender {
  std::vector<PlayerId> members;
  std::vector<Points> scores;
};

std::map<std::string, Contender> collect_contenders(const TurnContext& turn, const std::vector<PlayerId>& winners) {
  const auto& ranked_by = turn.campaign.get_settings<VictorySettings>().ranked_by;
  const auto& scores = turn.campaign.get_hooks<VictoryHooks>().scores;
  std::map<std::string, Contender> contenders;
  for (const PlayerId player_id : turn.world.get_active_players()) {
    const std::string& team = turn.world.public_state.get_team(player_id);
    Contender& contender = contenders[team.empty() ? turn.get_player_name(player_id) : team];
    contender.members.push_back(player_id);
    contender.scores.resize(ranked_by.size() + 1);
    if (std::ranges::contains(winners, player_id)) contender.scores.front() = 1;
    for (std::size_t index = 0; index < ranked_by.size(); ++index)
      contender.scores[index + 1] += scores.at(ranked_by[index]).get_score(turn.world, player_id);
  }
  return contenders;
}

void check_victory(const VictorySettings& settings, TurnContext& turn) {
  for (const PlayerId player_id : turn.world.get_active_players()) {
    const auto is_on_map = [&](const Force& force) { return turn.campaign.tables.is_on_map(force); };
    if (!settings.eliminate_without_forces || std::ranges::any_of(turn.get_army(player_id).forces, is_on_map)) continue;
    if (is_elimination_exempt(turn.get_army(player_id))) continue;
    turn.remove_player(player_id);
    turn.publish_event({"player-destroyed"_msg, {{"player", turn.get_player_name(player_id)}}});
  }
  for (const auto& check : turn.campaign.get_hooks<VictoryHooks>().victory_checks) {
    if (!turn.world.public_state.is_over) check(turn);
  }
  if (turn.world.public_state.is_over) return;
  const std::vector<PlayerId> remaining_players = turn.world.get_active_players();
  if (!std::ranges::any_of(remaining_players, [&](PlayerId player_id) {
        return !turn.world.public_state.are_allied(player_id, remaining_players.front());
      })) {
    finish_game(turn, {"won-as-last-left"_msg});
  } else if (turn.world.public_state.turn >= settings.turn_limit.value_or(max_number)) {
    finish_game(turn, {"won-at-turn-limit"_msg, {{"turns", turn.world.public_state.turn}}});
  }
}

}  // namespace

// Eliminated players share the last rank, and all other ties are broken by a roll.
void finish_game(TurnContext& turn, Message reason, const std::vector<PlayerId>& winners) {
  const auto contenders = collect_contenders(turn, winners);
  std::map<std::vector<Points>, std::vector<std::string>, std::greater<>> names_by_scores;
  for (const auto& [name, contender] : contenders) names_by_scores[contender.scores].push_back(name);
  const std::string& first_score_name = turn.campaign.get_settings<VictorySettings>().ranked_by.front();
  const MessageKey& score_phrase_key = turn.campaign.get_hooks<VictoryHooks>().scores.at(first_score_name).phrase_key;
  std::vector<Standing>& standings = turn.world.public_state.standings;
  int rank = 0;
  reason.arguments.set("winner", "");
  for (const auto& [scores, tied_names] : names_by_scores) {
    std::map<std::pair<int, std::string>, const Contender*, std::greater<>> contenders_by_roll;
    for (const std::string& name : tied_names)
      contenders_by_roll[{tied_names.size() > 1 ? turn.roll_die("standing " + name, max_number) : 0, name}] =
          &contenders.at(name);
    for (const auto& [roll_and_name, contender] : contenders_by_roll) {
      const Message score_message{score_phrase_key, {{"score", scores[1]}}};
      if (++rank == 1) {
        reason.arguments.set("winner", roll_and_name.second);
        reason.arguments.set("with", make_message_argument(score_message));
      }
      for (const PlayerId player_id : contender->members)
        standings.push_back({player_id, rank, scores[1], score_message});
    }
  }
  for (const PlayerId player_id : turn.world.get_participants()) {
    if (player_id != referee && turn.world.is_eliminated(player_id))
      standings.push_back({player_id, rank + 1, 0, {"score-out"_msg}});
  }
  turn.publish_event(std::move(reason));
  turn.end_game();
}

namespace {

void declare_victory(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<VictorySettings>();
  builder.get_hooks<VictoryHooks>().settings = &settings;
  auto& scores = builder.get_hooks<VictoryHooks>().scores;
  scores["treasury"] = {
      "score-treasury"_msg,
      [](const World& world, PlayerId player_id) { return world.get_player(player_id).army.treasury; },
      {"goal-treasury"_msg}};
  scores["points"] = {
      "score-points"_msg,
      [](const World& world, PlayerId player_id) { return world.get_player(player_id).army.get_points(); },
      {"goal-points"_msg}};
  builder.require_setting(!settings.ranked_by.empty(), "ranked_by", "setting-empty"_msg);
  builder.require_each_of(get_keys(scores), settings.ranked_by, "ranked_by");
  builder->steps["victory"] = [&](TurnContext& turn) { check_victory(settings, turn); };
  builder.add_referee_command({"end", {}, {field::make_prose("because")}}, [](TurnContext& turn, const Order& order) {
    // No force moves in this turn, so the final report must not list the previous moves.
    for (Player& player : turn.world.players) {
      for (Force& force : player.army.forces) {
        if (!turn.world.public_state.orders_closed) force.path.clear();
      }
    }
    finish_game(turn, {"ended-by-referee"_msg, {{"reason", order.get_text("because")}}});
    return Message{"game-over"_msg};
  });
}

const Mechanic victory_mechanic("victory", declare_victory);

}  // namespace
}  // namespace fieldpost
