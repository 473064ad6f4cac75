#pragma once

#include <optional>

#include "daemon/config/config.hpp"
#include "daemon/platform/file_descriptor.hpp"

namespace fieldpost {

// Returns the exclusive lock on reading and sending mail, or nullopt if another process holds it. It is released when
// the descriptor closes, even in a crash.
std::optional<mail::FileDescriptor> try_acquire_lock(const DataDirectory& data_directory);

// Notifies the daemon of `data_directory`, if one runs, that the store has changed.
void wake_daemon(const DataDirectory& data_directory);

}  // namespace fieldpost
