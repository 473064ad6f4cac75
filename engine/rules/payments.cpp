#include "engine/rules/payments.hpp"

namespace fieldpost {

void deduct_price(Army& army, Points price) {
  if (price > army.treasury) reject_order("cannot-afford"_msg, {{"price", price}, {"left", army.treasury}});
  army.treasury -= price;
}

}  // namespace fieldpost
