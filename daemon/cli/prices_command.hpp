#pragma once

#include "daemon/cli/invocation.hpp"

namespace fieldpost {

Subcommand make_prices_command();

}  // namespace fieldpost
