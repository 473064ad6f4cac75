#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/model/order.hpp"

namespace fieldpost {

// Input that a game waits for, from a player or from the referee.
struct Question {
  std::string kind;
  std::string subject;
  Message prompt;
  std::vector<Message> details;
  Message on_timeout;
  std::vector<Order> sample_answers;   // for the referee, the first is the proposed ruling
  std::optional<Duration> time_limit;  // nullopt: it is due at the turn's deadline
  bool blocks_turn = true;
  PlayerId related_player = no_player;  // the player whom a referee's question concerns

  // Set when it is asked.
  int number = 0;  // in the referee's queue; 0 for a player's, where it would reveal others' questions
  int turn = 0;
  Time asked_at;
  FIELDPOST_RECORD("kind", kind, "subject", subject, "asks", prompt, "facts", details, "on_silence", on_timeout,
                   "answers", sample_answers, "allowed", time_limit, "holds_turn", blocks_turn, "about", related_player,
                   "number", number, "turn", turn, "asked", asked_at)

  Time get_due_time(Time deadline) const { return time_limit ? asked_at + *time_limit : deadline; }
  bool matches(std::string_view expected_kind, std::string_view expected_subject) const {
    return kind == expected_kind && subject == expected_subject;
  }
};

}  // namespace fieldpost
