#include "daemon/game_service/price_files.hpp"

#include "base/text.hpp"
#include "daemon/game_service/price_sheet.hpp"
#include "daemon/games/roster_mapping.hpp"
#include "daemon/platform/files.hpp"
#include "daemon/tables/table.hpp"
#include "engine/mechanics/economy/prices/price_list.hpp"
#include "roster/roster_file.hpp"

namespace fieldpost {
namespace {

struct PriceFileSetup {
  std::string file;
  std::optional<std::string> faction;
  FIELDPOST_RECORD("file", file, "faction", faction)
};

// A unit that the list has twice in one size gets the lower price, since the difference is its options.
Value::Items parse_list_prices(const Campaign& campaign, std::string_view bytes, const std::string& faction) {
  if (!supports_list_import(campaign)) reject_order("price-sheet-headings"_msg);
  Roster roster = parse_roster_file(bytes);
  if (const std::vector<Diagnostic> errors = validate_roster(roster); !errors.empty())
    throw ValidationError(errors.front());
  for (RosterUnit& unit : roster.units) unit.custom_name.clear();
  std::map<std::tuple<std::string, std::string, Points>, Value> entries_by_subject;
  for (const MappedUnit& unit : map_roster_units(campaign, roster, false)) {
    const Value& fields = unit.command.fields;
    const Points points = fields["points"].get_number() - fields["upgrades"].get_number();
    if (points < 1) continue;
    Value entry{{"name", remove_number_suffix(unit.command.subject)},
                {"points", points},
                {"faction", faction.empty() ? roster.faction : faction}};
    for (const char* key : {"models", "faction", "type", "slot", "wounds", "traits"}) {
      if (const Value* value = fields.find(key)) entry.set(key, *value);
    }
    Value& cheapest = entries_by_subject[{make_price_key(entry["faction"].get_text()),
                                          make_price_key(entry["name"].get_text()), entry["models"].get_number()}];
    if (cheapest.has_kind(Value::Kind::null) || points < cheapest["points"].get_number()) cheapest = std::move(entry);
  }
  return std::views::values(entries_by_subject) | std::ranges::to<std::vector>();
}

Value::Items parse_price_file(const Campaign& campaign, const std::filesystem::path& path, const std::string& faction) {
  const std::string bytes = read_bytes(path, max_table_bytes);
  const std::string extension = fold_case(path.extension().string());
  if (extension == ".ros" || extension == ".rosz" || extension == ".json")
    return parse_list_prices(campaign, bytes, faction);
  try {
    Value::Items entries = parse_price_sheet(campaign.tables, bytes);
    for (Value& entry : entries) {
      if (!faction.empty() && entry.find("faction") == nullptr) entry.set("faction", faction);
    }
    return entries;
  } catch (const ValidationError& validation_error) {
    // Spreadsheets and list builders both export .txt files.
    if (extension != ".txt" || validation_error.diagnostics.front().cause.key != "price-sheet-headings"_msg) throw;
  }
  return parse_list_prices(campaign, bytes, faction);
}

}  // namespace

Value::Items read_price_file(const Campaign& campaign, const std::filesystem::path& path, const std::string& faction) {
  return with_file_context(path.string(), [&] { return parse_price_file(campaign, path, faction); });
}

Setup import_price_files(const Campaign& campaign, Setup setup, const std::filesystem::path& directory) {
  const Value* prices = setup.unknown_members.find("prices");
  if (prices == nullptr || prices->has_kind(Value::Kind::null)) return setup;
  Value entries = Value::Items();
  for (const Value& item : prices->has_kind(Value::Kind::list) ? prices->get_items() : Value::Items{*prices}) {
    PriceFileSetup source{item.get_text()};
    if (item.find("file") != nullptr) {
      Deserializer deserializer;
      deserializer.read_value(item, "prices", source);
      deserializer.throw_if_errors();
    } else if (!item.has_kind(Value::Kind::text)) {
      entries.push_back(item);
      continue;
    }
    for (Value& entry : read_price_file(campaign, directory / source.file, source.faction.value_or(""))) {
      entry.line = item.line;
      entries.push_back(std::move(entry));
    }
  }
  entries.line = prices->line;
  setup.unknown_members.set("prices", std::move(entries));
  return setup;
}

}  // namespace fieldpost
