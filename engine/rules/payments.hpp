#pragma once

#include "engine/turn/campaign.hpp"

namespace fieldpost {

struct PurchaseHooks {
  // Each may call `reject_order` for a force that is about to be bought.
  std::vector<std::function<void(const Force&)>> checks;
};

// Deducts `price` from the treasury of `army`, or calls `reject_order` if it is insufficient.
void deduct_price(Army& army, Points price);

}  // namespace fieldpost
