// A battle's scenario is rolled on a table, and its scenery follows the terrain of its place.

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/mechanics/movement/alternating/alternating_moves.hpp"
#include "engine/mechanics/territory/capitals.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct RolledScenario {
  std::string name;
  std::string instructions;
  FIELDPOST_RECORD("name", name, "play", instructions)
};

struct RolledScenarioSettings {
  std::vector<RolledScenario> scenarios;       // one per die face
  std::map<std::string, std::string> scenery;  // by terrain
  FIELDPOST_RECORD("scenarios", scenarios, "scenery", scenery)
};

// Returns the player who started `battle`, or else a side that does not hold its place.
PlayerId get_attacker(const PublicState& public_state, const Battle& battle) {
  const auto& attacker_by_place = public_state.state.get<PublicMovePhase>().pinned_places;
  if (attacker_by_place.contains(battle.location) && battle.find_side(attacker_by_place.at(battle.location)) != nullptr)
    return attacker_by_place.at(battle.location);
  const std::vector<const Side*> sides = get_team_leaders(battle);
  return sides[is_held_by_side(public_state, sides[0]->player, battle.location) ? 1 : 0]->player;
}

void roll_scenario(const RolledScenarioSettings& settings, TurnContext& turn, Battle& battle) {
  if (!battle.mission.empty()) return;
  const int roll = turn.roll_die("scenario " + battle.name, static_cast<int>(settings.scenarios.size()));
  battle.mission = settings.scenarios[roll - 1].name;
  battle.attacker = get_attacker(turn.world.public_state, battle);
  for (const Side* side : get_team_leaders(battle)) {
    if (!battle.are_allied(side->player, battle.attacker)) battle.defender = side->player;
  }
}

void describe_scenario(const RolledScenarioSettings& settings, const PublicState& public_state, const Battle& battle,
                       Value& document) {
  for (const RolledScenario& scenario : settings.scenarios) {
    if (fold_case(scenario.name) == fold_case(battle.mission))
      add_message(document, "table_rules", {"scenario-play"_msg, {{"play", scenario.instructions}}});
  }
  const auto scenery = settings.scenery.find(public_state.map.get_terrain(battle.location));
  if (scenery != settings.scenery.end())
    add_message(document, "table_rules", {"scenario-scenery"_msg, {{"scenery", scenery->second}}});
}

void declare_rolled_scenarios(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<RolledScenarioSettings>();
  builder.require_setting(!settings.scenarios.empty(), "scenarios", "setting-empty"_msg);
  for (const auto& entry : settings.scenery)
    builder.require_one_of(get_keys(builder->tables.terrain), entry.first, "scenery");
  builder.get_hooks<BattleHooks>().on_sides_change.emplace_back(
      [&](TurnContext& turn, Battle& battle) { roll_scenario(settings, turn, battle); });
  builder->rules.battle_detail_writers.emplace_back(
      [&](const PublicState& public_state, const Battle& battle, Value& document) {
        describe_scenario(settings, public_state, battle, document);
      });
}

const Mechanic rolled_scenarios_mechanic("rolled_scenarios", declare_rolled_scenarios,
                                         {"table_battles", "alternating_moves"});

}  // namespace
}  // namespace fieldpost
