#pragma once

#include <filesystem>
#include <vector>

#include "daemon/config/config.hpp"
#include "daemon/store/integrity.hpp"

namespace fieldpost {

struct BackupResult {
  std::filesystem::path file;
  std::vector<Damage> damage;
};

// Writes fieldpost.yaml, a consistent copy of the store, the games' templates and any certificate in `data_directory`
// to `file`, readable only by its owner. Passwords and Maildirs are excluded. Writes nothing else in `data_directory`.
// Every record is read back and checked before `file` is replaced. If one is damaged, `file` is unchanged and the
// backup goes to `file`.damaged-HASH, where HASH identifies the damage.
BackupResult create_backup(const DataDirectory& data_directory, const std::filesystem::path& file);

// Writes `directory`/DATE.backup for the date of `now`, and then deletes the oldest such backups until `keep_count` are
// left. A damaged backup rotates out only those with the same damage.
BackupResult create_dated_backup(const DataDirectory& data_directory, const std::filesystem::path& directory, Time now,
                                 int keep_count);

}  // namespace fieldpost
