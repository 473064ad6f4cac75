#pragma once

#include "daemon/games/app_context.hpp"
#include "daemon/platform/file_descriptor.hpp"

namespace fieldpost {

// Reads the mailbox, runs all due tasks and sends mail. Returns whether reading and sending succeeded.
bool serve_once(AppContext& app);

// Repeats the work of `serve_once` until SIGTERM or SIGINT, sleeping between mail and deadlines.
void run_daemon(AppContext& app);

}  // namespace fieldpost
