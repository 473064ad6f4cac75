#pragma once

#include "daemon/cli/invocation.hpp"

namespace fieldpost {

Subcommand make_init_command();

}  // namespace fieldpost
