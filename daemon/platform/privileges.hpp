#pragma once

#include <sys/types.h>

#include <filesystem>

// Root operates on another user's data directory as that user. So it creates no file there that the daemon cannot use,
// and nothing in it, such as a symlink or a token_command, gains root privileges.
namespace fieldpost::mail {

// Switches the process to the user who owns `data_directory`. Does nothing unless the process runs as root and another
// user owns it.
void switch_to_owner(const std::filesystem::path& data_directory);
bool has_switched_to_owner();

// For the guard's lifetime, this thread has root's file privileges if `path` is outside the data directory passed to
// `switch_to_owner`, and the owner's if it is inside.
class FilePrivilegeGuard {
 public:
  explicit FilePrivilegeGuard(const std::filesystem::path& path);
  FilePrivilegeGuard(const FilePrivilegeGuard&) = delete;
  FilePrivilegeGuard& operator=(const FilePrivilegeGuard&) = delete;
  ~FilePrivilegeGuard();

 private:
  uid_t previous_uid_ = 0;
  gid_t previous_gid_ = 0;
};

}  // namespace fieldpost::mail
