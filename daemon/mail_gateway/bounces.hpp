#pragma once

#include <string>

#include "daemon/games/app_context.hpp"
#include "daemon/mime/inbound_mail.hpp"
#include "daemon/store/outbox.hpp"

namespace fieldpost {

// Records that `mail` was not delivered, for `reason`, and alerts the referee.
void mark_bounced(AppContext& app, MailRow mail, const std::string& reason);

// Calls mark_bounced() for the mail that `bounce` is about, if there is one. Anyone can write a
// bounce that only names an address, so such a bounce is ignored if `is_sender_suspect`, and
// otherwise none of its text is repeated.
void record_bounce(AppContext& app, const mail::Bounce& bounce, bool is_sender_suspect);

}  // namespace fieldpost
