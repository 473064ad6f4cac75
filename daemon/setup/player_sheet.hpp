#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "daemon/setup/sheet_columns.hpp"

namespace fieldpost {

// Players and their army lists, from a spreadsheet or a form's export.
class PlayerSheet {
 public:
  // Parses `bytes`. `factions` helps to recognize a column of factions. Throws `ValidationError` with the `file`, row
  // and column of each error.
  PlayerSheet(const Campaign& campaign, std::string file, std::string_view bytes,
              const std::vector<std::string>& factions = {});

  // Returns the players in setup format. Their line numbers encode rows, and exceed any YAML file's.
  const Value::Items& get_players() const { return players_; }
  const std::vector<Message>& get_remarks() const { return table_.remarks; }

  // Sets the sheet's file, row and column in each diagnostic of `validation_error` on such a line.
  void add_cell_locations(ValidationError& validation_error) const;

 private:
  void remove_repeated_columns();
  void read_rows();
  std::optional<std::size_t> find_error_column(const TableRow& row, const Value& arguments) const;

  std::string file_;
  Table table_;
  Headings headings_;
  Value::Items players_;
};

}  // namespace fieldpost
