#pragma once

#include "daemon/cli/invocation.hpp"

namespace fieldpost {

// Returns the subcommands `backup`, `restore` and `delete`.
std::vector<Subcommand> make_backup_commands();

}  // namespace fieldpost
