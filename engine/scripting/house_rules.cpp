#include "base/text.hpp"
#include "engine/scripting/jobs.hpp"
#include "engine/scripting/scripts.hpp"
#include "engine/turn/campaign_builder.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

using namespace scripting;

struct HouseSettings {
  std::optional<Duration> house_ruling_time;
  FIELDPOST_RECORD("house_ruling_time", house_ruling_time)
};

// Inserts `step` after the last of `predecessors` in the turn, unless the turn already lists it.
void insert_step(CampaignBuilder& builder, const std::string& step, const std::vector<std::string>& predecessors) {
  std::vector<std::string>& turn_steps = builder->turn_steps;
  if (!builder->steps.contains(step) || std::ranges::contains(turn_steps, step)) return;
  turn_steps.insert(
      std::find_first_of(turn_steps.rbegin(), turn_steps.rend(), predecessors.begin(), predecessors.end()).base(),
      step);
}

Value make_resource_entry(const std::string& name, const Resource& resource) {
  Value::Items sources;
  for (const auto& [terrain, income] : resource.income_by_terrain)
    sources.push_back({{"terrain", terrain}, {"income", income}});
  return {{"name", name},
          {"start", resource.initial_amount.value_or(0)},
          {"income", resource.income.value_or(0)},
          {"most", resource.max_amount.value_or(0)},
          {"sources", std::move(sources)}};
}

Value make_table_entry(const Campaign& campaign, const DiceTable& table) {
  Value::Items rows;
  for (const DiceTable::Row& row : table.rows)
    rows.push_back({{"rolls", row.range_text}, {"says", row.text}, {"gives", format_amounts(row.gains)}});
  return {{"title", table.title},
          {"dice", table.dice},
          {"each_turn", std::ranges::contains(campaign.turn_steps, table.name)},
          {"for_each_player", table.for_each_player},
          {"private", table.visibility == Visibility::player},
          {"rows", std::move(rows)}};
}

}  // namespace

void declare_house_rules(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  builder.get_hooks<HouseRules>().ruling_time =
      builder.load_settings<HouseSettings>().house_ruling_time.value_or(std::chrono::hours(48));
  add_resource_set_fields(builder);
  declare_dice_tables(builder);
  read_scripts(builder);
  read_custom_orders(builder);
  builder.require_setting(builder->steps.contains("orders"), "mechanics", "turn-never-waits"_msg);
  builder.deserializer.throw_if_errors();
  declare_custom_orders(builder);
  declare_scripts(builder);
  if (get_house_rules(campaign).orders.empty() && get_house_rules(campaign).scripts.empty()) return;
  Campaign::Step& orders_step = builder->steps.at("orders");
  orders_step = [open_window = orders_step](TurnContext& turn) {
    // A step before this one may have blocked the turn.
    turn.world.public_state.phase.reset();
    open_window(turn);
  };
}

void insert_house_steps(CampaignBuilder& builder) {
  const HouseRules& house_rules = get_house_rules(builder.get_campaign());
  std::vector<std::string> house_steps = get_keys(house_rules.tables);
  house_steps.insert(house_steps.end(), {"new_orders", "resources"});
  for (const lua::Handler& handler : house_rules.handlers) {
    if (handler.group != "step") continue;
    if (!std::ranges::contains(builder->turn_steps, handler.name)) reject_handler(handler, "script-step-unlisted"_msg);
    house_steps.push_back(handler.name);
  }
  builder.require_setting(
      std::ranges::find_first_of(builder->refresh_steps, house_steps) == builder->refresh_steps.end(), "refresh",
      "house-step-in-refresh"_msg);
  insert_step(builder, "new_orders", {"orders"});
  if (!house_rules.resources.empty()) insert_step(builder, "resources", {"orders", "new_orders", "income"});
  if (house_rules.orders.empty()) return;
  builder.require_setting(
      std::ranges::count(builder->turn_steps, "new_orders") == 1 &&
          std::ranges::find(builder->turn_steps, "orders") < std::ranges::find(builder->turn_steps, "new_orders"),
      "turn", "house-orders-misplaced"_msg);
}

Value make_house_rulebook(const Campaign& campaign) {
  Value model;
  for (const auto& [name, resource] : get_house_rules(campaign).resources)
    add_item(model, "resources", make_resource_entry(name, resource));
  for (const auto& entry : get_house_rules(campaign).tables) {
    if (entry.second.visibility != Visibility::referee)
      add_item(model, "tables", make_table_entry(campaign, entry.second));
  }
  return model;
}

}  // namespace fieldpost
