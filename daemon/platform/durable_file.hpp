#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Files that only their owner can read, and that are complete or absent after a crash.
namespace fieldpost {

// Creates and returns a directory in `parent` whose name starts with `prefix`.
std::filesystem::path create_private_directory(const std::filesystem::path& parent, const std::string& prefix);

// A private temporary directory in `parent`, so that its files can be renamed to their destination.
struct StagingDirectory {
  explicit StagingDirectory(const std::filesystem::path& parent);
  StagingDirectory(const StagingDirectory&) = delete;
  StagingDirectory& operator=(const StagingDirectory&) = delete;
  ~StagingDirectory();

  std::filesystem::path directory;
};

// Writes `bytes` to `path`, which must not exist yet, and syncs the file to disk.
void write_durably(const std::filesystem::path& path, std::string_view bytes);
void sync_directory(const std::filesystem::path& path);

// Creates `path` with owner-only permissions. An existing directory is unchanged.
void ensure_directory(const std::filesystem::path& path);

// Atomically replaces any file at `path` with `bytes`.
void replace_private_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace fieldpost
