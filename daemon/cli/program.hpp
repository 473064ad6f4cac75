#pragma once

#include <string>
#include <vector>

namespace fieldpost {

// Runs the command in `arguments`. Returns the exit status: 0 for success, 1 for a validation error or failure, 2 for a
// usage error.
int run_program(const std::vector<std::string>& arguments);

}  // namespace fieldpost
