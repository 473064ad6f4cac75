#pragma once

#include "engine/view/rules.hpp"
#include "parser/orders.hpp"

namespace fieldpost {

// Whether a line of `text` that `parsed` lists as skipped may have been meant as an order: it names
// one of the player's forces, units or battles, mentions a place, or starts with the verb of a
// standing order. Quoted lines never count.
bool detect_possible_order(const Rules& rules, const View& view, std::string_view text, const ParsedOrders& parsed);

}  // namespace fieldpost
