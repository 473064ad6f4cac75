#pragma once

#include "daemon/commands/handler.hpp"

namespace fieldpost {

// Gives the player in `command.subject` a copy of the principal's report, without its standing orders and without any
// token. Calls `reject_order` if a limit is reached or either player is eliminated.
HandlerResult share_report(const CommandContext& context, const Command& command);

}  // namespace fieldpost
