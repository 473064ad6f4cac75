#include "engine/view/order_validation.hpp"

#include <set>

#include "base/text.hpp"

namespace fieldpost {
namespace {

constexpr std::size_t max_rejection_searches = 10;

// Returns the key under which `order` conflicts with other standing orders, or "" if it never conflicts.
std::string get_conflict_key(const Rules& rules, const Order& order) {
  const OrderRule& rule = rules.get_order_rule(order.verb);
  if (rule.conflict_group.empty()) return {};
  return rule.conflict_group + '\n' + fold_case(order.subject) + '\n' + fold_case(order.get_text(rule.key_field));
}

bool is_new_order(const Order& order) { return order.line != 0; }

// Older orders come first, so that the newer one fails if the treasury runs out.
std::vector<Order> merge_orders(const Rules& rules, const std::vector<Order>& standing_orders,
                                const std::vector<Order>& new_orders) {
  std::set<std::string> replaced_keys;
  for (const Order& order : new_orders) replaced_keys.insert(get_conflict_key(rules, order));
  std::vector<Order> merged_orders;
  for (const Order& order : standing_orders) {
    if (!replaced_keys.contains(get_conflict_key(rules, order))) merged_orders.push_back(order);
  }
  merged_orders.append_range(new_orders);
  return merged_orders;
}

std::vector<OrderResult> dry_run_merged(const Rules& rules, const View& view, const std::vector<Order>& new_orders) {
  View simulated_view = view;
  simulated_view.orders = merge_orders(rules, view.orders, new_orders);
  return dry_run_orders(rules, simulated_view);
}

// Returns the standing purchases that fail, by conflict key.
std::map<std::string, Order> find_failed_purchases(const Rules& rules, const std::vector<OrderResult>& order_results) {
  std::map<std::string, Order> failed_purchases;
  for (const OrderResult& order_result : order_results) {
    if (order_result.failed && !is_new_order(order_result.order) &&
        rules.get_order_rule(order_result.order.verb).is_purchase) {
      failed_purchases.emplace(get_conflict_key(rules, order_result.order), order_result.order);
    }
  }
  return failed_purchases;
}

// A purchase of an earlier stage can spend the points of a standing one, which then fails. Rejects the first of
// `new_orders` that does so, and returns whether there was one.
bool reject_conflicting_purchase(const Rules& rules, const View& view, std::vector<Order>& new_orders,
                                 const std::vector<OrderResult>& order_results, Receipt& receipt) {
  auto failed_purchases = find_failed_purchases(rules, order_results);
  if (failed_purchases.empty()) return false;
  for (const auto& prior_failure : find_failed_purchases(rules, dry_run_merged(rules, view, {})))
    failed_purchases.erase(prior_failure.first);
  if (failed_purchases.empty()) return false;
  const std::string& conflict_key = failed_purchases.begin()->first;
  const Order& failed_purchase = failed_purchases.begin()->second;
  const auto first_conflicting =
      std::partition_point(new_orders.begin(), new_orders.end(), [&](const Order& last_order) {
        return !find_failed_purchases(
                    rules,
                    dry_run_merged(rules, view,
                                   {new_orders.begin(), new_orders.begin() + (&last_order - new_orders.data()) + 1}))
                    .contains(conflict_key);
      });
  if (first_conflicting == new_orders.end()) return false;
  const Message cause{"spoils-standing-order"_msg,
                      {{"order", rules.format_order(failed_purchase)}, {"subject", failed_purchase.subject}}};
  // Each search dry-runs the set many times, so over the limit the later purchases are rejected too.
  const bool is_over_limit = receipt.rejected.size() >= max_rejection_searches;
  const auto end = std::stable_partition(first_conflicting + 1, new_orders.end(), [&](const Order& order) {
    return is_over_limit && rules.get_order_rule(order.verb).is_purchase;
  });
  std::for_each(first_conflicting, end, [&](const Order& order) { receipt.add_rejection(order, cause); });
  new_orders.erase(first_conflicting, end);
  return true;
}

void reject_superseded(const Rules& rules, const View& view, std::vector<Order>& new_orders, Receipt& receipt) {
  std::map<std::string, Time> order_times;
  for (const Order& order : view.orders) order_times[get_conflict_key(rules, order)] = order.time;
  std::erase_if(new_orders, [&](const Order& order) {
    const auto existing_time = order_times.find(get_conflict_key(rules, order));
    if (existing_time == order_times.end() || existing_time->second <= order.time) return false;
    receipt.add_rejection(order, {"overtaken"_msg});
    return true;
  });
}

// Whether `folded_prose` has all the required keywords of `verb`, at least one with a number or a choice.
bool matches_required_fields(const std::string& folded_prose, const Verb& verb) {
  bool has_specific_value = false;
  for (const Field& field_spec : verb.fields) {
    if (!field_spec.required) continue;
    std::vector<std::string> values = field_spec.choices;
    for (char digit = '0'; field_spec.type == Field::Type::number && digit <= '9'; ++digit)
      values.emplace_back(1, digit);
    has_specific_value = has_specific_value || !values.empty();
    if (values.empty()) values.emplace_back();
    const auto follows_keyword = [&](const std::string& value) {
      return folded_prose.find(" " + field_spec.keyword + " " + fold_case(value)) != std::string::npos;
    };
    if (!std::ranges::any_of(values, follows_keyword)) return false;
  }
  return has_specific_value;
}

// Prose spans lines, so it could disclose a secret order to its recipient.
void reject_orders_in_prose(const Rules& rules, const Order& order) {
  const Verb& verb = rules.get_order_rule(order.verb).verb;
  std::string prose = verb.subject.type == Field::Type::prose ? order.subject : "";
  for (const Field& field_spec : verb.fields) {
    if (field_spec.type == Field::Type::prose) prose += order.get_text(std::string(get_field_key(field_spec)));
  }
  if (prose.empty()) return;
  const std::string folded_prose = fold_case(prose);
  for (const OrderRule& rule : rules.orders) {
    if (rule.effect == OrderRule::Effect::standing && matches_required_fields(folded_prose, rule.verb))
      reject_order("order-in-prose"_msg);
  }
}

// Returns true if `second` is a duplicate or was combined into `first`. `parts` holds the orders
// that `first` has been combined from.
bool try_combine_order(const Rules& rules, Order& first, const Order& second, std::vector<Order>& parts) {
  constexpr std::size_t max_part_count = 50;
  if (parts.empty()) parts.push_back(first);
  if (std::ranges::any_of(parts, [&](const Order& part) { return part.is_equivalent_to(second); })) return true;
  const auto& combine_orders = rules.get_order_rule(first.verb).combine_orders;
  if (!combine_orders || first.verb != second.verb || parts.size() == max_part_count) return false;
  std::optional<Order> combined = combine_orders(first, second);
  if (!combined) return false;
  first = std::move(*combined);
  parts.push_back(second);
  return true;
}

}  // namespace

void Receipt::add_rejection(const Order& order, Message cause) {
  rejected.push_back({.cause = std::move(cause), .line = order.line});
}

OrderResult dry_run_order(const Rules& rules, View& simulated_view, Order order) {
  const auto& dry_run = rules.get_order_rule(order.verb).dry_run_order;
  try {
    reject_orders_in_prose(rules, order);
    Message message = dry_run ? dry_run(simulated_view, order) : Message();
    return {std::move(order), std::move(message)};
  } catch (const ValidationError& validation_error) {
    return {std::move(order), validation_error.diagnostics.front().cause, true};
  }
}

std::vector<OrderResult> dry_run_orders(const Rules& rules, View& simulated_view, int last_stage) {
  std::multimap<std::pair<int, bool>, const Order*> orders_by_stage;
  for (const Order& order : simulated_view.orders) {
    const OrderRule& rule = rules.get_order_rule(order.verb);
    const bool is_deferred = !rule.has_priority || !rule.has_priority(order);
    if (rule.stage <= last_stage) orders_by_stage.emplace(std::pair(rule.stage, is_deferred), &order);
  }
  std::vector<OrderResult> order_results;
  order_results.reserve(orders_by_stage.size());
  for (const auto& entry : orders_by_stage)
    order_results.push_back(dry_run_order(rules, simulated_view, *entry.second));
  return order_results;
}

Message make_failure_message(const Rules& rules, const OrderResult& order_result) {
  return {"order-failed"_msg,
          {{"order", rules.format_order(order_result.order)}, {"why", make_message_argument(order_result.message)}}};
}

std::vector<Order> reconcile_orders(const Rules& rules, std::vector<Order> orders, Receipt& receipt) {
  std::map<std::string, std::size_t> first_index_by_key;
  std::map<std::string, std::vector<Order>> parts_by_key;  // as they were written
  std::map<std::size_t, int> contradicting_lines;          // the contradicting line, by index
  std::set<std::size_t> duplicate_indexes;
  std::map<std::string, int> last_cancel_lines;
  for (const Order& order : orders) {
    if (order.verb == "cancel") last_cancel_lines[order.subject] = order.line;
  }
  for (std::size_t index = 0; index < orders.size(); ++index) {
    const Order& order = orders[index];
    const std::string conflict_key = get_conflict_key(rules, order);
    if (conflict_key.empty()) continue;
    if (const auto [first_entry, is_new] = first_index_by_key.emplace(conflict_key, index); !is_new) {
      if (try_combine_order(rules, orders[first_entry->second], order, parts_by_key[conflict_key])) {
        duplicate_indexes.insert(index);
      } else {
        contradicting_lines.emplace(first_entry->second, order.line);
        contradicting_lines.emplace(index, orders[first_entry->second].line);
      }
    }
    // Cancellations are executed first, so a cancel below an order would not cancel it.
    if (rules.get_order_rule(order.verb).effect != OrderRule::Effect::standing) continue;
    const int cancel_line = std::max(last_cancel_lines[order.subject], last_cancel_lines["all"]);
    if (cancel_line > order.line) contradicting_lines.emplace(index, cancel_line);
  }
  std::vector<Order> reconciled_orders;
  for (std::size_t index = 0; index < orders.size(); ++index) {
    if (const auto contradiction = contradicting_lines.find(index); contradiction != contradicting_lines.end()) {
      receipt.add_rejection(orders[index], {"contradiction"_msg, {{"other", contradiction->second}}});
    } else if (!duplicate_indexes.contains(index)) {
      reconciled_orders.push_back(std::move(orders[index]));
    }
  }
  return reconciled_orders;
}

std::vector<Order> admit_orders(const Rules& rules, const View& view, std::vector<Order> new_orders, Receipt& receipt) {
  reject_superseded(rules, view, new_orders, receipt);
  while (true) {
    std::vector<OrderResult> order_results = dry_run_merged(rules, view, new_orders);
    std::vector<Order> valid_orders;
    for (const OrderResult& order_result : order_results) {
      if (!is_new_order(order_result.order)) continue;
      if (order_result.failed) {
        receipt.add_rejection(order_result.order, order_result.message);
      } else {
        valid_orders.push_back(order_result.order);
      }
    }
    // A rejection restores the order that it would have replaced, so the rest are validated again.
    const bool all_valid = valid_orders.size() == new_orders.size();
    new_orders = std::move(valid_orders);
    if (!all_valid || reject_conflicting_purchase(rules, view, new_orders, order_results, receipt)) continue;

    std::vector<Order> standing_orders;
    for (OrderResult& order_result : order_results) {
      standing_orders.push_back(order_result.order);
      standing_orders.back().line = 0;
      if (is_new_order(order_result.order)) receipt.accepted.push_back(std::move(order_result));
    }
    return standing_orders;
  }
}

}  // namespace fieldpost
