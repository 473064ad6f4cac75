#pragma once

#include "parser/orders.hpp"

namespace fieldpost {

// Canonicalizes the zone name of each `timezone` request in `parsed_orders`, and replaces a request for an unknown zone
// with a diagnostic.
void normalize_zone_names(ParsedOrders& parsed_orders);

}  // namespace fieldpost
