#pragma once

#include "daemon/commands/handler.hpp"

namespace fieldpost {

// The handlers that return a document, for a player or for the referee.

HandlerResult make_help_document(const CommandContext& context, const Command& command);
HandlerResult make_rules_document(const CommandContext& context, const Command& command);
HandlerResult make_standings_document(const CommandContext& context, const Command& command);
HandlerResult make_report_document(const CommandContext& context, const Command& command);

}  // namespace fieldpost
