#pragma once

#include "daemon/authorization/referees.hpp"
#include "daemon/games/events.hpp"
#include "daemon/notifications/health.hpp"

namespace fieldpost {

// Enforces rule C28 on the commands in one referee mail. Does nothing if the referee does not play.
class RefereeGuard {
 public:
  RefereeGuard(UnitOfWork& unit_of_work, const Game& game, RefereeRole sender_role, Time arrival_time)
      : unit_of_work_(unit_of_work),
        game_(game),
        referees_(unit_of_work.app, game),
        sender_role_(sender_role),
        arrival_time_(arrival_time) {}

  // Removes the suggestions from `diagnostics` and records the attempts, since a line that failed to parse has still
  // been matched against secret names.
  void redact_diagnostics(std::vector<Diagnostic>& diagnostics);

  // Runs `task` and returns its redacted result, or calls `reject_order` if the sender may not use `command`.
  Message run_guarded(const Command& command, const std::function<Message()>& task);

  // Returns what every player must be told about the request, which may be nothing.
  DisclosureEvent make_disclosure();

 private:
  std::vector<PlayerId> get_order_parties(const Command& command) const;
  std::vector<PlayerId> get_parties(const Command& command) const;
  void require_access(const Command& command, const Question* question) const;
  Message redact_message(const Command& command, const Question* question, Message result) const;
  void record_attempt(const std::string& verb);
  void record_success(const Command& command, CommandAccess::Announcement announcement);

  UnitOfWork& unit_of_work_;
  const Game& game_;
  Referees referees_;
  RefereeRole sender_role_;
  Time arrival_time_;
  std::vector<Message> disclosures_;
};

}  // namespace fieldpost
