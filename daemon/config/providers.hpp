#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/model/record.hpp"

namespace fieldpost {

// An entry of data/providers.yaml.
struct Provider {
  std::string title;
  std::vector<std::string> domains;
  std::string imap;
  std::string smtp;
  bool oauth = false;
  bool plus_addresses = false;
  bool short_login = false;
  std::optional<int> per_day;
  std::optional<std::string> trusted_server;
  std::string advice;
  std::optional<std::string> warning;  // shown as soon as the address is known
  FIELDPOST_RECORD("title", title, "domains", domains, "imap", imap, "smtp", smtp, "oauth", oauth, "plus_addresses",
                   plus_addresses, "short_login", short_login, "per_day", per_day, "trusted_server", trusted_server,
                   "advice", advice, "warning", warning)
};

const std::map<std::string, Provider>& get_providers();

// Returns the provider of the domain of `address`; null if it is unknown.
const Provider* find_provider(const std::string& address);

}  // namespace fieldpost
