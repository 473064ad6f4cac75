#pragma once

#include "daemon/authorization/referees.hpp"

// Notifies the players of what a playing referee has seen or done (rule C28).
namespace fieldpost {

// Returns whether access to the view of `viewed_id`, or to the whole game for `referee`, must be announced.
bool requires_disclosure(const Referees& referees, PlayerId viewed_id);
Message make_disclosure_message(const Game& game, PlayerId viewed_id);

// Announces command-line access to the view of `player_name`, or to the whole game for "". Call it before showing
// anything: it commits the mail.
void disclose_view_access(AppContext& app, RowId game, const std::string& player_name);

// Notifies the players of `game` that the command line acts as the second referee, since its user may be the first.
// Throws `UserError` if there is no second referee.
void disclose_second_referee_use(UnitOfWork& unit_of_work, const Game& game);

// Each announces a backup or a restore in every game whose referee plays. A timer may make backups, so only the first
// in each turn is announced.
void announce_backup(AppContext& app);
void announce_restore(AppContext& app);

}  // namespace fieldpost
