#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace fieldpost::test {

// A temporary directory, removed recursively on destruction.
class TempDirectory {
 public:
  TempDirectory();
  TempDirectory(const TempDirectory&) = delete;
  TempDirectory& operator=(const TempDirectory&) = delete;
  ~TempDirectory();

  const std::filesystem::path& get_path() const { return path_; }
  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

std::string read_file(const std::filesystem::path& path);

// Writes `bytes` to `path`, creating missing parent directories, and returns `path`.
std::filesystem::path write_file(const std::filesystem::path& path, std::string_view bytes);

// Returns the entries of `directory`, sorted by name; empty if it does not exist.
std::vector<std::filesystem::path> list_files(const std::filesystem::path& directory);

}  // namespace fieldpost::test
