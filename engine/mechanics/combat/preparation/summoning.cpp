// Off-map forces, each of which can be summoned to one of its army's battles per turn.

#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"

namespace fieldpost {
namespace {

Message dry_run_summon(const Tables& tables, const View& view, const Order& order) {
  const Force& force = view.get_force(order.subject);
  const Value arguments{{"force", force.name}, {"battle", order.get_text("to")}};
  if (!tables.get_unit_type(force).is_summoned) reject_order("cannot-be-summoned"_msg, arguments);
  for (const Battle& battle : view.battles) {
    if (battle.find_side(view.player_id)->find_troop(force.name) == nullptr) continue;
    if (battle.name == order.get_text("to")) return {"summoned"_msg, arguments};
    reject_order("summoned-elsewhere"_msg, {{"force", force.name}, {"battle", battle.name}});
  }
  require_unsettled_battle(view, order.get_text("to"));
  return {"summoned"_msg, arguments};
}

void apply_summon(TurnContext& turn, PlayerId player_id, const Order& order) {
  Battle& battle = turn.world.battles.at(order.get_text("to"));
  Side& side = *battle.find_side(player_id);
  if (side.find_troop(order.subject) != nullptr) return;
  side.troops.push_back(make_summoned_troop(*turn.get_army(player_id).find_force(order.subject), battle.location));
  // The other sides' requests for dice were made before this force joined, so they are reset.
  for (Side& battle_side : battle.sides)
    battle_side.wants_dice = battle_side.wants_dice && battle_side.player == player_id;
  handle_sides_change(turn, battle,
                      {"summoned-by"_msg, {{"player", turn.get_player_name(player_id)}, {"force", order.subject}}});
}

void declare_summoning(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  builder.add_order(
      {.verb = {"summon", field::mark_list(field::make_name("", "force")), {field::make_name("to", "battle")}},
       .effect = OrderRule::Effect::immediate,
       .stage = stage::mustering,
       .conflict_group = "summon",
       .bot_probability_percent = 20,
       .dry_run_order = [&](View& view, Order& order) { return dry_run_summon(campaign.tables, view, order); }},
      apply_summon);
}

const Mechanic summoning_mechanic("summoning", declare_summoning, {"table_battles"});

}  // namespace
}  // namespace fieldpost
