#pragma once

#include <string>

#include "daemon/cli/invocation.hpp"
#include "daemon/config/providers.hpp"

namespace fieldpost {

// Returns the valid values of --provider: each known provider, "other" and "maildir".
std::vector<std::string> list_provider_choices();

// Returns the provider that `invocation` names or implies; null for other servers and for Maildirs.
const Provider* find_selected_provider(const Invocation& invocation);

// Prompts for the missing options of `init`, and adds them to `invocation`. Returns the password, if one is needed and
// no option supplies it.
std::string prompt_missing_options(Invocation& invocation);

}  // namespace fieldpost
