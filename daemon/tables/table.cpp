#include "daemon/tables/table.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "daemon/mime/charset.hpp"
#include "daemon/tables/csv.hpp"
#include "daemon/tables/workbook.hpp"
#include "engine/model/order.hpp"

namespace fieldpost {
namespace {

struct HeadingMatch {
  int score = 0;
  std::size_t row_index = 0;
};

HeadingMatch find_headings(const std::vector<TableRow>& rows, const HeadingScorer& score_headings) {
  constexpr std::size_t max_heading_rows = 20;
  HeadingMatch best;
  for (std::size_t index = 0; index < std::min(rows.size(), max_heading_rows); ++index) {
    if (rows[index].empty() || rows[index].size() > max_table_columns) continue;
    const int score = score_headings(rows[index]);
    if (score > best.score) best = {score, index};
  }
  return best;
}

Table read_csv_table(std::string_view bytes, const HeadingScorer& score_headings) {
  constexpr std::size_t prefix_size = 100'000;
  const std::string decoded = mail::to_utf8(bytes, "");
  const std::string text = decode_file(decoded);
  const auto line_count = std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r'));
  if (std::cmp_greater(line_count, max_table_rows))
    throw ValidationError(Diagnostic{{"sheet-too-long"_msg, {{"most", max_table_rows}}}});
  Table table;
  int best_score = 0;
  for (const char separator : {',', ';', '\t', '|'}) {
    const auto [score, row_index] =
        find_headings(split_csv(std::string_view(text).substr(0, prefix_size), separator, true), score_headings);
    if (score <= best_score) continue;
    best_score = score;
    table.separator = separator;
    table.heading_row = row_index;
  }
  if (best_score == 0) throw ValidationError(Diagnostic{{"sheet-no-headings"_msg}});
  table.rows = split_csv(text, table.separator);
  if (decoded != bytes && !bytes.contains('\0')) table.remarks.push_back({"sheet-not-unicode"_msg});
  return table;
}

Table read_workbook_table(std::string_view bytes, const HeadingScorer& score_headings) {
  struct Candidate {
    bool has_data;
    int score;
    Table* table;
  };
  std::vector<Table> tables = read_workbook(bytes);
  std::vector<Candidate> candidates;
  for (Table& table : tables) {
    const auto [score, row_index] = find_headings(table.rows, score_headings);
    table.heading_row = row_index;
    if (score > 0) candidates.push_back({table.rows.size() > row_index + 1, score, &table});
  }
  if (candidates.empty()) throw ValidationError(Diagnostic{{"sheet-no-headings"_msg}});
  std::ranges::stable_sort(candidates, std::greater(),
                           [](const Candidate& candidate) { return std::pair(candidate.has_data, candidate.score); });
  Table& best = *candidates[0].table;
  if (candidates.size() > 1 && candidates[1].has_data) {
    const Value names{{"first", truncate_text(best.worksheet, 40)},
                      {"second", truncate_text(candidates[1].table->worksheet, 40)}};
    if (candidates[0].score == candidates[1].score)
      throw ValidationError(Diagnostic{{"sheet-worksheets-tie"_msg, names}});
    best.remarks.push_back({"sheet-worksheet-chosen"_msg, names});
  }
  return std::move(best);
}

}  // namespace

Table read_table(std::string_view bytes, const HeadingScorer& score_headings) {
  // The signature of a compound file, which is an .xls workbook or an encrypted .xlsx.
  if (bytes.starts_with("\xD0\xCF\x11\xE0")) throw ValidationError(Diagnostic{{"sheet-is-a-workbook"_msg}});
  return bytes.starts_with("PK\3\4") ? read_workbook_table(bytes, score_headings)
                                     : read_csv_table(bytes, score_headings);
}

bool is_blank_cell(const std::string& cell) { return cell.empty() || normalize_name(cell).empty(); }

void throw_cell_error(std::size_t row_index, std::size_t column_index, const Message& cause, std::string_view heading) {
  throw ValidationError(Diagnostic{{"sheet-cell"_msg,
                                    {{"row", row_index + 1},
                                     {"column", format_column_name(column_index)},
                                     {"heading", heading},
                                     {"why", make_message_argument(cause)}}}});
}

}  // namespace fieldpost
