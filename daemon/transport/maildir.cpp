#include "daemon/transport/maildir.hpp"

#include <dirent.h>
#include <sys/stat.h>
#include <format>

#include <cerrno>

#include "daemon/mime/ascii.hpp"
#include "daemon/platform/file_descriptor.hpp"

namespace fieldpost::mail {

std::optional<std::filesystem::path> parse_maildir_url(std::string_view url) {
  if (!url.starts_with("maildir:")) return {};
  return slice_after(url, ":");
}

void make_maildir(const std::filesystem::path& root) {
  std::error_code ignored_error;
  std::filesystem::create_directories(root.parent_path(), ignored_error);
  for (const auto& directory : {root, root / "tmp", root / "new", root / "cur"}) {
    if (mkdir(directory.c_str(), S_IRWXU) != 0 && errno != EEXIST) throw_file_error("make", directory);
  }
}

std::vector<std::string> list_message_names(const std::filesystem::path& directory) {
  const std::unique_ptr<DIR, int (*)(DIR*)> listing(opendir(directory.c_str()), closedir);
  if (!listing) throw_file_error("list", directory);
  std::vector<std::string> names;
  while (true) {
    errno = 0;
    const dirent* entry = readdir(listing.get());
    if (entry == nullptr && errno != 0) throw_file_error("list", directory);
    if (entry == nullptr) return names;
    if (entry->d_name[0] != '.') names.emplace_back(entry->d_name);
  }
}

void throw_file_error(std::string_view operation, const std::filesystem::path& path) {
  const bool is_disk_full = errno == ENOSPC || errno == EDQUOT || errno == EFBIG;
  const auto reason = get_errno_message();
  throw MailError(std::format("Cannot {} {}: {}. {}", operation, path.string(), reason,
                              is_disk_full
                                  ? "Make room on that disk."
                                  : "Check its owner and permissions, and the Maildir's url in fieldpost.yaml."));
}

}  // namespace fieldpost::mail
