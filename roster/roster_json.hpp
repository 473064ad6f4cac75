#pragma once

#include <string>

#include "roster/roster.hpp"

namespace fieldpost {

// Returns `roster` as `fieldpost roster --json` prints it.
std::string format_roster_json(const Roster& roster);

}  // namespace fieldpost
