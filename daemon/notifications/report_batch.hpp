#pragma once

#include <optional>
#include <set>

#include "daemon/games/unit_of_work.hpp"
#include "daemon/mail_format/mail_spec.hpp"
#include "engine/mechanics/victory/standings.hpp"

namespace fieldpost {

// One round of reports, and its gazette. What is the same for all recipients is computed once, on construction.
class ReportBatch {
 public:
  // Construct it before any mail of `outcome` is queued.
  ReportBatch(UnitOfWork& unit_of_work, const Game& game, const InputResult& outcome);

  bool has_report_for(PlayerId player_id) const;
  // Whether a report can show notices and stories. A game's own report template may predate them.
  bool can_include_notices() const { return can_include_notices_; }
  // Whether a report may be enclosed in a battle sheet, which is so for one that only starts a phase.
  bool can_enclose_reports() const;

  // Returns the report of `player_id`, which starts with `notices`. May run on any thread.
  MailSpec make_report_for(PlayerId player_id, const std::vector<Message>& notices) const;

  // Queues the gazette for everybody whose report does not include it.
  void enqueue_gazette() const;

 private:
  void select_combined_recipients();

  UnitOfWork& unit_of_work_;
  const Game& game_;
  bool starts_turn_;
  bool can_include_notices_;
  PublicStandings standings_;
  std::optional<mail::Attachment> history_;
  std::optional<MailSpec> gazette_;
  std::set<PlayerId> combined_recipients_;  // whose report includes the gazette's stories
};

}  // namespace fieldpost
