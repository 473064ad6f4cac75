// Picks, which a nation's territories provide, limit the units that it can buy.

#include "engine/framework/registry.hpp"
#include "engine/mechanics/forces/rosters/monsters.hpp"
#include "engine/mechanics/forces/rosters/rosters.hpp"
#include "engine/mechanics/territory/provinces.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct PickSettings {
  int character_points_for_extra_hero = 0;
  FIELDPOST_RECORD("character_points_for_extra_hero", character_points_for_extra_hero)
};

// No map provides picks for more models, and the sum must fit in an int.
constexpr int max_counted_models = 2'500;

// Returns how many sets of picks `unit` requires, counting the recruits for it among `units`.
int count_pick_sets(const UnitKind& kind, const Force& unit, const UnitList& units) {
  if (!kind.models_per_pick) return 1;
  Points model_count = unit.models;
  for (const Force* recruits : units)
    model_count += get_roster_entry(*recruits).parent_unit == unit.name ? recruits->models : 0;
  return static_cast<int>(
      std::clamp<Points>((model_count + *kind.models_per_pick - 1) / *kind.models_per_pick, 1, max_counted_models));
}

Picks count_used_picks(const Campaign& campaign, const Army& army, const UnitList& units) {
  const auto& settings = campaign.get_settings<PickSettings>();
  const auto& roster_settings = campaign.get_settings<RosterSettings>();
  Picks used_picks;
  for (const Force* unit : units) {
    const RosterEntry& entry = get_roster_entry(*unit);
    if (!entry.monster.empty()) {
      used_picks["monster"] +=
          std::min(unit->models, max_counted_models) *
          find_monster_class(campaign, army, entry.monster).value_or(get_default_monster_class(campaign));
    }
    if (!entry.parent_unit.empty()) continue;
    const int set_count = count_pick_sets(roster_settings.get_kind(*unit), *unit, units);
    for (const auto& [pick, count] : roster_settings.get_kind(*unit).required_picks)
      used_picks[pick] += 2 * count * set_count;
    const UnitCounts slots = count_units(roster_settings, {unit});
    used_picks["special"] += 2 * slots.special * set_count;
    used_picks["rare"] += 2 * slots.rare * set_count;
    if (unit->has_trait("extra-hero")) used_picks["character"] += 2 * settings.character_points_for_extra_hero;
  }
  return used_picks;
}

Value get_pick_arguments(const std::string& pick, int used_picks, int available_picks) {
  return {{"pick", pick},
          {"characters", pick == "character"},
          {"taken", format_halves(used_picks)},
          {"given", format_halves(available_picks)}};
}

// Checks only the picks that the new `unit` requires, so losing a territory does not invalidate existing units.
void validate_picks(const Campaign& campaign, const Army& army, const Force& unit, std::vector<Message>& errors) {
  Picks available_picks = sum_picks(army);
  Picks used_picks = count_used_picks(campaign, army, get_all_units(army));
  UnitList other_units = get_all_units(army);
  std::erase(other_units, &unit);
  Picks used_by_others = count_used_picks(campaign, army, other_units);
  for (const std::string& pick : get_keys(used_picks)) {
    if (used_picks[pick] <= used_by_others[pick] || used_picks[pick] <= available_picks[pick]) continue;
    MessageKey key = pick == "monster"       ? "short-of-monster-picks"_msg
                     : pick == "character"   ? "short-of-character-points"_msg
                     : pick == "war-machine" ? "short-of-machine-picks"_msg
                                             : "short-of-picks"_msg;
    errors.push_back({key, get_pick_arguments(pick, used_picks[pick], available_picks[pick])});
    if (const auto& limit = campaign.get_settings<RosterSettings>().get_kind(unit).models_per_pick)
      errors.back().arguments.set("models_per_pick", *limit);
    const std::string& monster = get_roster_entry(unit).monster;
    if (pick == "monster" && !find_monster_class(campaign, army, monster))
      errors.back().arguments.set("unclassed", monster);
  }
}

void render_picks(const Campaign& campaign, const View& view, Value& document) {
  Picks available_picks = sum_picks(view.army);
  Picks used_picks = count_used_picks(campaign, view.army, get_all_units(view.army));
  std::vector<Message> lines;
  Value picks;
  for (const std::string& pick : campaign.get_settings<ProvinceSettings>().picks) {
    lines.push_back({"picks-in-use"_msg, get_pick_arguments(pick, used_picks[pick], available_picks[pick])});
    picks.set(pick, lines.back().arguments);
  }
  for (Message& line : describe_monster_precedents(view.army)) lines.push_back(std::move(line));
  document.set("picks", std::move(picks));
  add_panel(document, {"panel-picks"_msg}, lines);
}

void declare_picks(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  builder.load_settings<PickSettings>();
  const std::vector<std::string>& known_picks = builder.load_settings<ProvinceSettings>().picks;
  for (const char* pick : {"special", "rare", "monster", "character"})
    builder.require_one_of(known_picks, pick, "picks");
  for (const auto& kind : builder.load_settings<RosterSettings>().unit_kinds) {
    for (const auto& requirement : kind.second.required_picks)
      builder.require_one_of(known_picks, requirement.first, "unit_kinds");
  }
  builder.get_hooks<RosterHooks>().unit_checks.emplace_back(
      [&](const Army& army, const Force& unit, std::vector<Message>& errors) {
        validate_picks(campaign, army, unit, errors);
      });
  declare_monsters(builder);
  builder->rules.section_writers.emplace_back(
      [&](const View& view, Value& document) { render_picks(campaign, view, document); });
}

const Mechanic picks_mechanic("picks", declare_picks, {"provinces", "reinforcements"});

}  // namespace
}  // namespace fieldpost
