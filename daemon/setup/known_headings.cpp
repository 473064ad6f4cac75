#include "daemon/setup/known_headings.hpp"

#include "base/text.hpp"
#include "engine/turn/setup.hpp"

namespace fieldpost {
namespace {

void add_keys(KnownHeadings& known_columns, SheetColumn::Scope scope, const std::vector<SetupKey>& keys) {
  for (const auto& [key, kind] : keys) {
    if (key == "name" || key == "forces" || key == "units") continue;
    const std::string normalized = normalize_heading(key);
    const SheetColumn column{scope, std::string(key), kind};
    const auto [entry, is_new] = known_columns.emplace(normalized, column);
    if (!is_new && entry->second.scope == SheetColumn::Scope::force)
      entry->second.scope = SheetColumn::Scope::force_or_unit;
    known_columns.emplace((scope == SheetColumn::Scope::player  ? "player"
                           : scope == SheetColumn::Scope::force ? "force"
                                                                : "unit") +
                              normalized,
                          column);
  }
}

}  // namespace

std::string normalize_heading(std::string_view heading) {
  std::string text = fold_case(heading);
  if (text.starts_with("your ")) text.erase(0, 5);
  text.erase(std::min(text.find_first_of("(["), text.size()));
  std::erase_if(text, [](char character) { return std::string_view(" _-.:*?'").contains(character); });
  return text;
}

KnownHeadings get_known_headings(const Campaign& campaign) {
  const SetupKeys& extra_keys = campaign.get_hooks<SetupKeys>();
  KnownHeadings known_columns{
      {"player", {SheetColumn::Scope::player, "name"}},
      {"force", {SheetColumn::Scope::force, "name"}},
      {"unit", {campaign.tables.unit_defaults ? SheetColumn::Scope::unit : SheetColumn::Scope::force, "name"}},
      {"ally", {SheetColumn::Scope::force_or_unit, "faction"}}};
  add_keys(known_columns, SheetColumn::Scope::player, get_setup_keys<PlayerSetup>());
  add_keys(known_columns, SheetColumn::Scope::player, extra_keys.player_keys.get_keys());
  add_keys(known_columns, SheetColumn::Scope::force, get_setup_keys<ForceSetup>());
  add_keys(known_columns, SheetColumn::Scope::force, extra_keys.force_keys.get_keys());
  add_keys(known_columns, SheetColumn::Scope::unit, get_setup_keys<ForceSetup>());
  add_keys(known_columns, SheetColumn::Scope::unit, extra_keys.unit_keys.get_keys());
  known_columns.at("at").scope = SheetColumn::Scope::force;
  static const std::map<std::string, std::vector<std::string>> synonyms{
      {"player", {"playername", "commander"}},
      {"email", {"emailaddress", "mail", "address"}},
      {"force", {"forcename", "army", "armyname", "banner", "column"}},
      {"unit", {"unitname"}},
      {"team", {"side"}},
      {"faction", {"race", "codex", "armybook", "nation", "clan"}},
      {"at", {"place", "hex", "location", "position", "territory"}},
      {"slot", {"role"}},
      {"models", {"figures", "quantity", "qty", "numberofmodels", "noofmodels"}},
      {"cost", {"costeach", "costpermodel", "pointseach", "pointspermodel"}},
      {"points", {"pts", "totalpoints", "totalcost", "pointstotal"}},
      {"list", {"armylist", "roster", "listfile"}},
      {"experience", {"xp"}}};
  for (const auto& [word, aliases] : synonyms) {
    if (!known_columns.contains(word)) continue;
    for (const std::string& other : aliases) known_columns.emplace(other, known_columns.at(word));
  }
  return known_columns;
}

}  // namespace fieldpost
