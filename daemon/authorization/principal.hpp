#pragma once

#include <optional>
#include <string>

#include "daemon/authorization/referees.hpp"

namespace fieldpost {

// How an adapter has established who sent a request.
enum class Credential {
  verified,          // a token or session that belongs to the principal
  spent,             // a single-use token that has been used, and is no longer valid for any turn
  unconfirmed,       // the principal has yet to confirm the request, so it can only have a dry run
  referee_approved,  // from an unregistered address, and accepted by the referee's `allow`
  console,           // the referee, with access to the data directory
};

// The identity on whose behalf a request is made.
struct Principal {
  PlayerId player_id = referee;
  GrantRole role{};  // of their access grant, if they have one
  Credential credential = Credential::verified;
  std::optional<std::string> player_name;  // on the console, selects `player_id` by name

  RefereeRole get_referee_role() const { return role == GrantRole::second ? RefereeRole::second : RefereeRole::first; }
};

}  // namespace fieldpost
