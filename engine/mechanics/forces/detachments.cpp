#include "engine/mechanics/forces/detachments.hpp"

#include "base/text.hpp"
#include "engine/mechanics/forces/army_sizes.hpp"

namespace fieldpost {
namespace {

struct DetachedFrom {
  static constexpr std::string_view storage_key = "detached from";
  std::string parent;
  FIELDPOST_RECORD("parent", parent)
};

std::string make_detachment_name(const Army& army, const std::string& parent) {
  constexpr std::size_t suffix_length = 20;
  const std::string stem = truncate_text(parent, max_name_length - suffix_length) + " detachment";
  for (int number = 1;; ++number) {
    std::string name = number == 1 ? stem : stem + " " + std::to_string(number);
    const auto has_same_name = [&](const Force& force) { return fold_case(force.name) == fold_case(name); };
    if (!std::ranges::any_of(army.forces, [&](const Force& force) {
          return has_same_name(force) || std::ranges::any_of(force.units, has_same_name);
        }))
      return name;
  }
}

bool rejoin_one_detachment(TurnContext& turn, PlayerId player_id) {
  Army& army = turn.get_army(player_id);
  for (const Force& detachment : army.forces) {
    if (get_parent_army(detachment) == detachment.name ||
        turn.world.battles.contains(turn.get_map().get_name(detachment.location)))
      continue;
    for (const Force& main_force : army.forces) {
      if (&main_force == &detachment || main_force.location != detachment.location ||
          get_parent_army(main_force) != get_parent_army(detachment) ||
          main_force.cost + detachment.cost > turn.campaign.get_settings<ArmySizes>().full_army_points)
        continue;
      turn.record_event(
          player_id,
          {"detachment-rejoined"_msg,
           {{"force", main_force.name}, {"part", detachment.name}, {"points", main_force.cost + detachment.cost}}});
      merge_army(army, main_force.name, detachment.name);
      return true;
    }
  }
  return false;
}

}  // namespace

std::string get_parent_army(const Force& force) {
  const std::string& parent = force.state.get<DetachedFrom>().parent;
  return parent.empty() ? force.name : parent;
}

Force& create_detachment(Army& army, const std::string& name, int points) {
  Force& main_force = *army.find_force(name);
  main_force.cost -= points;
  Force detachment = main_force;
  detachment.name = make_detachment_name(army, get_parent_army(main_force));
  detachment.cost = points;
  detachment.units.clear();
  detachment.state.get_mutable<DetachedFrom>().parent = get_parent_army(main_force);
  return army.forces.emplace_back(std::move(detachment));
}

void clear_parent_links(Army& army, const std::string& name) {
  for (Force& force : army.forces) {
    if (force.name == name || get_parent_army(force) == name) force.state.get_mutable<DetachedFrom>() = {};
  }
}

void merge_army(Army& army, const std::string& target, const std::string& name) {
  Force& main_force = *army.find_force(target);
  const auto detachment = std::ranges::find(army.forces, name, &Force::name);
  main_force.cost += detachment->cost;
  main_force.units.append_range(detachment->units);
  army.forces.erase(detachment);
}

void rejoin_detachments(TurnContext& turn) {
  for (const PlayerId player_id : turn.world.get_active_players()) {
    while (rejoin_one_detachment(turn, player_id)) {
    }
  }
}

}  // namespace fieldpost
