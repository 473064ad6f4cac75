#pragma once

#include <vector>

#include "engine/view/rules.hpp"

namespace fieldpost {

// An order and its predicted result, or the reason that it fails.
struct OrderResult {
  Order order;
  Message message;
  bool failed = false;
};

struct Receipt {
  std::vector<OrderResult> accepted;
  std::vector<Diagnostic> rejected;

  void add_rejection(const Order& order, Message cause);
};

// Applies `order` to `simulated_view` and returns its result.
OrderResult dry_run_order(const Rules& rules, View& simulated_view, Order order);

// Applies the standing orders of `simulated_view`, up to `last_stage`, to that view.
std::vector<OrderResult> dry_run_orders(const Rules& rules, View& simulated_view, int last_stage = max_number);

// Returns the event message that says why the order in `order_result` failed.
Message make_failure_message(const Rules& rules, const OrderResult& order_result);

// Returns one mail's `orders` without duplicates. Contradictory ones are rejected in `receipt`.
std::vector<Order> reconcile_orders(const Rules& rules, std::vector<Order> orders, Receipt& receipt);

// Returns the standing orders of `view` merged with those of `new_orders` that are valid as a set.
std::vector<Order> admit_orders(const Rules& rules, const View& view, std::vector<Order> new_orders, Receipt& receipt);

}  // namespace fieldpost
