#include "daemon/setup/column_content.hpp"

#include <map>
#include <set>

#include "base/text.hpp"
#include "daemon/setup/sheet_columns.hpp"
#include "engine/model/grid.hpp"
#include "engine/rules/faction_names.hpp"

namespace fieldpost {
namespace {

ColumnContent::Kind classify_cell(const std::string& folded) {
  using enum ColumnContent::Kind;
  static const std::set<std::string_view> flag_words{"yes", "no", "y", "n", "maybe", "true", "false"};
  // Microsoft Forms fills its own "Email" column with this.
  if (folded.empty() || folded == "anonymous") return blank;
  if (folded.starts_with("http://") || folded.starts_with("https://")) return links;
  const std::size_t at_sign = folded.find('@');
  if (at_sign != std::string::npos && at_sign > 0 && folded.find('.', at_sign) != std::string::npos) return addresses;
  if (flag_words.contains(folded)) return flags;
  if (folded.find_first_not_of("0123456789.,' ") == std::string::npos) return numbers;
  return resembles_coordinate(folded) ? coordinates : text;
}

}  // namespace

std::vector<ColumnContent> classify_columns(const Table& table, const std::vector<std::string>& factions) {
  constexpr std::size_t max_faction_bytes = 240;
  std::set<std::string> faction_keys;
  for (const std::string& faction : factions) faction_keys.insert(make_faction_key(faction));
  std::vector<ColumnContent> contents(table.rows[table.heading_row].size());
  std::vector<std::map<ColumnContent::Kind, std::size_t>> counts(contents.size());
  for (std::size_t index = table.heading_row + 1; index < table.rows.size(); ++index) {
    if (!is_data_row(table, index)) continue;
    const TableRow& row = table.rows[index];
    for (std::size_t column = 0; column < std::min(row.size(), contents.size()); ++column) {
      const ColumnContent::Kind kind = classify_cell(fold_case(row[column]));
      if (kind != ColumnContent::Kind::blank) ++counts[column][kind];
      if (kind == ColumnContent::Kind::text && row[column].size() < max_faction_bytes &&
          faction_keys.contains(make_faction_key(row[column])))
        contents[column].has_faction = true;
    }
  }
  for (std::size_t column = 0; column < contents.size(); ++column) {
    if (counts[column].empty()) continue;
    contents[column].kind =
        std::ranges::max_element(counts[column], {}, [](const auto& entry) { return entry.second; })->first;
  }
  return contents;
}

}  // namespace fieldpost
