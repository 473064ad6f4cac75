// Selects a battle's scenario: the first `ScenarioRule` that has a condition that the engagement meets.

#include "engine/framework/registry.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/mechanics/combat/engagements/march_engagements.hpp"
#include "engine/mechanics/diplomacy/alliances.hpp"

namespace fieldpost {
namespace {

struct ScenarioRule {
  std::string name;
  std::vector<std::string> conditions;  // at least one must be met
  FIELDPOST_RECORD("name", name, "when", conditions)
};

struct ScenarioSettings {
  std::vector<ScenarioRule> scenarios;
  int outpointed_ratio = 0;
  FIELDPOST_RECORD("scenarios", scenarios, "outpointed_at_odds", outpointed_ratio)
};

// Returns each team's points and leader, in descending order of points.
std::vector<std::pair<Points, PlayerId>> get_team_strengths(const Battle& battle) {
  std::vector<std::pair<Points, PlayerId>> team_strengths;
  for (const Side* leader : get_team_leaders(battle)) {
    Points& points = team_strengths.emplace_back(0, leader->player).first;
    for (const Side& side : battle.sides)
      points += battle.are_allied(side.player, leader->player) ? side.get_points() : 0;
  }
  std::ranges::sort(team_strengths, std::greater<>());
  return team_strengths;
}

PlaceId get_entry_place(const Force& banner) {
  return banner.path.empty() || get_march(banner).has_turned_back ? no_place : banner.path.back();
}

std::vector<std::string> list_conditions(const ScenarioSettings& settings, const TurnContext& turn,
                                         const Battle& battle, const std::vector<OwnedBanner>& banners) {
  std::vector<std::string> met_conditions{"always"};
  if (is_border_clash(banners)) met_conditions.emplace_back("swap");
  for (const OwnedBanner& entry : banners) {
    if (get_march(*entry.banner).is_forced) met_conditions.emplace_back("forced march");
    for (const Side& side : battle.sides) {
      if (side.player != entry.owner && was_alliance_broken(turn.world, entry.owner, side.player))
        met_conditions.emplace_back("betrayal");
    }
    for (const OwnedBanner& other : banners) {
      const std::array entry_places{get_entry_place(*entry.banner), get_entry_place(*other.banner)};
      if (battle.are_allied(entry.owner, other.owner) && entry_places[0] != entry_places[1] &&
          !std::ranges::contains(entry_places, no_place))
        met_conditions.emplace_back("two ways");
    }
  }
  const auto team_strengths = get_team_strengths(battle);
  if (team_strengths.size() > 1 && team_strengths[0].first >= team_strengths[1].first * settings.outpointed_ratio)
    met_conditions.emplace_back("outpointed");
  return met_conditions;
}

void select_scenario(const ScenarioSettings& settings, TurnContext& turn, Battle& battle,
                     const std::vector<OwnedBanner>& banners) {
  const std::vector<std::string> met_conditions = list_conditions(settings, turn, battle, banners);
  for (const ScenarioRule& rule : settings.scenarios) {
    const auto is_met = [&](const std::string& condition) { return std::ranges::contains(met_conditions, condition); };
    if (battle.mission.empty() && std::ranges::any_of(rule.conditions, is_met)) battle.mission = rule.name;
  }
  if (battle.defender == no_player && !is_border_clash(banners)) battle.defender = battle.holder;
  for (const auto& team : get_team_strengths(battle)) {
    if (battle.defender != no_player && battle.attacker == no_player &&
        !battle.are_allied(team.second, battle.defender))
      battle.attacker = team.second;
  }
}

void declare_scenarios(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<ScenarioSettings>();
  for (const ScenarioRule& rule : settings.scenarios) {
    for (const std::string& condition : rule.conditions) {
      builder.require_one_of({"swap", "forced march", "betrayal", "outpointed", "two ways", "always"}, condition,
                             "scenarios");
    }
  }
  builder.get_hooks<EngagementHooks>().briefing_hooks.emplace_back(
      [&](TurnContext& turn, Battle& battle, const std::vector<OwnedBanner>& banners) {
        select_scenario(settings, turn, battle, banners);
      });
}

const Mechanic scenarios_mechanic("scenarios", declare_scenarios, {"engagements"});

}  // namespace
}  // namespace fieldpost
