#include "engine/mechanics/forces/rosters/rosters.hpp"

namespace fieldpost {

UnitCounts get_allowed_counts(const RosterSettings& settings, Points points) {
  if (points < settings.second_band.from) return settings.smallest_band;
  const auto extra_band_count =
      static_cast<int>(std::min<Points>((points - settings.second_band.from) / settings.further_bands.from, 1'000));
  const auto get_limit = [&](int UnitCounts::* count) {
    return settings.second_band.units.*count + extra_band_count * settings.further_bands.units.*count;
  };
  return {get_limit(&UnitCounts::characters), get_limit(&UnitCounts::lords), get_limit(&UnitCounts::core),
          get_limit(&UnitCounts::special), get_limit(&UnitCounts::rare)};
}

UnitCounts count_units(const RosterSettings& settings, const UnitList& units) {
  UnitCounts counts;
  for (const Force* unit : units) {
    const UnitKind& kind = settings.get_kind(*unit);
    if (kind.is_always_baggage || !get_roster_entry(*unit).parent_unit.empty()) continue;
    counts.characters += int{kind.is_character} + int{unit->has_trait("extra-hero")};
    counts.lords += int{kind.is_lord};
    if (kind.is_character) continue;
    const std::string slot = unit->has_trait("mercenary") ? "rare" : unit->slot;
    ++(slot == "rare" ? counts.rare : slot == "special" ? counts.special : counts.core);
  }
  return counts;
}

std::vector<Message> get_chart_errors(const RosterSettings& settings, const UnitList& units, const Force* only_unit) {
  const Points points = sum_points(units);
  const UnitCounts allowed_counts = get_allowed_counts(settings, points);
  const UnitCounts counts = count_units(settings, units);
  const UnitCounts unit_counts = only_unit == nullptr ? counts : count_units(settings, {only_unit});
  std::vector<Message> errors;
  const auto add_violation = [&](const MessageKey& key, const char* category, int UnitCounts::* count) {
    errors.push_back({key,
                      {{"sort", category},
                       {category, true},
                       {"count", counts.*count},
                       {"allowed", allowed_counts.*count},
                       {"points", points}}});
  };
  for (const auto& [category, count] :
       {std::pair("lords", &UnitCounts::lords), std::pair("characters", &UnitCounts::characters),
        std::pair("special", &UnitCounts::special), std::pair("rare", &UnitCounts::rare)}) {
    if (counts.*count > allowed_counts.*count && unit_counts.*count > 0)
      add_violation("too-many-units"_msg, category, count);
  }
  const bool adds_core = only_unit != nullptr && unit_counts.core > 0;
  if (counts.core < allowed_counts.core && !adds_core) add_violation("too-few-core"_msg, "core", &UnitCounts::core);
  return errors;
}

}  // namespace fieldpost
