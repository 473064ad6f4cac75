#include "daemon/admin/backup_archive.hpp"

#include <format>

#include <fcntl.h>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "daemon/platform/file_descriptor.hpp"
#include "daemon/platform/files.hpp"
#include "daemon/platform/privileges.hpp"
#include "daemon/store/serialization.hpp"

namespace fieldpost {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view header_prefix = "fieldpost backup, format ";

}  // namespace

std::string encode_archive(const Archive& archive) {
  return std::format("{}{}\n{}", header_prefix, store_format, pack(archive).bytes);
}

bool is_contained_path(const fs::path& path) {
  return !path.empty() && path.is_relative() && *path.lexically_normal().begin() != "..";
}

bool may_overwrite(const fs::path& path) {
  const mail::FilePrivilegeGuard privilege_guard(path);
  if (!fs::is_regular_file(path)) return !fs::exists(path);
  const auto leading_bytes = mail::FileDescriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC)).read(header_prefix.size());
  return leading_bytes && header_prefix.starts_with(*leading_bytes);
}

Archive read_archive(const fs::path& file) {
  const std::string bytes = read_bytes(file, max_backup_bytes);
  const std::string unchanged_suffix = " Nothing was changed.";
  const std::size_t header_end = bytes.find('\n');
  const auto format = bytes.starts_with(header_prefix)
                          ? parse_number(bytes.substr(header_prefix.size(), header_end - header_prefix.size()))
                          : std::nullopt;
  if (!format) throw UserError(file.string() + " is not a fieldpost backup." + unchanged_suffix);
  if (*format > store_format) {
    throw UserError(
        std::format("{} has format {}, which needs a newer fieldpost.{}", file.string(), *format, unchanged_suffix));
  }
  try {
    auto archive = unpack<Archive>({bytes.substr(header_end + 1)});
    if (std::ranges::any_of(archive.files, [](const auto& entry) { return !is_contained_path(entry.first); }))
      throw DamagedRecord();
    return archive;
  } catch (const DamagedRecord&) {
    throw UserError(file.string() + " is damaged or cut short, so use another backup." + unchanged_suffix);
  }
}

}  // namespace fieldpost
