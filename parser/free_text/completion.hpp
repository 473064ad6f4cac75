#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "parser/free_text/reader.hpp"

namespace fieldpost::free_text {

// Returns the orders, in the documented syntax, that the line `reply` makes of `proposal`; or
// nullopt if it does not answer it. A reply that `is_order` in itself fills no blank.
std::optional<std::string> complete_proposal(const Proposal& proposal, std::string_view reply, bool is_order,
                                             FreeTextReader& reader);

}  // namespace fieldpost::free_text
