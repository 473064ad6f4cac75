#include "roster/roster.hpp"

#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"

namespace fieldpost {

std::int64_t Roster::get_points() const {
  std::int64_t total = 0;
  for (const RosterUnit& unit : units) total += unit.points;
  return total;
}

void Roster::add_unit(RosterUnit unit) {
  const auto require_at_most = [&](std::int64_t value, std::int64_t limit, const MessageKey& key) {
    if (value <= limit) return;
    throw ValidationError(
        Diagnostic{.cause = {key, {{"unit", truncate_text(unit.name, 60)}, {"limit", limit}}}, .line = unit.line});
  };
  require_at_most(std::ssize(units) + 1, max_roster_units, "roster-too-many-units"_msg);
  require_at_most(unit.models, max_roster_unit_models, "roster-too-many-models"_msg);
  require_at_most(unit.points, max_roster_points, "roster-too-many-points"_msg);
  units.push_back(std::move(unit));
}

std::string_view get_format_id(RosterFormat format) {
  switch (format) {
    case RosterFormat::battlescribe:
      return "battlescribe";
    case RosterFormat::new_recruit_json:
      return "new-recruit-json";
    case RosterFormat::warhammer_app:
      return "warhammer-app";
    case RosterFormat::new_recruit_tournament:
      return "new-recruit-tournament";
    case RosterFormat::new_recruit_text:
      return "new-recruit-text";
    case RosterFormat::old_world_builder:
      return "old-world-builder";
    case RosterFormat::mesbg_builder:
      return "mesbg-builder";
    case RosterFormat::plain_text:
      return "plain-text";
  }
  std::unreachable();
}

}  // namespace fieldpost
