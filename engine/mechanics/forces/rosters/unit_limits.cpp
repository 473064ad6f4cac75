// Per-nation limits on the number of certain units, across all banners.

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/mechanics/forces/rosters/rosters.hpp"
#include "engine/turn/setup_keys.hpp"

namespace fieldpost {
namespace {

struct UnitLimitSettings {
  int max_mercenary_units = 0;
  FIELDPOST_RECORD("mercenary_units", max_mercenary_units)
};

struct MercenaryNation {
  static constexpr std::string_view storage_key = "mercenary_nation";
  bool is_mercenary_nation = false;
  FIELDPOST_RECORD("mercenary_nation", is_mercenary_nation)
};

std::string get_book_entry(const Force& unit) {
  return get_roster_entry(unit).entry.empty() ? unit.name : get_roster_entry(unit).entry;
}

void validate_limits(const UnitLimitSettings& settings, const Army& army, const Force& unit,
                     std::vector<Message>& errors) {
  int same_entry_count = 0;
  int limit = max_number;
  int mercenary_count = 0;
  for (const Force* other_unit : get_all_units(army)) {
    if (!get_roster_entry(*other_unit).parent_unit.empty()) continue;
    mercenary_count += int{other_unit->has_trait("mercenary")};
    if (fold_case(get_book_entry(*other_unit)) != fold_case(get_book_entry(unit))) continue;
    ++same_entry_count;
    if (get_roster_entry(*other_unit).limit > 0) limit = std::min(limit, get_roster_entry(*other_unit).limit);
  }
  if (same_entry_count > limit)
    errors.push_back({"over-unit-limit"_msg, {{"entry", get_book_entry(unit)}, {"limit", limit}}});
  if (unit.has_trait("mercenary") && mercenary_count > settings.max_mercenary_units)
    errors.push_back({"too-many-mercenaries"_msg, {{"most", settings.max_mercenary_units}}});
  if (unit.has_trait("famous") && !army.state.get<MercenaryNation>().is_mercenary_nation)
    errors.push_back({"famous-regiment"_msg, {{"force", unit.name}}});
}

void declare_unit_limits(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<UnitLimitSettings>();
  builder.get_hooks<SetupKeys>().player_keys.add_keys<MercenaryNation>(
      [](const SetupContext& setup_context, PlayerId player_id, const MercenaryNation& parsed_state) {
        setup_context.world.get_player(player_id).army.state.get_mutable<MercenaryNation>() = parsed_state;
      });
  builder.get_hooks<RosterHooks>().unit_checks.emplace_back(
      [&](const Army& army, const Force& unit, std::vector<Message>& errors) {
        validate_limits(settings, army, unit, errors);
      });
}

const Mechanic unit_limits_mechanic("unit_limits", declare_unit_limits, {"rosters"});

}  // namespace
}  // namespace fieldpost
