#include "daemon/tables/csv.hpp"

#include <csv.h>

#include <memory>
#include <new>
#include <utility>

namespace fieldpost {
namespace {

struct CsvParseState {
  std::vector<TableRow> rows;
  TableRow row;
  int last_terminator = 0;
};

void append_cell(void* bytes, std::size_t size, void* state) {
  static_cast<CsvParseState*>(state)->row.emplace_back(static_cast<const char*>(bytes), size);
}

void end_row(int terminator, void* data) {
  CsvParseState& state = *static_cast<CsvParseState*>(data);
  const bool is_crlf_tail = terminator == CSV_LF && state.last_terminator == CSV_CR && state.row.empty();
  if (!is_crlf_tail) state.rows.push_back(std::exchange(state.row, {}));
  state.last_terminator = terminator;
}

}  // namespace

std::vector<TableRow> split_csv(std::string_view text, char separator, bool is_prefix) {
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> parser_guard(&parser, csv_free);
  csv_set_delim(&parser, separator);
  // libcsv's buffer grows by this block size, and a cell can be as long as `text`.
  csv_set_blk_size(&parser, text.size() / 8 + 128);
  CsvParseState state;
  if (csv_parse(&parser, text.data(), text.size(), append_cell, end_row, &state) != text.size()) throw std::bad_alloc();
  // Strict only at the end, because users type inches as 6" without quoting the cell.
  if (!is_prefix) csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  if (csv_fini(&parser, append_cell, end_row, &state) != 0)
    throw_cell_error(state.rows.size(), state.row.size(), {"sheet-open-quote"_msg});
  return std::move(state.rows);
}

}  // namespace fieldpost
