#pragma once

#include "daemon/commands/handler.hpp"

namespace fieldpost {

// Executes the referee's `undo`, and mails the players. Reverts the last turn or phase and the orders that followed,
// and reapplies the referee's commands, membership changes and open questions that do not depend on the undone state.
// Returns the receipt's message, which lists what was reapplied and what was dropped. Calls `reject_order` if no turn
// has run.
HandlerResult undo_turn(const CommandContext& context, const Command& command);

// Executes `rename`, unless the current turn has run before and been undone.
HandlerResult rename_unless_undone(const CommandContext& context, const Command& command);

// Returns the sides of each battle that an undo would reopen and then change, by replaying a removal.
std::vector<PlayerId> get_undo_parties(const Game& game);

}  // namespace fieldpost
