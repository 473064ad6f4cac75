#pragma once

#include <vector>

#include "daemon/games/app_context.hpp"
#include "daemon/store/inbound_mail.hpp"
#include "daemon/transport/inbox.hpp"

// Messages and junk folders that the server fails to return. Each suspends deadlines for a day.
namespace fieldpost {

// Records the unreadable `entries` of the last mailbox read, and the inbox's health. Returns whether deadlines may be
// enforced. A skipped message is stored as failed mail, and a folder stays a failure of the inbox, so that neither can
// cause a miss.
bool record_unreadable_mail(AppContext& app, const std::vector<mail::UnreadableItem>& entries);

// Returns whether `inbound_mail` is a placeholder for a skipped message.
bool is_placeholder(const InboundMailRow& inbound_mail);

}  // namespace fieldpost
