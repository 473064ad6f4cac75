#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "daemon/config/config.hpp"

namespace fieldpost {

// What the units in systemd/ expect of /var/lib/fieldpost and /var/lib/fieldpost-NAME.
struct ServiceInfo {
  std::string unit;  // fieldpost, or fieldpost@NAME
  // The password file that systemd reads, under the same root as the data directory.
  std::filesystem::path credential_file;
};

std::optional<ServiceInfo> find_service_info(const DataDirectory& data_directory);

// Creates a service's `data_directory` if needed, and changes its owner from root to the service's user.
void ensure_service_directory(const DataDirectory& data_directory);

// Sets the credentials directory and the user that the daemon of `data_directory` would have.
void enter_data_directory_as_owner(const DataDirectory& data_directory);

}  // namespace fieldpost
