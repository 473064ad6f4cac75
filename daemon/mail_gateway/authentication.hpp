#pragma once

#include "daemon/games/unit_of_work.hpp"
#include "daemon/store/inbound_mail.hpp"

namespace fieldpost {

// Authenticates the sender of the pending `inbound_mail`, executes it and replies. If `is_inbox_complete` (no earlier
// mail can be unread), whatever was due before its arrival runs first.
void process_mail(UnitOfWork& unit_of_work, InboundMailRow inbound_mail, bool is_inbox_complete);

// Returns the token of `inbound_mail`, which identifies its game and player if processing failed.
std::optional<Token> find_mail_token(Store& store, const InboundMailRow& inbound_mail);

}  // namespace fieldpost
