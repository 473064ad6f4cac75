#pragma once

#include <string>
#include <vector>

#include "daemon/games/app_context.hpp"
#include "daemon/platform/crash_guard.hpp"
#include "daemon/transport/inbox.hpp"

namespace fieldpost {

// Parses `arrival` and stores it as pending, unless it is a duplicate. A bounce is recorded against the mail that
// bounced. Throws only if the store fails.
void store_arrival(AppContext& app, const CrashGuard& guard, const mail::ReceivedMessage& arrival);

}  // namespace fieldpost
