#pragma once

#include "daemon/games/app_context.hpp"
#include "daemon/transport/inbox.hpp"

namespace fieldpost {

enum class ReadResult { complete, failed, login_refused };

// Reads `inbox`, processes every mail in arrival order, and then runs whatever was due when the read began. If `inbox`
// cannot be read completely, no deadline is enforced, and the failure is recorded and logged.
ReadResult process_inbox(AppContext& app, mail::Inbox& inbox);

// Requeues the inbound mail and the games that threw an exception in an earlier run.
void retry_failures(AppContext& app);

}  // namespace fieldpost
