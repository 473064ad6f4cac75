// Orders are hidden until the deadline, and then shown to all players.

#include "engine/mechanics/orders/revealed_plans.hpp"

#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/model/describe.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct RevealedPlans {
  static constexpr std::string_view storage_key = "revealed plans";
  int turn = 0;
  std::map<PlayerId, std::vector<Message>> plans;
  FIELDPOST_RECORD("turn", turn, "plans", plans)
};

void reveal_plans(TurnContext& turn) {
  const Rules& rules = turn.campaign.rules;
  turn.world.public_state.state.get_mutable<RevealedPlans>() = {turn.world.public_state.turn};
  for (const PlayerId player_id : turn.world.get_active_players()) {
    std::vector<Message> lines;
    for (const Order& order : turn.world.get_player(player_id).orders) {
      if (rules.get_order_rule(order.verb).stage >= stage::recruiting)
        lines.push_back({"revealed-order"_msg,
                         {{"player", turn.get_player_name(player_id)}, {"order", rules.format_order(order)}}});
    }
    if (lines.empty()) lines.push_back({"revealed-nothing"_msg});
    for (Message& line : lines) add_to_revealed_plan(turn, player_id, std::move(line));
  }
}

void render_revealed_plans(const View& view, Value& document) {
  const auto& revealed_plans = view.public_state->state.get<RevealedPlans>();
  Value::Items plans;
  for (const auto& [player_id, lines] : revealed_plans.plans) {
    const std::string& player_name = view.public_state->get_player_name(player_id);
    add_panel(document, {"revealed-plan"_msg, {{"player", player_name}, {"turn", revealed_plans.turn}}}, lines);
    plans.push_back({{"player", player_name}, {"lines", DocumentConverter(*view.public_state)(lines)}});
  }
  document.set("revealed_plans", std::move(plans));
}

void declare_revealed_plans(CampaignBuilder& builder) {
  builder->steps["reveal_plans"] = reveal_plans;
  builder->rules.section_writers.emplace_back(render_revealed_plans);
}

const Mechanic revealed_plans_mechanic("revealed_plans", declare_revealed_plans);

}  // namespace

void add_to_revealed_plan(TurnContext& turn, PlayerId player_id, Message line) {
  turn.world.public_state.state.get_mutable<RevealedPlans>().plans[player_id].push_back(std::move(line));
}

}  // namespace fieldpost
