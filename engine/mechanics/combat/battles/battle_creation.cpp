#include "engine/mechanics/combat/battles/battles.hpp"

namespace fieldpost {

std::vector<Field> get_staging_fields() {
  return {field::mark_optional(field::make_new_name("mission", "mission")),
          field::mark_optional(field::make_name("attacker", "player")),
          field::mark_optional(field::make_name("defender", "player"))};
}

Value get_mission_arguments(const TurnContext& turn, const Battle& battle) {
  return {{"battle", battle.name},
          {"mission", battle.mission},
          {"attacker", turn.get_player_name(battle.attacker)},
          {"defender", turn.get_player_name(battle.defender)}};
}

Message set_mission(TurnContext& turn, const std::string& name, const Order& order) {
  Battle& battle = turn.world.battles.at(name);
  if (battle.verdict) reject_order("already-settled"_msg, {{"battle", name}});
  const Value old_arguments = get_mission_arguments(turn, battle);
  const auto assign_role = [&](const char* role, PlayerId& role_player, PlayerId& opposite_role_player) {
    if (!order.has_field(role)) return;
    const PlayerId player_id = turn.world.public_state.find_player(order.get_text(role));
    if (battle.find_side(player_id) == nullptr || battle.find_side(player_id)->is_absent) {
      reject_order("not-a-side"_msg, {{"player", order.get_text(role)}, {"battle", name}});
    }
    if (player_id == opposite_role_player) opposite_role_player = role_player;
    role_player = player_id;
  };
  if (order.has_field("attacker") && order.get_text("attacker") == order.get_text("defender"))
    reject_order("one-role-each"_msg);
  assign_role("attacker", battle.attacker, battle.defender);
  assign_role("defender", battle.defender, battle.attacker);
  if (order.has_field("mission")) battle.mission = order.get_text("mission");
  battle.mission_deadline.reset();
  turn.withdraw_question(referee, "mission", name);
  const Value new_arguments = get_mission_arguments(turn, battle);
  if (new_arguments != old_arguments) notify_sides(turn, battle, {"mission-changed"_msg, new_arguments});
  return {"mission-set"_msg, new_arguments};
}

}  // namespace fieldpost
