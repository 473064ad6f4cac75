#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "daemon/games/app_context.hpp"
#include "daemon/store/integrity.hpp"

namespace fieldpost {

struct RestoreResult {
  std::filesystem::path replaced_directory;          // where the previous files were moved, if any
  std::vector<std::filesystem::path> missing_files;  // files that fieldpost.yaml names
  std::vector<Damage> damage;                        // records that were damaged before the backup
  std::vector<std::string> remarks;                  // messages for the referee
};

// Restores the backup `file` into `data_directory`. Changes nothing if `file` is damaged, or if there are games and
// `should_replace` is false. The restored store is reconciled with the old one before it replaces it.
RestoreResult restore_backup(const DataDirectory& data_directory, const std::filesystem::path& file,
                             bool should_replace, Clock clock);

}  // namespace fieldpost
