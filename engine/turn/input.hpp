#pragma once

#include <string>
#include <vector>

#include "engine/view/order_validation.hpp"

namespace fieldpost {

// Exempts a player from the penalty for not answering one question.
struct TimeoutExemption {
  PlayerId player_id = no_player;
  std::string kind;
  std::string subject;
  Message reason;
  FIELDPOST_RECORD("seat", player_id, "kind", kind, "subject", subject, "why", reason)
};

// One journal entry: a mail's orders, one referee command, or elapsed time.
struct Input {
  PlayerId sender = no_player;  // `no_player` for elapsed time
  Time time;                    // when the mail arrived, or how far the mailbox has been read
  Time now;                     // when it is processed, from which new windows are measured
  std::vector<Order> orders;
  bool has_parse_errors = false;  // the mail also had lines that could not be parsed
  bool is_forced = false;         // the referee runs the turn without waiting
  std::vector<TimeoutExemption> exemptions;
  bool clock_corrected = false;  // the system clock was ahead, and has been set back to `now`
  FIELDPOST_RECORD("from", sender, "time", time, "now", now, "orders", orders, "flawed", has_parse_errors, "forced",
                   is_forced, "excuses", exemptions, "clock_corrected", clock_corrected)
};

// A notification that is sent immediately, not in the next report.
struct Notice {
  PlayerId recipient = no_player;
  std::string kind;  // of mail: battle or message
  Message message;
  std::string battle;
  bool is_batchable = false;  // it may be delayed and combined with others when the mail quota is low
};

// A question that timed out.
struct QuestionTimeout {
  PlayerId player_id = no_player;
  Question question;
  Time due_at;
  std::vector<Message> applied_defaults;
};

struct AskedQuestion {
  PlayerId player_id = no_player;
  std::string kind;
  std::string subject;
};

// The effects of an input, besides its changes to the world.
struct InputResult {
  Receipt receipt;
  std::vector<Notice> notices;
  std::vector<QuestionTimeout> timeouts;
  std::vector<AskedQuestion> asked_questions;
  bool started_turn = false;
  bool sends_reports = false;  // to all players: in a new turn, or at a new phase
  bool opened_window = false;  // which the same input must not close
};

}  // namespace fieldpost
