#pragma once

#include <optional>
#include <string>
#include <vector>

#include "daemon/tables/table.hpp"
#include "engine/turn/campaign.hpp"

namespace fieldpost {

// The setup key that one column of a spreadsheet gives.
struct SheetColumn {
  enum class Scope { player, force, unit, force_or_unit };

  Scope scope = Scope::player;
  std::string key;
  Value::Kind kind = Value::Kind::text;

  bool operator==(const SheetColumn&) const = default;
};

struct Headings {
  std::vector<std::optional<SheetColumn>> columns;  // unset for one that is left out
  std::vector<Message> remarks;                     // on what was guessed or left out

  std::optional<std::size_t> find_column(SheetColumn::Scope scope, std::string_view key) const;
  // Returns the name that `row` gives in `scope`, or "". A player's includes their last name.
  std::string get_name(const TableRow& row, SheetColumn::Scope scope) const;
};

// Returns a scorer that counts the keys that a row of headings gives, if one is the player's name.
HeadingScorer make_heading_scorer(const Campaign& campaign);

// Assigns a key to each column of `table`, from its heading and its cells. Two columns may get the
// same key. Throws ValidationError for a column that seems to give a key but cannot be assigned,
// such as one that has any of `factions` under an unknown heading.
Headings read_headings(const Campaign& campaign, const Table& table, const std::vector<std::string>& factions);

// Returns "" for a column past the end of `row`.
const std::string& get_cell(const TableRow& row, std::size_t column_index);
// Returns false for a blank row, or one that repeats the headings.
bool is_data_row(const Table& table, std::size_t row_index);
// Returns the address in "Ana <ana@example.org>" or "mailto:ana@example.org", or else `cell`.
std::string extract_address(const std::string& cell);

}  // namespace fieldpost
