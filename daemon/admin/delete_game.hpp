#pragma once

#include <string>

#include "daemon/admin/backup.hpp"
#include "daemon/games/app_context.hpp"

namespace fieldpost {

struct DeletionResult {
  BackupResult backup;
  int notified_count = 0;  // players who were mailed
};

// Writes a backup to `deleted` in the data directory, and then deletes the game `name`, which may be damaged, with its
// unsent mail and its templates. If the game was running, notifies the players who have had mail. Deletes nothing if
// the backup cannot be written.
DeletionResult delete_game(AppContext& app, const std::string& name);

}  // namespace fieldpost
