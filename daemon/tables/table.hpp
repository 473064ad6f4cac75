#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/column_name.hpp"
#include "base/message.hpp"

namespace fieldpost {

inline constexpr std::size_t max_table_bytes = 16'000'000;
inline constexpr std::size_t max_table_columns = 1'024;
inline constexpr std::size_t max_table_rows = 1'100'000;

using TableRow = std::vector<std::string>;

struct Table {
  std::string worksheet;       // empty for CSV
  std::vector<TableRow> rows;  // includes empty rows, so `rows[0]` is the spreadsheet's row 1
  std::size_t heading_row = 0;
  char separator = ',';
  std::vector<Message> remarks;  // choices that the user should check
};

// Returns 0 for a row that cannot be the headings, and more for a better match.
using HeadingScorer = std::function<int(const TableRow&)>;

// Reads a CSV, .xlsx or .ods file, identified by its content. The headings are the row with the
// highest score among the first 20, over every separator or visible worksheet. Throws
// ValidationError if the file is damaged or past a limit, if no row scores above 0
// ("sheet-no-headings"_msg), or if two worksheets tie.
Table read_table(std::string_view bytes, const HeadingScorer& score_headings);

bool is_blank_cell(const std::string& cell);

// Throws ValidationError for `cause` at the cell with these zero-based indexes, below `heading`.
[[noreturn]] void throw_cell_error(std::size_t row_index, std::size_t column_index, const Message& cause,
                                   std::string_view heading = {});

}  // namespace fieldpost
