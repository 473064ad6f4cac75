// A plan may state its income and treasury. The actual figures apply, and are revealed with the plan.

#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/orders/order_forms.hpp"
#include "engine/mechanics/orders/revealed_plans.hpp"
#include "engine/mechanics/territory/territory.hpp"

namespace fieldpost {
namespace {

Value compare_accounts(const Order* accounts_order, Points income, Points treasury) {
  Value arguments{{"income", income}, {"treasury", treasury}};
  for (const auto& [figure, differs_key] :
       {std::pair("income", "income_differs"), std::pair("treasury", "treasury_differs")}) {
    const bool differs = accounts_order != nullptr && accounts_order->has_field(figure) &&
                         accounts_order->get_number(figure) != arguments[figure].get_number();
    arguments.set(std::string("stated_") + figure, differs ? accounts_order->get_text(figure) : "");
    arguments.set(differs_key, differs);
  }
  return arguments;
}

Message dry_run_accounts(const Campaign& campaign, const View& view, const Order& order) {
  const Points income = get_income_rate(campaign, view);
  Value arguments = compare_accounts(&order, income, view.army.treasury + income);
  if (arguments["income_differs"].get_bool() || arguments["treasury_differs"].get_bool())
    return {"accounts-differ"_msg, std::move(arguments)};
  return {"accounts-agree"_msg, std::move(arguments)};
}

void audit_accounts(TurnContext& turn) {
  for (const PlayerId player_id : turn.world.get_active_players()) {
    const View view = make_view(turn.world, player_id);
    add_to_revealed_plan(
        turn, player_id,
        {"accounts-revealed"_msg, compare_accounts(find_by(view.orders, &Order::verb, "accounts"),
                                                   get_income_rate(turn.campaign, view), view.army.treasury)});
  }
}

void declare_stated_accounts(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  builder.add_order({.verb = {"accounts", {}, {field::make_number("income"), field::make_number("treasury")}},
                     .stage = stage::accounting,
                     .conflict_group = "accounts",
                     .bot_probability_percent = 50,
                     .dry_run_order = [&](View& view, Order& order) { return dry_run_accounts(campaign, view, order); },
                     .make_samples =
                         [&](const View& view) {
                           const Points income = get_income_rate(campaign, view);
                           return std::vector{make_order(
                               "accounts", {}, {{"income", income}, {"treasury", view.army.treasury + income}})};
                         }});
  builder->steps["accounts"] = audit_accounts;
}

const Mechanic stated_accounts_mechanic("stated_accounts", declare_stated_accounts, {"territory", "revealed_plans"});

}  // namespace
}  // namespace fieldpost
