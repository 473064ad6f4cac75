#include "daemon/config/service_directory.hpp"

#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <regex>

#include "daemon/platform/file_descriptor.hpp"
#include "daemon/platform/files.hpp"
#include "daemon/platform/privileges.hpp"

namespace fieldpost {

namespace fs = std::filesystem;

std::optional<ServiceInfo> find_service_info(const DataDirectory& data_directory) {
  const std::string path = fs::absolute(data_directory.directory).lexically_normal();
  std::smatch match;
  if (!std::regex_match(path, match, std::regex("(.*/)var/lib/(fieldpost(?:-([^/]+))?)/?"))) return std::nullopt;
  return ServiceInfo{match[3].matched ? "fieldpost@" + match.str(3) : "fieldpost",
                     match.str(1) + "etc/credstore/" + match.str(2) + ".password"};
}

void ensure_service_directory(const DataDirectory& data_directory) {
  if (geteuid() != 0 || !find_service_info(data_directory)) return;
  struct stat directory_status{};
  if (stat(data_directory.directory.c_str(), &directory_status) == 0 &&
      (directory_status.st_uid != 0 || !fs::is_empty(data_directory.directory)))
    return;
  const passwd* user = getpwnam("fieldpost");
  if (user == nullptr) {
    throw UserError(data_directory.directory.string() +
                    " is for the service, whose user fieldpost does not exist. Make it with "
                    "“systemd-sysusers fieldpost.conf”.");
  }
  fs::create_directories(data_directory.directory);
  fs::permissions(data_directory.directory, fs::perms::owner_all);
  if (chown(data_directory.directory.c_str(), user->pw_uid, user->pw_gid) != 0)
    throw UserError("Cannot give " + data_directory.directory.string() + " away: " + mail::get_errno_message() + ".");
}

void enter_data_directory_as_owner(const DataDirectory& data_directory) {
  // systemd has set this for the service itself.
  if (const auto service = find_service_info(data_directory))
    setenv("CREDENTIALS_DIRECTORY", service->credential_file.parent_path().c_str(), 0);
  mail::switch_to_owner(data_directory.directory);
}

}  // namespace fieldpost
