#include "engine/framework/standing_orders.hpp"

namespace fieldpost {

std::vector<OrderResult> execute_orders(TurnContext& turn, PlayerId player_id, int first_stage, int last_stage) {
  const Rules& rules = turn.campaign.rules;
  const auto is_in_stage_range = [&](const Order& order) {
    const int order_stage = rules.get_order_rule(order.verb).stage;
    return order_stage >= first_stage && order_stage <= std::max(first_stage, last_stage);
  };
  if (!std::ranges::any_of(turn.world.get_player(player_id).orders, is_in_stage_range)) return {};
  View view = make_view(turn.world, player_id);
  std::erase_if(view.orders, std::not_fn(is_in_stage_range));
  std::vector<OrderResult> results = dry_run_orders(rules, view);
  turn.get_army(player_id) = std::move(view.army);
  std::erase_if(results, [&](const OrderResult& order_result) {
    if (order_result.failed) turn.record_event(player_id, make_failure_message(rules, order_result));
    return order_result.failed;
  });
  return results;
}

void execute_all_orders(TurnContext& turn, int first_stage, int last_stage) {
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (OrderResult& order_result : execute_orders(turn, player_id, first_stage, last_stage))
      turn.record_event(player_id, std::move(order_result.message));
  }
}

}  // namespace fieldpost
