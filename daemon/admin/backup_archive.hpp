#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "daemon/store/integrity.hpp"

// The format of a backup file: a header line with the store's format, then a packed Archive, which
// has a checksum.
namespace fieldpost {

inline constexpr std::size_t max_backup_bytes = std::size_t{2'000} << 20U;

struct Archive {
  std::map<std::string, std::string> files;  // by path relative to the data directory
  std::vector<Damage> damage;                // StoreExport::damage
  FIELDPOST_RECORD("files", files, "damage", damage)
};

std::string encode_archive(const Archive& archive);
// Throws `UserError` if `file` is not a backup, is damaged, or has a newer format.
Archive read_archive(const std::filesystem::path& file);

// Returns whether `path` is relative and stays within its base directory.
bool is_contained_path(const std::filesystem::path& path);
// Returns whether `path` is missing, empty or a backup. No other file is ever replaced or pruned.
bool may_overwrite(const std::filesystem::path& path);

}  // namespace fieldpost
