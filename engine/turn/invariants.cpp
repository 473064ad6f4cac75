#include "engine/turn/invariants.hpp"

#include <set>

#include "base/text.hpp"

namespace fieldpost {
namespace {

void check_army(const Campaign& campaign, const World& world, PlayerId player_id, std::vector<Message>& errors) {
  const Army& army = world.get_player(player_id).army;
  const std::string& owner = world.public_state.get_player_name(player_id);
  if (army.treasury < 0) errors.push_back({"fault-debt"_msg, {{"player", owner}}});
  std::set<std::string> names;
  for (const Force& force : army.forces) {
    const bool is_on_map = to_index(force.location) < world.public_state.map.size();
    bool is_valid = is_on_map || (force.location == no_place && campaign.tables.allows_unplaced_forces);
    const auto check_force = [&](const Force& checked_force) {
      // Destroyed forces are removed with their battle, or at the end of the turn.
      const bool allows_destroyed = !world.get_player(player_id).battles.empty() || world.public_state.orders_closed;
      is_valid = is_valid && names.insert(fold_case(checked_force.name)).second &&
                 checked_force.models >= (allows_destroyed ? 0 : 1) &&
                 checked_force.models <= checked_force.full_models && checked_force.wounds >= 1 &&
                 checked_force.wounds <= checked_force.full_wounds;
    };
    check_force(force);
    for (const Force& unit : force.units) check_force(unit);
    if (!is_valid) errors.push_back({"fault-force"_msg, {{"player", owner}, {"force", force.name}}});
  }
  for (const auto& check : campaign.army_checks) check(army, errors);
}

}  // namespace

std::vector<Message> find_invariant_violations(const Campaign& campaign, const World& world) {
  std::vector<Message> errors;
  if (world.public_state.is_over) return errors;
  for (const PlayerId player_id : world.get_active_players()) check_army(campaign, world, player_id, errors);
  for (const auto& check : campaign.invariants) check(world, errors);
  return errors;
}

}  // namespace fieldpost
