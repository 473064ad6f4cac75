// Merges two armies that end a turn in one place. Until then they cannot attack.

#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/diplomacy/two_sides.hpp"
#include "engine/mechanics/forces/army_sizes.hpp"
#include "engine/mechanics/forces/detachments.hpp"
#include "engine/rules/movement_hooks.hpp"

namespace fieldpost {
namespace {

// Merge orders are validated after the moves, which may name either army.
constexpr int merging_stage = stage::moving + 1;

struct MergeSettings {
  bool reduced_armies_only = false;
  FIELDPOST_RECORD("only_reduced_armies_merge", reduced_armies_only)
};

std::string get_merge_counter_key(const std::string& name) {
  return std::string(turn_counter_prefix) + "merged " + name;
}

bool is_merging(const std::vector<Order>& orders, const std::string& name) {
  return std::ranges::any_of(orders, [&](const Order& order) {
    return order.verb == "merge" && (order.subject == name || order.get_text("with") == name);
  });
}

Message dry_run_merger(const Campaign& campaign, View& view, const Order& order) {
  const auto& sizes = campaign.get_settings<ArmySizes>();
  const std::array names{order.subject, order.get_text("with")};
  for (const std::string& name : names) {
    if (view.army.get_counter(get_merge_counter_key(name)) > 0 || names[0] == names[1])
      reject_order("merges-once"_msg, {{"force", name}});
  }
  const Force& first_army = view.get_force(names[0]);
  const Force& second_army = view.get_force(names[1]);
  const bool is_executing = view.public_state->orders_closed;
  const Value arguments{{"force", first_army.name},
                        {"other", second_army.name},
                        {"points", first_army.cost + second_army.cost},
                        {"full", sizes.full_army_points},
                        {"most", sizes.max_full_armies}};
  if (first_army.cost + second_army.cost > sizes.full_army_points) reject_order("merger-too-large"_msg, arguments);
  if (campaign.get_settings<MergeSettings>().reduced_armies_only &&
      !(first_army.state.get<ReducedArmy>().is_reduced && second_army.state.get<ReducedArmy>().is_reduced))
    reject_order("merger-not-reduced"_msg, arguments);
  if (first_army.location == no_place || second_army.location == no_place ||
      view.get_map().get_distance(first_army.location, second_army.location) > (is_executing ? 0 : 2))
    reject_order("merger-apart"_msg, arguments);
  if (is_executing && view.find_battle_at(first_army.location) != nullptr)
    reject_order("merger-in-battle"_msg, arguments);
  Army updated_army = view.army;
  for (const std::string& name : names) {
    clear_parent_links(updated_army, name);
    updated_army.counters[get_merge_counter_key(name)] = 1;
  }
  merge_army(updated_army, names[0], names[1]);
  updated_army.find_force(names[0])->state.get_mutable<ReducedArmy>() = {};
  if (count_full_armies(sizes, updated_army) > sizes.max_full_armies)
    reject_order("too-many-full-armies"_msg, arguments);
  view.army = std::move(updated_army);
  return {is_executing ? "armies-merged"_msg : "will-merge"_msg, arguments};
}

std::vector<Order> make_sample_mergers(const View& view) {
  std::vector<Order> orders;
  for (const Force& first_army : view.army.forces) {
    for (const Force& second_army : view.army.forces) {
      if (&first_army < &second_army && first_army.location == second_army.location && !view.public_state->phase)
        orders.push_back(make_order("merge", first_army.name, {{"with", second_army.name}}));
    }
  }
  return orders;
}

std::optional<Message> get_merging_attack_error(const TurnContext& turn, PlayerId player_id, const Force& force,
                                                PlaceId place) {
  if (!is_merging(turn.world.get_player(player_id).orders, force.name) ||
      !has_other_side_at(turn.world, player_id, place))
    return std::nullopt;
  return Message{"bar-merging"_msg, {{"at", turn.get_map().get_name(place)}}};
}

void declare_merging(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  builder.load_settings<MergeSettings>();
  builder.add_order(
      {.verb = {"merge", field::make_name("", "force"), {field::make_name("with", "force")}, {"help-merge-armies"_msg}},
       .stage = merging_stage,
       .conflict_group = "merge",
       .bot_probability_percent = 15,
       .dry_run_order = [&](View& view, Order& order) { return dry_run_merger(campaign, view, order); },
       .make_samples = make_sample_mergers});
  builder.get_hooks<AlternationHooks>().entry_checks.emplace_back(get_merging_attack_error);
  builder->steps["mergers"] = [](TurnContext& turn) { execute_all_orders(turn, merging_stage, merging_stage); };
}

const Mechanic merging_mechanic("merging", declare_merging, {"army_sizes", "alternating_moves"});

}  // namespace
}  // namespace fieldpost
