#include "engine/commands/builtin_commands.hpp"
#include "engine/commands/membership/membership.hpp"
#include "engine/commands/wording_settings.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/turn/campaign_builder.hpp"

namespace fieldpost {
namespace {

std::vector<std::string> get_force_names(const View& view) {
  std::vector<std::string> names;
  for (const Force& force : view.army.forces) names.push_back(force.name);
  // A force that is being purchased can already be given orders.
  for (const Order& order : view.orders) {
    if (!order.subject.empty()) append_unique(names, order.subject);
  }
  return names;
}

std::vector<std::string> get_cancellable_names(const View& view) {
  std::vector<std::string> names = get_force_names(view);
  for (const Battle& battle : view.battles) names.push_back(battle.name);
  for (const Order& army_list_order : view.army.state.get<NewPlayerState>().army_list)
    names.push_back(army_list_order.subject);
  names.emplace_back("all");
  return names;
}

Message dry_run_cancel(const View& view, const Order& order) {
  const Battle* battle = find_by(view.battles, &Battle::name, order.subject);
  if (battle == nullptr && view.public_state->orders_closed)
    reject_order("orders-closed"_msg, {{"turn", view.public_state->turn}});
  if (battle == nullptr) return {};
  const bool has_pending_claim = std::ranges::any_of(
      battle->claims, [&](const Claim& claim) { return claim.claimant == view.player_id && !claim.is_accepted; });
  if (battle->find_side(view.player_id)->is_absent || (battle->verdict && !has_pending_claim)) {
    reject_order("past-cancelling"_msg, {{"battle", battle->name}});
  }
  // Withdrawing and resending a report could delay an overdue turn indefinitely.
  const bool is_late = order.time > view.public_state->deadline && !view.public_state->paused;
  if (is_late && find_by(battle->claims, &Claim::claimant, view.player_id) != nullptr) {
    reject_order("withdrawal-too-late"_msg, {{"battle", battle->name}});
  }
  return {};
}

void cancel_orders(TurnContext& turn, PlayerId player_id, const Order& order) {
  Player& player = turn.world.get_player(player_id);
  const auto withdrawn_count = std::erase_if(player.orders, [&](const Order& standing_order) {
    return !turn.world.public_state.orders_closed && standing_order.time <= order.time &&
           (order.subject == "all" || standing_order.subject == order.subject);
  });
  if (withdrawn_count > 0) player.ready = false;
  player.cancel_times[order.subject] = std::max(player.cancel_times[order.subject], order.time);
  for (const auto& hook : turn.campaign.on_cancel) hook(turn, player_id, order);
}

}  // namespace

void declare_common_orders(CampaignBuilder& builder) {
  using Effect = OrderRule::Effect;
  builder->rules.name_providers["force"] = get_force_names;
  builder->rules.name_providers["subject"] = get_cancellable_names;
  builder.add_order({.verb = {"cancel", field::mark_list(field::make_name("", "subject"))},
                     .effect = Effect::immediate,
                     .stage = stage::cancelling,
                     .bot_probability_percent = 1,
                     .dry_run_order = dry_run_cancel},
                    cancel_orders);
  builder.add_order({.verb = {"ready"}, .effect = Effect::immediate, .bot_probability_percent = 40});

  for (const char* verb_name : {"confirm", "status", "help", "rules"}) {
    builder.add_order({.verb = {verb_name}, .effect = Effect::request, .bot_probability_percent = 1});
    builder.add_referee_command({verb_name});
  }
  builder.add_order(
      {.verb = {"report", {}, {field::make_flag("json")}}, .effect = Effect::request, .bot_probability_percent = 1});
  builder.add_referee_command({"report"});
  builder.add_order({.verb = {"format", field::make_choice("", {"html", "text"})},
                     .effect = Effect::request,
                     .bot_probability_percent = 1});
  builder.add_order(
      {.verb = {"timezone", field::make_prose("")}, .effect = Effect::request, .bot_probability_percent = 1});
  builder.add_order({.verb = {"new-token"}, .effect = Effect::request, .bot_probability_percent = 1});
  builder.add_referee_command({"new-token", field::mark_optional(field::make_name("", "player"))});
  builder.add_referee_command({"address", field::make_name("", "player"), {field::make_prose("")}});
  // Deferred until the house rules are declared: a house order named `share` takes precedence.
  builder.deferred_actions.emplace_back([&builder] {
    const auto is_share = [](const OrderRule& rule) { return rule.verb.name == "share"; };
    if (std::ranges::any_of(builder->rules.orders, is_share)) return;
    builder.add_order({.verb = {"share", field::mark_list(field::make_name("", "player"))}, .effect = Effect::request});
  });
  builder.add_referee_command({"allow", field::make_name("", "player"), {field::mark_optional(field::make_prose(""))}});
  builder.add_referee_command({"queue"});
  builder.add_referee_command({"for", field::make_name("", "player"), {field::make_prose("")}});
  declare_membership(builder);
  declare_wording_settings(builder);
}

}  // namespace fieldpost
