// Shows the referee each purchase that no price list covers. It never delays a turn, so a refusal either cancels the
// order or reverses it.

#include <algorithm>
#include <format>
#include <set>

#include "base/text.hpp"
#include "engine/mechanics/economy/prices/price_list.hpp"
#include "engine/mechanics/economy/prices/price_lists.hpp"
#include "engine/mechanics/forces/rosters/rosters.hpp"
#include "engine/turn/dice.hpp"

namespace fieldpost {
namespace {

constexpr const char* purchase_kind = "purchase";

struct PurchaseReviewSettings {
  Duration review_time;  // 0 disables the review
  FIELDPOST_RECORD("purchase_review_time", review_time)
};

bool is_unlisted_purchase(const PublicState& public_state, const Army& army, const Order& order) {
  return (order.verb == "buy" || order.verb == "equip") && !is_fully_listed(public_state, army, order);
}

// The counter is set while the referee has, or has answered, the item with `subject`.
std::string get_review_counter_key(const std::string& subject) { return turn_counter_prefix + ("referred " + subject); }

bool is_for_open_orders(const World& world, const Question& item) {
  return item.turn == world.public_state.turn && !world.public_state.orders_closed;
}

Message make_purchase_prompt(const TurnContext& turn, PlayerId player_id, const Order& order) {
  std::vector<std::string> labels{order.get_text("type"), order.get_text("slot")};
  labels.append_range(order.get_list("traits"));
  std::erase(labels, "");
  // The player is `buyer`, since an argument called `player` is never redacted.
  return {order.verb == "equip" ? "asks-wargear-purchase"_msg : "asks-purchase"_msg,
          {{"buyer", turn.get_player_name(player_id)},
           {"force", order.subject},
           {"name", order.verb == "equip"      ? order.get_text("with")
                    : order.has_field("entry") ? order.get_text("entry")
                                               : order.subject},
           {"models", order.get_number("models", 1)},
           {"labels", join(labels, ", ")},
           {"points", get_stated_price(order).value_or(0)}}};
}

bool has_bought_unit(const Army& army, const std::string& name) {
  return army.find_force_or_unit(name) != nullptr ||
         std::ranges::any_of(get_all_units(army), [&](const Force* unit) { return unit->name == name; });
}

// Opens an item for each unlisted purchase of `player_id`, and withdraws those whose order was cancelled or replaced.
void refer_purchases(Duration review_time, TurnContext& turn, PlayerId player_id) {
  World& world = turn.world;
  if (world.public_state.orders_closed) return;
  Army& army = turn.get_army(player_id);
  std::set<std::string> subjects;
  std::vector<std::string> referred_names;
  for (const Order& order : world.get_player(player_id).orders) {
    if (!is_unlisted_purchase(world.public_state, army, order)) continue;
    // The subject holds no name, since names can change.
    const std::string subject = std::format("{} {} {:.16}", world.public_state.turn, to_index(player_id),
                                            compute_commitment(turn.campaign.rules.format_order(order)));
    subjects.insert(subject);
    if (!army.counters.emplace(get_review_counter_key(subject), 1).second) continue;
    const Message prompt = make_purchase_prompt(turn, player_id, order);
    referred_names.push_back(prompt.arguments["name"].get_text());
    turn.ask_question(referee, {.kind = purchase_kind,
                                .subject = subject,
                                .prompt = prompt,
                                .on_timeout = {"silence-purchase"_msg},
                                .sample_answers = {make_ruling({{"allow", true}}), make_ruling({{"refuse", true}})},
                                .time_limit = review_time,
                                .blocks_turn = false,
                                .related_player = player_id});
  }
  std::erase_if(world.queue, [&](const Question& item) {
    const bool is_stale = item.kind == purchase_kind && item.related_player == player_id &&
                          is_for_open_orders(world, item) && !subjects.contains(item.subject);
    if (is_stale) army.counters.erase(get_review_counter_key(item.subject));
    return is_stale;
  });
  // The item of an earlier turn's unit that is gone must not apply to a new unit of the same name.
  std::erase_if(world.queue, [&](const Question& item) {
    return item.kind == purchase_kind && item.related_player == player_id && !is_for_open_orders(world, item) &&
           item.prompt.key == "asks-purchase"_msg && !has_bought_unit(army, item.prompt.arguments["force"].get_text());
  });
  if (!referred_names.empty())
    turn.send_notice(player_id, {"purchases-referred"_msg, {{"names", join(referred_names, ", ")}}});
}

// Removes the unit called `name` from `army`. Returns its remaining points, or nullopt if there is none.
std::optional<Points> remove_bought_unit(Army& army, const std::string& name) {
  std::optional<Points> points;
  const auto remove_from = [&](std::vector<Force>& forces) {
    const auto found = std::ranges::find(forces, name, &Force::name);
    if (found == forces.end() || !found->units.empty()) return;
    points = found->get_points();
    forces.erase(found);
  };
  remove_from(army.forces);
  for (Force& force : army.forces) remove_from(force.units);
  remove_from(army.state.get_mutable<UnitsOnOrder>().units);
  return points;
}

// Removes up to `price` points of the wargear `name` from `force`. Returns them, or nullopt if it has none.
std::optional<Points> remove_bought_wargear(Force* force, const std::string& name, int price) {
  if (force == nullptr || !force->wargear.contains(name)) return std::nullopt;
  const int points = std::min(force->wargear[name], price);
  force->wargear[name] -= points;
  if (force->wargear[name] == 0) force->wargear.erase(name);
  return points;
}

Message refuse_purchase(TurnContext& turn, const Question& item) {
  Player& player = turn.world.get_player(item.related_player);
  Value arguments = item.prompt.arguments;
  const bool is_wargear = item.prompt.key == "asks-wargear-purchase"_msg;
  const std::string force_name = arguments["force"].get_text();
  const std::string name = arguments["name"].get_text();
  const auto cancelled_count = std::erase_if(player.orders, [&](const Order& order) {
    return item.turn == turn.world.public_state.turn && order.subject == force_name &&
           (is_wargear ? order.verb == "equip" && order.get_text("with") == name : order.verb == "buy");
  });
  std::optional<Points> refund;
  if (is_for_open_orders(turn.world, item)) {
    player.army.counters.erase(get_review_counter_key(item.subject));
    player.ready = false;
  } else {
    refund = is_wargear ? remove_bought_wargear(player.army.find_force(force_name), name,
                                                static_cast<int>(arguments["points"].get_number()))
                        : remove_bought_unit(player.army, force_name);
    if (!refund && cancelled_count == 0) reject_order("purchase-gone"_msg, arguments);
  }
  if (refund) {
    player.army.treasury += *refund;
    arguments.set("refund", *refund);
    turn.run_refresh_steps();
  }
  turn.send_notice(item.related_player, {refund ? "purchase-reversed"_msg : "purchase-cancelled"_msg, arguments});
  return {"purchase-refused"_msg, arguments};
}

Message rule_on_purchase(TurnContext& turn, const Question& item, const Order& answer) {
  if (answer.has_field("allow") && answer.has_field("refuse")) reject_order("allow-or-refuse"_msg);
  return answer.has_field("refuse") ? refuse_purchase(turn, item)
                                    : Message{"purchase-allowed"_msg, item.prompt.arguments};
}

}  // namespace

void declare_purchase_review(CampaignBuilder& builder) {
  const Duration review_time = builder.load_settings<PurchaseReviewSettings>().review_time;
  if (review_time > Duration()) {
    builder->on_submit.emplace_back(
        [review_time](TurnContext& turn, PlayerId player_id) { refer_purchases(review_time, turn, player_id); });
  }
  builder->question_rules[purchase_kind] = {
      .on_timeout = [](TurnContext&, PlayerId, const Question&) { return std::vector<Message>(); },
      .ruling_fields = {field::make_flag("allow"), field::make_flag("refuse")},
      .on_ruling = rule_on_purchase,
      // A referee who plays sees what was bought, and not by whom or where (rule C28).
      .access = {.get_parties = [](const World&, const Question& item) { return std::vector{item.related_player}; },
                 .visible_arguments = {"name", "models", "labels", "points"}}};
}

}  // namespace fieldpost
