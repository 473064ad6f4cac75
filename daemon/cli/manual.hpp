#pragma once

#include <string>
#include <vector>

#include "daemon/cli/invocation.hpp"

namespace fieldpost {

// The program's interface, as its commands declare it.
struct Interface {
  std::vector<Subcommand> commands;
  std::vector<Option> global_options;
};

// Returns the first line of `command.summary`.
inline std::string get_headline(const Subcommand& command) {
  return command.summary.substr(0, command.summary.find('\n'));
}

std::string format_man_page(const Interface& interface);
std::string format_bash_completion(const Interface& interface);
std::string format_zsh_completion(const Interface& interface);

}  // namespace fieldpost
