#include "daemon/platform/privileges.hpp"

#include <grp.h>
#include <pwd.h>
#include <sys/fsuid.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace fieldpost::mail {
namespace {

namespace fs = std::filesystem;

// Returns the data directory whose owner root has switched to, or an empty path if there was no switch.
fs::path& get_owner_directory() {
  static fs::path directory;
  return directory;
}

// Returns whether any prefix of `path` is the data directory, regardless of where a symlink inside it points.
bool traverses_data_directory(const fs::path& path) {
  fs::path prefix;
  for (const fs::path& component : fs::absolute(path)) {
    std::error_code ignored_error;
    prefix /= component;
    if (fs::equivalent(prefix, get_owner_directory(), ignored_error)) return true;
  }
  return false;
}

}  // namespace

void switch_to_owner(const fs::path& data_directory) {
  struct stat status{};
  if (geteuid() != 0 || stat(data_directory.c_str(), &status) != 0 || status.st_uid == 0) return;
  const passwd* owner = getpwuid(status.st_uid);
  const gid_t group = owner == nullptr ? status.st_gid : owner->pw_gid;
  // Root remains only as the saved id, which executed programs do not inherit.
  if ((owner == nullptr ? setgroups(0, nullptr) : initgroups(owner->pw_name, group)) != 0 ||
      setresgid(group, group, 0) != 0 || setresuid(status.st_uid, status.st_uid, 0) != 0) {
    throw std::system_error(errno, std::generic_category(), "Cannot act as the owner of " + data_directory.string());
  }
  get_owner_directory() = fs::absolute(data_directory);
  setenv("HOME", owner == nullptr ? get_owner_directory().c_str() : owner->pw_dir, 1);
}

bool has_switched_to_owner() { return !get_owner_directory().empty(); }

FilePrivilegeGuard::FilePrivilegeGuard(const fs::path& path) {
  if (!has_switched_to_owner()) return;
  previous_uid_ = setfsuid(0);
  previous_gid_ = setfsgid(0);
  if (!path.empty() && !traverses_data_directory(path)) return;
  setfsuid(geteuid());
  setfsgid(getegid());
}

FilePrivilegeGuard::~FilePrivilegeGuard() {
  if (!has_switched_to_owner()) return;
  setfsuid(previous_uid_);
  setfsgid(previous_gid_);
}

}  // namespace fieldpost::mail
