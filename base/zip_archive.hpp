#pragma once

#include <cstddef>
#include <expected>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct zip;

namespace fieldpost {

enum class ZipError { damaged, missing_entry, too_large };

// A read-only ZIP archive in memory.
class ZipArchive {
 public:
  static bool has_signature(std::string_view bytes) { return bytes.starts_with("PK\x03\x04"); }

  // Opens `bytes`, which must outlive the archive.
  static std::expected<ZipArchive, ZipError> open(std::string_view bytes);

  std::vector<std::string> get_entry_names() const;

  // Returns the unpacked content of the entry `name`. Stops with `too_large` as soon as it exceeds
  // `max_bytes`, whatever size the archive declares. An encrypted entry is `damaged`.
  std::expected<std::string, ZipError> read_entry(const std::string& name, std::size_t max_bytes) const;

 private:
  explicit ZipArchive(zip* handle);

  std::unique_ptr<zip, void (*)(zip*)> handle_;
};

}  // namespace fieldpost
