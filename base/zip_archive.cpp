#include "base/zip_archive.hpp"

#include <zip.h>

#include <algorithm>

namespace fieldpost {

ZipArchive::ZipArchive(zip* handle) : handle_(handle, zip_discard) {}

std::expected<ZipArchive, ZipError> ZipArchive::open(std::string_view bytes) {
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  if (zip_t* handle = zip_open_from_source(source, ZIP_RDONLY, nullptr)) return ZipArchive(handle);
  zip_source_free(source);
  return std::unexpected(ZipError::damaged);
}

std::vector<std::string> ZipArchive::get_entry_names() const {
  std::vector<std::string> names;
  for (zip_int64_t index = 0; index < zip_get_num_entries(handle_.get(), 0); ++index) {
    const char* name = zip_get_name(handle_.get(), static_cast<zip_uint64_t>(index), 0);
    names.emplace_back(name != nullptr ? name : "");
  }
  return names;
}

std::expected<std::string, ZipError> ZipArchive::read_entry(const std::string& name, std::size_t max_bytes) const {
  const std::vector<std::string> names = get_entry_names();
  const auto entry = std::ranges::find(names, name);
  if (entry == names.end()) return std::unexpected(ZipError::missing_entry);
  const auto index = static_cast<zip_uint64_t>(entry - names.begin());
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(handle_.get(), index, 0), zip_fclose);
  if (!file) return std::unexpected(ZipError::damaged);

  std::string content;
  std::string buffer(std::size_t{64} << 10, '\0');
  while (const zip_int64_t count = zip_fread(file.get(), buffer.data(), buffer.size())) {
    if (count < 0) return std::unexpected(ZipError::damaged);
    content.append(buffer, 0, static_cast<std::size_t>(count));
    if (content.size() > max_bytes) return std::unexpected(ZipError::too_large);
  }
  return content;
}

}  // namespace fieldpost
