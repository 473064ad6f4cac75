#pragma once

#include "daemon/authorization/referees.hpp"
#include "daemon/mail_format/mail_spec.hpp"

// The models shown to a referee. A referee who also plays gets only what their rulings need (rule C28).
namespace fieldpost {

// Returns the status model of `game`, with the questions that `role` is responsible for.
Value make_status_model(AppContext& app, const Game& game, const Referees& referees, RefereeRole role);

// Returns the referee's `report` on the last turn, redacted if they play.
MailSpec redact_report(AppContext& app, const Game& game, MailSpec report);

// Returns the open questions of `role`, and a dry run of the turn if they are to preview it.
Value make_queue_model(UnitOfWork& unit_of_work, const Game& game, RefereeRole role = RefereeRole::first);

}  // namespace fieldpost
