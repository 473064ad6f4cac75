#pragma once

#include "engine/turn/turn.hpp"

namespace fieldpost {

struct VictorySettings {
  std::optional<int> turn_limit;
  std::vector<std::string> ranked_by;  // later scores break ties in earlier ones
  bool eliminate_without_forces = false;
  FIELDPOST_RECORD("turn_limit", turn_limit, "ranked_by", ranked_by, "out_without_forces", eliminate_without_forces)
};

// The outcome of one battle, as the public news gave it.
struct PublishedResult {
  std::vector<PlayerId> winners;  // empty for a draw
  std::vector<PlayerId> others;
};

struct VictoryHooks {
  struct Score {
    MessageKey phrase_key;  // formats `score`
    std::function<Points(const World&, PlayerId)> get_score;
    Message goal;  // a noun phrase for the best score, such as "the highest income"
    // Returns the scores that are not 0. Unset if the score is secret until the game ends.
    std::function<std::map<PlayerId, Points>(const PublicState&)> get_public_scores;
  };
  // What `ranked_by` may list.
  std::map<std::string, Score> scores;
  // Each may end the game, before the turn limit is checked.
  std::vector<std::function<void(TurnContext&)>> victory_checks;
  // One sentence for each way to win other than by `ranked_by`, for the goal in mail.
  std::vector<Message> win_conditions;
  // Unset in a campaign without battles.
  std::function<std::vector<PublishedResult>(const World&)> list_published_results;
  // Null in a campaign without the mechanic `victory`.
  const VictorySettings* settings = nullptr;
};

// Ranks the players and publishes `reason`, with `winner` among its arguments. Any `winners` rank first whatever their
// scores.
void finish_game(TurnContext& turn, Message reason, const std::vector<PlayerId>& winners = {});

}  // namespace fieldpost
