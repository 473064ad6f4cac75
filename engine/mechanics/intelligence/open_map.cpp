// Every force's location and owner are public, but not its strength.

#include "engine/framework/registry.hpp"

namespace fieldpost {
namespace {

void reveal_all_forces(TurnContext& turn) {
  std::map<std::pair<PlaceId, PlayerId>, std::vector<std::string>> force_names;
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (const Force& force : turn.get_army(player_id).forces) {
      if (turn.campaign.tables.is_on_map(force)) force_names[{force.location, player_id}].push_back(force.name);
    }
  }
  // Sorted, since list order would reveal which force was raised first.
  for (auto& entry : force_names) std::ranges::sort(entry.second);
  for (const PlayerId player_id : turn.world.get_active_players()) {
    std::vector<Sighting>& sightings = turn.world.get_player(player_id).sightings;
    sightings.clear();
    for (const auto& [place_and_owner, names] : force_names) {
      if (place_and_owner.second == player_id) continue;
      sightings.push_back({.location = place_and_owner.first,
                           .owner = place_and_owner.second,
                           .turn = turn.world.public_state.get_last_closed_turn(),
                           .forces = names});
    }
  }
}

void declare_open_map(CampaignBuilder& builder) {
  builder->steps["sightings"] = reveal_all_forces;
  builder->rules.section_writers.emplace_back([](const View&, Value& document) { document.set("open_map", true); });
}

const Mechanic open_map_mechanic("open_map", declare_open_map);

}  // namespace
}  // namespace fieldpost
