#include "engine/rules/referee_edits.hpp"

#include "base/text.hpp"

namespace fieldpost {

Points NumberEdits::resolve_points(std::string_view keyword, Points old_value) {
  const Value* value = order_.fields.find(keyword);
  if (value == nullptr) return old_value;
  const Points new_value = value->has_kind(Value::Kind::text) ? old_value + parse_number(value->get_text()).value_or(0)
                                                              : value->get_number();
  // Income can take a treasury past max_number, and it must still be possible to reduce it.
  if (new_value < 0 || new_value > std::max<Points>(old_value, max_number)) {
    reject_order("delta-out-of-range"_msg,
                 {{"field", keyword}, {"delta", *value}, {"old", std::to_string(old_value)}, {"most", max_number}});
  }
  changes_.push_back({{"field", keyword}, {"old", old_value}, {"new", new_value}});
  return new_value;
}

Message NumberEdits::add_to_receipt(Message receipt) const {
  Value::Items changes = receipt.arguments["changes"].get_items();
  changes.append_range(changes_);
  if (!changes.empty()) receipt.arguments.set("changes", std::move(changes));
  return receipt;
}

Message record_edit(TurnContext& turn, const std::vector<PlayerId>& affected_players, const Order& order) {
  Order order_without_reason = order;
  Value::Members fields = order.fields.get_members();
  std::erase_if(fields, [](const Value::Member& member) { return member.first == "because"; });
  order_without_reason.fields = std::move(fields);
  const Message message{
      "fact-changed"_msg,
      {{"change", format_command(order_without_reason, turn.campaign.get_referee_command(order.verb).verb)},
       {"reason", order.get_text("because")}}};
  turn.record_event(referee, message);
  for (const PlayerId player_id : affected_players) {
    if (player_id == no_player) {
      turn.publish_event(message);
      turn.broadcast_notice(message);
    } else {
      turn.record_event(player_id, message);
      turn.send_notice(player_id, message);
    }
  }
  turn.run_refresh_steps();
  return {"change-made"_msg};
}

}  // namespace fieldpost
