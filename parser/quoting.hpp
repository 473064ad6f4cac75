#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "parser/verb.hpp"

namespace fieldpost::parsing {

// Like `format_command`, but with every name in quotes.
std::string format_quoted_command(const Command& command, const Verb& verb);

// Returns the length of the count that `name` starts with, as in "5 Terminators" and "5x Terminators", or 0.
std::size_t find_count_prefix(std::string_view name);

}  // namespace fieldpost::parsing
