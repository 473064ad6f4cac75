#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "daemon/games/game.hpp"

namespace fieldpost {

// Checks that each timeout penalty applied to a player who had a fair chance to answer. It uses the text of the mail
// delivered to them, the mail that they sent and the true time. It reads neither the store nor an input's exemptions,
// so it is independent of the code that it checks.
class FairnessOracle {
 public:
  static constexpr std::chrono::days min_absence{3};

  explicit FairnessOracle(Time game_start) : game_start_(game_start), window_start_(game_start) {}

  void record_queued_mail(PlayerId player_id, const mail::Draft& draft);
  void record_delivery(const std::string& message_id, Time now);
  // `is_unacceptable` is true if the mail was generated so that none of it could be accepted.
  void record_inbound_mail(PlayerId player_id, Time now, bool is_unacceptable);
  // Records that `player_id` has a receipt for an absence that covers the `min_absence` before `until`.
  void record_absence(PlayerId player_id, Time until);

  // Records `input_result`, and returns a description of each unfair penalty in it.
  std::vector<std::string> check_input_result(const Game& game, const InputResult& input_result, Time now);

  int get_penalty_count() const { return penalty_count_; }

 private:
  struct LogEntry {
    enum class Type { question, outbound_mail, inbound_mail };
    Type type = Type::question;
    PlayerId player_id = no_player;
    Time time = infinite_time;  // when it was asked, delivered or received; `infinite_time` for undelivered mail
    std::string text;           // a question's kind and subject, or a mail's body
    bool is_paused = false;
    bool is_unacceptable = false;
  };

  // What one player saw and did while one question was open.
  struct Evidence {
    Time asked_at;
    Time first_delivery_time = infinite_time;  // of a mail that listed the question
    Time latest_due_time;                      // the latest deadline that such a mail stated
    Time first_reply_time = infinite_time;     // of a mail that should have exempted the player
    Time pause_notified_at = infinite_time;    // set if no mail has reached them since the pause ended
  };

  void discard_undone_records(int report_count);
  Evidence collect_evidence(const Game& game, PlayerId player_id, const Question& question) const;
  std::optional<std::string> find_violation(const Game& game, const QuestionTimeout& timeout, Time now) const;

  std::vector<LogEntry> records_;
  std::map<std::string, std::size_t> mail_indexes_;  // into `records_`, by Message-ID
  std::vector<std::size_t> record_counts_;           // the size of `records_` before each set of reports
  std::map<PlayerId, Time> absence_end_times_;
  Time game_start_;
  Time window_start_;
  bool is_paused_ = false;
  int penalty_count_ = 0;
};

}  // namespace fieldpost
