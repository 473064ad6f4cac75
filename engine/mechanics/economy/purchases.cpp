// Spending points on new forces, replacements and wargear. Each order is dry-run on the player's view when it is sent,
// and executed by the same code when the turn runs.

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/forces/army_lists.hpp"
#include "engine/rules/force_fields.hpp"
#include "engine/rules/payments.hpp"
#include "engine/rules/ranks.hpp"

namespace fieldpost {
namespace {

constexpr std::size_t max_forces = 500;

struct PurchaseSettings {
  int replacement_percent_per_rank = 0;
  FIELDPOST_RECORD("replacement_percent_per_rank", replacement_percent_per_rank)
};

// Rejects the order unless new forces can arrive at `place`. A won battle has ended by the purchase stage.
void require_valid_arrival_place(const Tables& tables, const View& view, PlaceId place) {
  const Value arguments{{"at", view.get_map().get_name(place)}, {"terrain", view.get_map().get_terrain(place)}};
  if (!tables.terrain.at(view.get_map().get_terrain(place)).allows_arrivals)
    reject_order("arrival-terrain"_msg, arguments);
  const Battle* battle = view.find_battle_at(place);
  if (battle != nullptr && !battle->verdict) reject_order("arrival-in-battle"_msg, arguments);
  const bool has_won = battle != nullptr && battle->verdict->winner == view.player_id;
  const bool has_lost = battle != nullptr && !has_won && battle->verdict->winner != no_player;
  if (!has_won && (has_lost || !view.army.holds_place(place))) reject_order("arrival-not-held"_msg, arguments);
}

void require_general(const Army& army) {
  if (!std::ranges::any_of(army.forces, is_general)) reject_order("general-first"_msg);
}

Message buy_force(const Campaign& campaign, View& view, const Order& order) {
  Force force = make_force_with_defaults(campaign.tables, order.subject);
  require_new_name(view.army, force.name);
  if (force.cost == 0) require_cost_field(order);
  apply_force_fields(view.get_map(), view.army, order, force);
  if (force.get_points() < 1) reject_order("costs-nothing"_msg);
  for (const auto& check : campaign.get_hooks<PurchaseHooks>().checks) check(force);
  if (view.army.forces.size() >= max_forces) reject_order("too-many-forces"_msg, {{"most", max_forces}});
  require_valid_arrival_place(campaign.tables, view, force.location);
  if (!is_general(force)) require_general(view.army);

  Army& army = view.army;
  army.forces.push_back(force);
  std::vector<Message> errors;
  for (const auto& check : campaign.army_checks) check(army, errors);
  // An army must have a general, so `CharacterLimit` does not apply to buying one.
  if (is_character(force) && !is_general(force)) {
    if (auto error = campaign.get_settings<CharacterLimit>().find_violation(army)) errors.push_back(*error);
  }
  army.forces.pop_back();
  if (!errors.empty()) reject_order(errors.front().key, errors.front().arguments);
  deduct_price(view.army, force.get_points());
  view.army.forces.push_back(force);
  return {"bought"_msg,
          {{"force", force.name},
           {"models", force.models},
           {"at", order.get_text("at")},
           {"one_wound", !view.public_state->orders_closed && omits_character_wounds(campaign.rules, order)},
           {"price", force.get_points()}}};
}

Message top_up_force(const Campaign& campaign, View& view, const Order& order) {
  Force& force = view.get_force(order.subject);
  require_general(view.army);
  const int models = order.get_number("models", force.full_models - force.models);
  if (models < 1) reject_order("nothing-to-top-up"_msg, {{"force", force.name}});
  if (is_character(force)) reject_order("character-not-alone"_msg, {{"force", force.name}});
  if (force.models + models > max_number) reject_order("too-many-models"_msg, {{"most", max_number}});
  if (force.models + models > force.full_models) {
    try {
      require_valid_arrival_place(campaign.tables, view, force.location);
    } catch (const ValidationError& validation_error) {
      reject_order("cannot-grow-here"_msg,
                   {{"force", force.name},
                    {"size", force.full_models},
                    {"why", make_message_argument(validation_error.diagnostics.front().cause)}});
    }
  }
  const int percent = 100 + campaign.get_settings<PurchaseSettings>().replacement_percent_per_rank *
                                campaign.get_settings<Ranks>().count_reached_ranks(force);
  const Points price = force.get_model_price(models, percent);
  deduct_price(view.army, price);
  force.models += models;
  force.full_models = std::max(force.full_models, force.models);
  return {"topped-up"_msg, {{"force", force.name}, {"added", models}, {"models", force.models}, {"price", price}}};
}

// Returns an error if the wargear of `army`, with `added_points` more, exceeds the army's allowance.
std::optional<Message> find_army_wargear_error(const WargearAllowance& allowance, const Army& army, int added_points) {
  Points total = added_points;
  for (const Force& force : army.forces) total += force.get_wargear_points();
  if (!allowance.army_wargear_allowance || total <= *allowance.army_wargear_allowance) return std::nullopt;
  return Message{"over-army-allowance"_msg, {{"points", total}, {"most", *allowance.army_wargear_allowance}}};
}

void check_listed_wargear(const WargearAllowance& allowance, const Army& army, std::vector<Message>& errors) {
  for (const Force& force : army.forces) {
    if (force.get_wargear_points() <= allowance.get_limit(force)) continue;
    errors.push_back(
        {"over-allowance"_msg,
         {{"force", force.name}, {"most", allowance.get_limit(force)}, {"has", force.get_wargear_points()}}});
  }
  if (auto error = find_army_wargear_error(allowance, army, 0)) errors.push_back(std::move(*error));
}

Message equip_force(const WargearAllowance& allowance, View& view, const Order& order) {
  Force& force = view.get_force(order.subject);
  require_general(view.army);
  const int price = order.get_number("cost");
  Value arguments{{"force", force.name}, {"wargear", order.get_text("with")}, {"price", price}};
  if (price < 1) reject_order("costs-nothing"_msg);
  if (force.get_wargear_points() + price > allowance.get_limit(force)) {
    arguments.set("most", allowance.get_limit(force));
    arguments.set("has", force.get_wargear_points());
    reject_order("over-allowance"_msg, arguments);
  }
  if (const auto error = find_army_wargear_error(allowance, view.army, price))
    reject_order(error->key, error->arguments);
  deduct_price(view.army, price);
  force.wargear[order.get_text("with")] += price;
  return {"equipped"_msg, arguments};
}

// Returns a purchase of each type at each held arrival place, or of a general if the army has none.
std::vector<Order> make_sample_buy_orders(const Tables& tables, const View& view) {
  const bool needs_general = !std::ranges::any_of(view.army.forces, is_general);
  const std::string name =
      "Reserve " + std::to_string(view.public_state->turn) + "-" + std::to_string(view.army.forces.size());
  std::vector<Order> samples;
  for (const Holding& holding : view.army.holdings) {
    if (!tables.terrain.at(view.get_map().get_terrain(holding.location)).allows_arrivals) continue;
    for (const std::string& type : get_keys(tables.types)) {
      const std::size_t model_count = needs_general ? 1 : 1 + samples.size() % 5;
      Value fields{{"at", view.get_map().get_name(holding.location)},
                   {"type", type},
                   {"models", model_count},
                   {"points", 6 * model_count + 5}};
      if (!tables.slots.empty()) fields.set("slot", tables.slots[samples.size() % tables.slots.size()]);
      if (needs_general) fields.set("traits", Value::Items{"general"});
      samples.push_back(make_order("buy", name, std::move(fields)));
    }
  }
  return samples;
}

void declare_purchases(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  builder.load_settings<PurchaseSettings>();
  builder.load_settings<CharacterLimit>();
  builder.load_settings<Ranks>();
  const auto& allowance = builder.load_settings<WargearAllowance>();
  const Field force = field::make_name("", "force");
  builder.add_order(
      {.verb = {"buy", field::make_new_name("", "force"), make_force_fields(builder->tables)},
       .stage = stage::recruiting,
       .has_priority = [](const Order& order) { return std::ranges::contains(order.get_list("traits"), "general"); },
       .conflict_group = "buy",
       .is_purchase = true,
       .bot_probability_percent = 15,
       .dry_run_order = [&](View& view, Order& order) { return buy_force(campaign, view, order); },
       .make_samples = [&](const View& view) { return make_sample_buy_orders(campaign.tables, view); }});
  builder.add_order({.verb = {"top-up", field::mark_list(force), {field::mark_optional(field::make_number("models"))}},
                     .stage = stage::refitting,
                     .conflict_group = "top-up",
                     .is_purchase = true,
                     .bot_probability_percent = 10,
                     .dry_run_order = [&](View& view, Order& order) { return top_up_force(campaign, view, order); }});
  builder.add_order({.verb = {"equip", force, {field::make_new_name("with", "wargear"), field::make_number("cost")}},
                     .stage = stage::refitting,
                     .conflict_group = "equip",
                     .key_field = "with",
                     .is_purchase = true,
                     .bot_probability_percent = 2,
                     .dry_run_order = [&](View& view, Order& order) { return equip_force(allowance, view, order); }});
  builder->initial_list_checks.emplace_back(
      [&](const Army& army, std::vector<Message>& errors) { check_listed_wargear(allowance, army, errors); });
  builder->steps["purchases"] = [](TurnContext& turn) {
    execute_all_orders(turn, stage::recruiting, stage::reorganising);
  };
}

const Mechanic purchases_mechanic("purchases", declare_purchases, {"army_lists"});

}  // namespace
}  // namespace fieldpost
