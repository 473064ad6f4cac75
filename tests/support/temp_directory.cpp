#include "support/temp_directory.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace fieldpost::test {

namespace fs = std::filesystem;

TempDirectory::TempDirectory() {
  auto name = (fs::temp_directory_path() / "fieldpost-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot create " + name);
  path_ = name;
}

TempDirectory::~TempDirectory() {
  std::error_code ignored_error;
  fs::remove_all(path_, ignored_error);
}

std::string read_file(const fs::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return std::move(bytes).str();
}

fs::path write_file(const fs::path& path, std::string_view bytes) {
  fs::create_directories(path.parent_path());
  std::ofstream file(path, std::ios::binary);
  if (!(file << bytes).flush()) throw std::runtime_error("cannot write " + path.string());
  return path;
}

std::vector<fs::path> list_files(const fs::path& directory) {
  if (!fs::exists(directory)) return {};
  std::vector<fs::path> files(fs::directory_iterator(directory), fs::directory_iterator{});
  std::ranges::sort(files);
  return files;
}

}  // namespace fieldpost::test
