#pragma once

#include <string>
#include <string_view>

#include "daemon/transport/account.hpp"

namespace fieldpost::mail {

struct Credentials {
  std::string secret;  // "" if the account configures none
  bool is_token = false;
  std::string setting;  // the key of fieldpost.yaml that configures `secret`
};

// Reads the secret of `account`. Called for each login, so that a corrected file or a renewed token needs no restart.
// `section` is "inbox" or "outbox".
Credentials read_credentials(const Account& account, std::string_view section);

}  // namespace fieldpost::mail
