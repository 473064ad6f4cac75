#pragma once

#include "daemon/cli/invocation.hpp"

namespace fieldpost {

Subcommand make_resend_command();

}  // namespace fieldpost
