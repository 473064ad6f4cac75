// The orders `move`, `hold` and `rotation`, which form the ranked list from which a player's moves are executed.

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/diplomacy/two_sides.hpp"
#include "engine/mechanics/movement/alternating/alternating_moves.hpp"
#include "engine/mechanics/territory/capitals.hpp"
#include "engine/rules/passability.hpp"

namespace fieldpost {
namespace {

constexpr std::size_t max_rotation_length = 100;

bool is_list_entry(const Order& order) { return order.verb == "move" || order.verb == "hold"; }

void add_list_entry(std::vector<Order>& orders, Order order) {
  std::erase_if(orders,
                [&](const Order& old_order) { return is_list_entry(old_order) && old_order.subject == order.subject; });
  order.line = 0;
  orders.push_back(std::move(order));
}

// Returns the 1-based position of `order` among the forces that have yet to move.
int get_list_position(const View& view, const Order& order, bool is_live) {
  std::vector<Order> orders = view.orders;
  if (is_live && order.line != 0) add_list_entry(orders, order);
  int position = 0;
  for (const Order& entry : get_ranked_moves(std::move(orders))) {
    const Force* force = view.army.find_force(entry.subject);
    if (force != nullptr && can_still_move(*view.public_state, *force)) ++position;
    if (entry.subject == order.subject) break;
  }
  return position;
}

Message dry_run_list_entry(const Campaign& campaign, const View& view, const Order& order) {
  const Force& force = view.get_force(order.subject);
  const Map& map = view.get_map();
  Value arguments{{"force", force.name}};
  if (force.location == no_place) reject_order("not-placed-yet"_msg, arguments);
  arguments.set("at", map.get_name(force.location));
  if (view.find_battle_at(force.location) != nullptr && order.verb == "move")
    reject_order("pinned-by-battle"_msg, arguments);
  if (!can_still_move(*view.public_state, force)) reject_order("no-move-left"_msg, arguments);
  if (std::ranges::any_of(view.orders, [&](const Order& existing_order) {
        return is_list_entry(existing_order) && existing_order.subject == order.subject &&
               existing_order.time > order.time && order.line != 0;
      })) {
    reject_order("overtaken"_msg);
  }
  std::vector<PlaceId> places;
  for (const std::string& choice : get_move_choices(order)) {
    if (std::ranges::contains(places, map.get_place(choice))) reject_order("choice-twice"_msg, {{"at", choice}});
    require_adjacent(campaign, map, force.location, places.emplace_back(map.get_place(choice)));
  }
  arguments.set("place", get_list_position(view, order, campaign.get_settings<AlternationSettings>().is_live()));
  const bool is_closed = !places.empty() && has_pending_battle(campaign, view, places.front());
  arguments.set("closed", is_closed);
  arguments.set("enemy", !is_closed && !places.empty() && has_other_side_at(view, places.front()));
  arguments.set("to", order.get_text("to"));
  return {order.verb == "move" ? "listed-move"_msg : "listed-hold"_msg, arguments};
}

// Live moves are also accepted after the order deadline, so this action adds them to the list.
void record_live_move(TurnContext& turn, PlayerId player_id, const Order& order) {
  add_list_entry(turn.world.get_player(player_id).orders, order);
  turn.world.get_player(player_id).ready = false;
  const Question* question = turn.world.find_question(player_id, "move", "");
  if (question == nullptr) return;
  const std::string expected_force = question->prompt.arguments["force"].get_text();
  if (expected_force.empty() || expected_force == order.subject) turn.withdraw_question(player_id, "move", "");
}

Message dry_run_rotation(const View& view, const Order& order) {
  const std::vector<std::string> names = order.get_list("is");
  if (names.size() > max_rotation_length) reject_order("rotation-too-long"_msg, {{"most", max_rotation_length}});
  for (const std::string& name : names) {
    if (!view.public_state->are_allied(view.public_state->find_player(name), view.player_id))
      reject_order("not-a-team-mate"_msg, {{"player", name}});
  }
  return {"rotation-offered"_msg};
}

std::vector<Order> make_sample_rotations(const View& view) {
  if (view.public_state->phase) return {};
  std::vector<std::string> names;
  for (const PlayerId player_id : get_side_members(*view.public_state, view.public_state->get_team(view.player_id)))
    names.insert(names.end(), 2, view.public_state->get_player_name(player_id));
  return {make_order("rotation", "", {{"is", names}})};
}

}  // namespace

std::vector<Order> get_ranked_moves(std::vector<Order> orders) {
  std::erase_if(orders, [](const Order& order) { return !is_list_entry(order); });
  std::ranges::stable_sort(orders, {}, [](const Order& order) { return order.get_number("rank", max_number + 1); });
  return orders;
}

std::vector<std::string> get_move_choices(const Order& order) {
  std::vector<std::string> choices = order.get_list("else");
  if (order.has_field("to")) choices.insert(choices.begin(), order.get_text("to"));
  return choices;
}

std::vector<Order> suggest_moves(const Campaign& campaign, const View& view) {
  const PublicState& public_state = *view.public_state;
  std::vector<Order> orders;
  if (public_state.phase && !public_state.orders_closed) return orders;
  std::vector<PlaceId> goals;
  for (const auto& capital : public_state.state.get<NamedCapitals>().by_player) {
    if (!is_held_by_side(public_state, view.player_id, capital.second)) goals.push_back(capital.second);
  }
  const std::vector<int> distances = compute_march_distances(campaign, public_state.map, goals);
  const auto get_distance = [&](PlaceId place) { return distances[to_index(place)]; };
  for (const Force& force : view.army.forces) {
    if (!can_still_move(public_state, force) || view.find_battle_at(force.location) != nullptr) continue;
    std::vector<PlaceId> neighbours = get_passable_neighbours(campaign, public_state.map, force.location);
    std::ranges::stable_sort(neighbours, {}, get_distance);
    for (const PlaceId place : neighbours) {
      // Including the second-best step stops all armies converging on one pass.
      if (get_distance(place) > std::max(get_distance(neighbours.front()), get_distance(force.location))) break;
      if (get_distance(place) > get_distance(neighbours.front()) && place != neighbours[1]) break;
      Value fields{{"to", public_state.map.get_name(place)}};
      if (place != neighbours.front()) fields.set("else", Value::Items{public_state.map.get_name(neighbours.front())});
      orders.push_back(make_order("move", force.name, std::move(fields)));
    }
  }
  return orders;
}

void declare_move_lists(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const bool is_live = builder->get_settings<AlternationSettings>().is_live();
  const Field forces = field::mark_list(field::make_name("", "force"));
  const Field rank = field::mark_optional(field::make_number("rank"));
  OrderRule order_rule{
      .verb = {"move",
               forces,
               {field::make_name("to", "place"),
                field::mark_optional(field::mark_list(field::make_name("else", "place"))), field::make_flag("cautious"),
                rank},
               {"help-ranked-move"_msg}},
      .effect = is_live ? OrderRule::Effect::immediate : OrderRule::Effect::standing,
      .stage = stage::moving,
      .conflict_group = "move",
      .bot_probability_percent = 85,
      .dry_run_order = [&](View& view, Order& order) { return dry_run_list_entry(campaign, view, order); },
      .make_samples = [&](const View& view) { return suggest_moves(campaign, view); }};
  const Campaign::Action action = is_live ? record_live_move : Campaign::Action();
  builder.add_order(order_rule, action);
  order_rule.verb = {"hold", forces, {rank}, {"help-ranked-hold"_msg}};
  order_rule.bot_probability_percent = 8;
  order_rule.make_samples = [&](const View& view) {
    std::vector<Order> holds;
    for (const Order& move : suggest_moves(campaign, view)) holds.push_back(make_order("hold", move.subject));
    return holds;
  };
  builder.add_order(order_rule, action);
  builder.add_order({.verb = {"rotation", {}, {field::mark_list(field::make_name("is", "player"))}},
                     .stage = stage::moving,
                     .conflict_group = "rotation",
                     .bot_probability_percent = 15,
                     .dry_run_order = dry_run_rotation,
                     .make_samples = make_sample_rotations});
}

}  // namespace fieldpost
