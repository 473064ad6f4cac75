// Limits the points that each army fields in a tabletop battle.

#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/mechanics/diplomacy/two_sides.hpp"
#include "engine/mechanics/movement/alternating/stacking.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct FieldingSettings {
  int single_player_points = 0;
  FIELDPOST_RECORD("lone_player_points", single_player_points)
};

// Per-army state for its current battle.
struct FieldedPoints {
  static constexpr std::string_view storage_key = "fielded points";
  std::optional<int> chosen_points;  // set by the owner's `field` order
  std::optional<int> share;
  FIELDPOST_RECORD("chosen", chosen_points, "share", share)
};

int get_table_limit(const Campaign& campaign, bool has_allies) {
  return has_allies ? campaign.get_settings<StackLimits>().battle_points
                    : campaign.get_settings<FieldingSettings>().single_player_points;
}

bool has_ally_in(const Battle& battle, PlayerId player_id) {
  return std::ranges::any_of(battle.sides, [&](const Side& side) {
    return side.player != player_id && !side.is_absent && battle.are_allied(side.player, player_id);
  });
}

bool has_conceded(const TurnContext& turn, PlayerId player_id, PlaceId place) {
  const auto battle = turn.world.battles.find(turn.get_map().get_name(place));
  const Side* side = battle == turn.world.battles.end() ? nullptr : battle->second.find_side(player_id);
  return side != nullptr && side->is_absent;
}

// Allocates the owners' explicit choices first, then the remainder to the largest armies.
void allocate_fielded_points(TurnContext& turn) {
  std::map<std::pair<PlaceId, std::string>, std::vector<std::pair<PlayerId, Force*>>> stacks;
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (Force& force : turn.get_army(player_id).forces) {
      if (!has_conceded(turn, player_id, force.location))
        stacks[{force.location, turn.world.public_state.get_team(player_id)}].emplace_back(player_id, &force);
    }
  }
  for (auto& entry : stacks) {
    auto& stack = entry.second;
    int remaining_points = get_table_limit(turn.campaign, stack.front().first != stack.back().first);
    std::ranges::stable_sort(stack, std::greater<>(), [](const std::pair<PlayerId, Force*>& army) {
      return std::pair(army.second->state.get<FieldedPoints>().chosen_points.has_value(), army.second->cost);
    });
    for (const auto& [player_id, force] : stack) {
      auto& fielded_points = force->state.get_mutable<FieldedPoints>();
      const int share = std::min({fielded_points.chosen_points.value_or(force->cost), force->cost, remaining_points});
      remaining_points -= share;
      fielded_points.share = share < force->cost ? std::optional(share) : std::nullopt;
    }
  }
}

std::vector<Force> get_fielded_part(const Force& force) {
  Force part = force;
  part.cost = force.state.get<FieldedPoints>().share.value_or(force.cost);
  if (part.cost == 0) part.units.clear();
  return {part};
}

void record_table_limits(TurnContext& turn, Battle& battle) {
  for (Side& side : battle.sides) {
    const bool has_allies = has_ally_in(battle, side.player);
    const int max_points = get_table_limit(turn.campaign, has_allies);
    std::erase_if(side.modifiers, [](const Message& message) { return message.key == "table-limit"_msg; });
    if (get_side_points(turn.world, side.player, battle.location) > max_points)
      side.modifiers.push_back({"table-limit"_msg, {{"most", max_points}, {"allies", has_allies}}});
  }
}

