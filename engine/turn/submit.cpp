#include "engine/turn/submit.hpp"

#include "engine/turn/membership.hpp"

namespace fieldpost {
namespace {

// Mail to other players counts against a quota that all games share.
constexpr int max_mails_with_notices = 30;

std::string get_notice_counter_name() { return std::string(turn_counter_prefix) + "letters that mailed others"; }

void run_order_action(TurnContext& turn, PlayerId player_id, const Order& order) {
  const auto action = turn.campaign.actions.find(order.verb);
  if (action != turn.campaign.actions.end()) action->second(turn, player_id, order);
}

void process_immediate_order(TurnContext& turn, PlayerId player_id, const Order& order) {
  View view = make_view(turn.world, player_id);
  const bool is_exempt_from_limit = std::ranges::contains(std::array{"agree", "dispute", "ask", "cancel"}, order.verb);
  if (!is_exempt_from_limit && view.army.get_counter(get_notice_counter_name()) >= max_mails_with_notices) {
    return turn.input_result.receipt.add_rejection(order, {"too-much-mail"_msg, {{"most", max_mails_with_notices}}});
  }
  OrderResult order_result = dry_run_order(turn.campaign.rules, view, order);
  if (order_result.failed) return turn.input_result.receipt.add_rejection(order, order_result.message);
  run_order_action(turn, player_id, order_result.order);
  turn.input_result.receipt.accepted.push_back(std::move(order_result));
}

bool is_cancelled_later(const Player& player, const Order& order) {
  const auto is_later = [&](const std::string& subject) {
    const auto found = player.cancel_times.find(subject);
    return found != player.cancel_times.end() && found->second > order.time;
  };
  return is_later(order.subject) || is_later("all");
}

void process_standing_orders(TurnContext& turn, PlayerId player_id, std::vector<Order> orders) {
  Player& player = turn.world.get_player(player_id);
  Receipt& receipt = turn.input_result.receipt;
  std::erase_if(orders, [&](const Order& order) {
    const bool is_superseded = is_cancelled_later(player, order);
    if (is_superseded) receipt.add_rejection(order, {"overtaken"_msg});
    return is_superseded;
  });
  if (orders.empty()) return;
  const std::size_t first_index = receipt.accepted.size();
  player.orders = admit_orders(turn.campaign.rules, make_view(turn.world, player_id), std::move(orders), receipt);
  for (std::size_t index = first_index; index < receipt.accepted.size(); ++index) {
    player.ready = false;
    run_order_action(turn, player_id, receipt.accepted[index].order);
  }
}

// An unnumbered step follows the one above it for the same subject.
void number_steps(const Rules& rules, std::vector<Order>& orders) {
  std::map<std::string, int> last_step_numbers;
  for (Order& order : orders) {
    if (rules.get_order_rule(order.verb).key_field != "step") continue;
    int& number = last_step_numbers[order.subject];
    number = order.get_number("step", number + 1);
    order.fields = merge_values({{"step", number}}, order.fields.get_members());
  }
}

// A list that is resubmitted without numbers replaces the whole old one.
void drop_old_steps(TurnContext& turn, PlayerId player_id, const std::vector<Order>& numbered_orders) {
  const auto is_step = [&](const Order& order) {
    return turn.campaign.rules.get_order_rule(order.verb).key_field == "step";
  };
  std::map<std::string, int> last_step_numbers;
  for (const OrderResult& order_result : turn.input_result.receipt.accepted) {
    if (is_step(order_result.order)) last_step_numbers.emplace(order_result.order.subject, 0);
  }
  for (const Order& submitted_order : turn.input.orders) {
    if (is_step(submitted_order) && submitted_order.has_field("step")) last_step_numbers.erase(submitted_order.subject);
  }
  for (const Order& order : numbered_orders) {
    if (is_step(order) && last_step_numbers.contains(order.subject))
      last_step_numbers[order.subject] = order.get_number("step");
  }
  std::erase_if(turn.world.get_player(player_id).orders, [&](const Order& existing_order) {
    return is_step(existing_order) && last_step_numbers.contains(existing_order.subject) &&
           existing_order.get_number("step") > last_step_numbers[existing_order.subject] &&
           existing_order.time <= turn.input.time;
  });
}

// Fills in implied fields, so that equivalent orders are detected as conflicting.
std::vector<Order> normalize_orders(const TurnContext& turn, PlayerId player_id) {
  std::vector<Order> orders = turn.input.orders;
  number_steps(turn.campaign.rules, orders);
  for (Order& order : orders) {
    const OrderRule& rule = turn.campaign.rules.get_order_rule(order.verb);
    if (rule.effect != OrderRule::Effect::immediate || rule.key_field.empty()) continue;
    View view = make_view(turn.world, player_id);
    OrderResult order_result = dry_run_order(turn.campaign.rules, view, order);
    if (!order_result.failed) order = std::move(order_result.order);
  }
  return orders;
}

// The last `ready` runs the turn, which would leave no time to correct a rejected line.
void process_ready(TurnContext& turn, PlayerId player_id, const Order& order) {
  Player& player = turn.world.get_player(player_id);
  Receipt& receipt = turn.input_result.receipt;
  if (turn.world.public_state.phase) return receipt.accepted.push_back({order, {"ready-needless"_msg}});
  if (std::ranges::any_of(player.orders,
                          [&](const Order& standing_order) { return standing_order.time > order.time; })) {
    return receipt.add_rejection(order, {"overtaken"_msg});
  }
  player.ready = receipt.rejected.empty() && !turn.input.has_parse_errors;
  receipt.accepted.push_back({order, {player.ready ? "ready"_msg : "ready-withheld"_msg}});
}

// An earlier `ready` would let the turn run without the order that failed in this mail.
void clear_ready_on_error(TurnContext& turn, PlayerId player_id) {
  Player& player = turn.world.get_player(player_id);
  const bool has_errors = turn.input.has_parse_errors || !turn.input_result.receipt.rejected.empty();
  if (!has_errors || turn.world.public_state.phase || is_army_list_pending(player.army)) return;
  if (std::exchange(player.ready, false)) turn.send_notice(player_id, {"ready-withdrawn"_msg});
}

}  // namespace

void submit_orders(TurnContext& turn, PlayerId player_id) {
  const Rules& rules = turn.campaign.rules;
  Receipt& receipt = turn.input_result.receipt;
  if (turn.world.public_state.is_over || turn.world.is_eliminated(player_id)) {
    for (const Order& order : turn.input.orders) {
      // A player who was removed may still appeal to the referee.
      if (order.verb == "ask" && !turn.world.public_state.is_over) {
        process_immediate_order(turn, player_id, order);
      } else {
        receipt.add_rejection(order, {turn.world.public_state.is_over ? "game-over"_msg : "you-are-out"_msg});
      }
    }
    return;
  }
  std::multimap<int, Order> immediate_orders;
  std::vector<Order> standing_orders;
  std::optional<Order> ready_order;
  for (Order& order : reconcile_orders(rules, normalize_orders(turn, player_id), receipt)) {
    const OrderRule& rule = rules.get_order_rule(order.verb);
    if (order.verb == "ready") {
      ready_order = std::move(order);
    } else if (rule.effect == OrderRule::Effect::standing && turn.world.public_state.orders_closed) {
      receipt.add_rejection(order, {"orders-closed"_msg, {{"turn", turn.world.public_state.turn}}});
    } else if (rule.effect == OrderRule::Effect::standing) {
      standing_orders.push_back(std::move(order));
    } else {
      immediate_orders.emplace(rule.stage, std::move(order));
    }
  }
  for (const auto& entry : immediate_orders) process_immediate_order(turn, player_id, entry.second);
  process_standing_orders(turn, player_id, standing_orders);
  drop_old_steps(turn, player_id, standing_orders);
  if (ready_order) {
    process_ready(turn, player_id, *ready_order);
  } else {
    clear_ready_on_error(turn, player_id);
  }
  if (std::ranges::any_of(turn.input_result.notices,
                          [&](const Notice& notice) { return notice.recipient != player_id; })) {
    ++turn.get_army(player_id).counters[get_notice_counter_name()];
  }
  if (receipt.accepted.empty()) return;
  for (const auto& hook : turn.campaign.on_submit) hook(turn, player_id);
}

}  // namespace fieldpost
