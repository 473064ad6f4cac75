#pragma once

#include "daemon/commands/handler.hpp"

// A player's account commands: absences, a deputy, their addresses (rule C27), and who gets a copy of their report.
namespace fieldpost {

HandlerResult declare_absence(const CommandContext& context, const Command& command);
HandlerResult end_absence(const CommandContext& context, const Command& command);
HandlerResult appoint_deputy(const CommandContext& context, const Command& command);
HandlerResult offer_address(const CommandContext& context, const Command& command);
HandlerResult drop_address(const CommandContext& context, const Command& command);
HandlerResult set_mail_preference(const CommandContext& context, const Command& command);
HandlerResult renew_own_token(const CommandContext& context, const Command& command);

}  // namespace fieldpost
