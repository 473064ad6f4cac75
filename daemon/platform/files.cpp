#include "daemon/platform/files.hpp"

#include <array>
#include <cstring>
#include <fstream>
#include <iostream>

#include "base/text.hpp"
#include "base/yaml.hpp"
#include "daemon/platform/privileges.hpp"

namespace fieldpost {

std::string read_bytes(const std::filesystem::path& path, std::size_t max_bytes) {
  const mail::FilePrivilegeGuard privilege_guard(path);
  std::ifstream file;
  if (path != "-") file.open(path, std::ios::binary);
  std::istream& stream = path == "-" ? std::cin : file;
  std::string bytes;
  std::array<char, 1U << 16U> chunk{};
  while (stream && bytes.size() <= max_bytes) {
    stream.read(chunk.data(), chunk.size());
    bytes.append(chunk.data(), stream.gcount());
  }
  if (bytes.size() > max_bytes) {
    throw UserError(path.string() + " has more than " + std::to_string(max_bytes) + " bytes, which is the limit.");
  }
  if (!stream.eof())
    throw UserError("Cannot read " + path.string() + ": " + std::strerror(errno) + ". Check the path.");
  return bytes;
}

void write_bytes(const std::filesystem::path& path, std::string_view bytes) {
  const mail::FilePrivilegeGuard privilege_guard(path);
  std::ofstream file(path, std::ios::binary);
  file << bytes;
  file.close();
  if (!file) throw UserError("Cannot write " + path.string() + ": " + std::strerror(errno) + ".");
}

std::map<std::string, std::string> read_directory(const std::filesystem::path& directory) {
  const mail::FilePrivilegeGuard privilege_guard(directory);
  std::map<std::string, std::string> files;
  if (!std::filesystem::is_directory(directory)) return files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(directory)) {
    const std::string path = entry.path().lexically_relative(directory).string();
    const bool is_hidden = path.starts_with('.') || path.find("/.") != std::string::npos || path.ends_with('~');
    if (entry.is_regular_file() && !is_hidden) files[path] = read_bytes(entry.path());
  }
  return files;
}

Value read_document(std::string_view bytes) { return read_yaml(decode_file(bytes)); }

}  // namespace fieldpost