Message dry_run_fielding(const Campaign& campaign, const View& view, const Order& order) {
  const Force& force = view.get_force(order.subject);
  const Battle* battle = view.find_battle_at(force.location);
  const int points = order.get_number("points");
  Value arguments{{"force", force.name}, {"points", points}, {"size", force.cost}};
  if (battle == nullptr) reject_order("fields-in-no-battle"_msg, arguments);
  if (force.state.get<FieldedPoints>().chosen_points == points) return {"army-fields"_msg, arguments};
  require_unsettled_battle(view, battle->name);
  if (std::ranges::any_of(battle->claims, [&](const Claim& claim) { return claim.unit_owner == view.player_id; }))
    reject_order("fielded-too-late"_msg, arguments);
  if (points > force.cost) reject_order("fields-more-than-it-has"_msg, arguments);
  int total_chosen_points = points;
  int available_points = points;
  for (const Force& other_force : view.army.forces) {
    if (&other_force == &force || other_force.location != force.location) continue;
    total_chosen_points += other_force.state.get<FieldedPoints>().chosen_points.value_or(0);
    available_points += other_force.state.get<FieldedPoints>().chosen_points.value_or(other_force.cost);
  }
  const bool has_allies = has_ally_in(*battle, view.player_id);
  if (total_chosen_points > get_table_limit(campaign, has_allies))
    reject_order("table-limit"_msg, {{"most", get_table_limit(campaign, has_allies)}, {"allies", has_allies}});
  if (available_points == 0) reject_order("fields-nothing"_msg, {{"battle", battle->name}});
  return {"army-fields"_msg, arguments};
}

void update_fielded_points(TurnContext& turn) {
  allocate_fielded_points(turn);
  update_battle_sides(turn);
}

std::vector<Order> make_sample_fieldings(const View& view) {
  std::vector<Order> orders;
  for (const Force& force : view.army.forces) {
    if (view.find_battle_at(force.location) != nullptr)
      orders.push_back(make_order("field", force.name, {{"points", force.cost * 4 / 5}}));
  }
  return orders;
}

void declare_fielding(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  builder.require_setting(builder.load_settings<FieldingSettings>().single_player_points > 0, "lone_player_points",
                          "setting-zero"_msg);
  auto& hooks = builder.get_hooks<BattleHooks>();
  hooks.get_fielded_forces = get_fielded_part;
  hooks.on_sides_change.emplace_back(record_table_limits);
  hooks.on_battle_end.emplace_back([](TurnContext& turn, const Battle& battle) {
    for (const Side& side : battle.sides) {
      for (Force& force : turn.get_army(side.player).forces) {
        if (side.find_troop(force.name) != nullptr) force.state.get_mutable<FieldedPoints>() = {};
      }
    }
  });
  // Unlike the `contact` step, these steps let enemies share a place from one turn to the next.
  builder->steps["engagements"] = [](TurnContext& turn) {
    allocate_fielded_points(turn);
    open_contact_battles(turn);
  };
  builder->steps["tables"] = update_fielded_points;
  // When an ally concedes, `single_player_points` applies to the remaining player.
  Campaign::Action& concede = builder->actions.at("concede");
  concede = [base_action = concede](TurnContext& turn, PlayerId player_id, const Order& order) {
    base_action(turn, player_id, order);
    if (!turn.world.battles.at(order.subject).verdict) update_fielded_points(turn);
  };
  builder.add_order(
      {.verb = {"field", field::make_name("", "force"), {field::make_number("points")}, {"help-field-points"_msg}},
       .effect = OrderRule::Effect::immediate,
       .stage = stage::mustering,
       .conflict_group = "field",
       .bot_probability_percent = 4,
       .dry_run_order = [&](View& view, Order& order) { return dry_run_fielding(campaign, view, order); },
       .make_samples = make_sample_fieldings},
      [](TurnContext& turn, PlayerId player_id, const Order& order) {
        turn.get_army(player_id).find_force(order.subject)->state.get_mutable<FieldedPoints>().chosen_points =
            order.get_number("points");
        update_fielded_points(turn);
      });
  builder->rules.battle_detail_writers.emplace_back([](const PublicState&, const Battle&, Value& document) {
    add_message(document, "table_rules", {"rules-of-fielding"_msg});
  });
}

const Mechanic fielding_mechanic("fielding", declare_fielding, {"table_battles", "stacking"});

}  // namespace
}  // namespace fieldpost
