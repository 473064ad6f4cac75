#pragma once

#include "daemon/cli/invocation.hpp"

namespace fieldpost::reference {

Subcommand make_reference_command();

}  // namespace fieldpost::reference
