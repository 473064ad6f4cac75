#pragma once

#include "daemon/cli/invocation.hpp"

namespace fieldpost {

Subcommand make_roster_command();

}  // namespace fieldpost
