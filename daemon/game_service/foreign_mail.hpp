#pragma once

#include "daemon/commands/handler.hpp"
#include "daemon/games/unit_of_work.hpp"
#include "daemon/store/inbound_mail.hpp"

// A foreign mail carries a valid token, but comes from an address that may not use that token. It waits until the
// registered address confirms it or the referee allows it.
namespace fieldpost {

// Returns whether a mail from `sender` with the replaced `token` must also be held. It must if `sender` sent a foreign
// mail in the token's turn, since that caused the replacement.
bool is_foreign_follow_up(UnitOfWork& unit_of_work, const Token& token, const std::string& sender);

// Notifies the referee that `inbound_mail`, just stored as waiting, can be allowed. The notification includes none of
// its text.
void report_foreign_mail(UnitOfWork& unit_of_work, const Game& game, const InboundMailRow& inbound_mail);

// Executes the referee's `allow PLAYER [ADDRESS]`. Calls `reject_order`, having changed nothing, unless `command`
// identifies exactly one sender with waiting mail.
HandlerResult allow_foreign_mail(const CommandContext& context, const Command& command);

}  // namespace fieldpost
