#include "daemon/setup/player_sheet.hpp"

#include <ranges>

#include "base/text.hpp"
#include "base/yaml.hpp"

#include "daemon/platform/files.hpp"
#include "daemon/setup/form_questions.hpp"
#include "daemon/setup/form_responses.hpp"
#include "daemon/tables/sheet_cell.hpp"

namespace fieldpost {
namespace {

constexpr int first_row_line = max_yaml_bytes + 1;

// A player, a force or a unit, accumulated from the rows parsed so far.
struct SheetEntry {
  Value keys;
  std::vector<SheetEntry> children;
  std::map<std::string, std::size_t> children_by_name;

  SheetEntry& add_child(const std::string& name, int line) {
    SheetEntry& child = children.emplace_back();
    child.keys.set("name", parse_cell(name, Value::Kind::text, ',', line));
    child.keys.line = line;
    return child;
  }

  SheetEntry& find_or_add_child(const std::string& name, int line) {
    const auto [found, is_new] = children_by_name.emplace(fold_case(name), children.size());
    return is_new ? add_child(name, line) : children[found->second];
  }

  Value to_document(const char* children_key = "forces") const {
    Value result = keys;
    Value::Items items;
    for (const SheetEntry& child : children) items.push_back(child.to_document("units"));
    if (!items.empty()) result.set(children_key, std::move(items)).line = keys.line;
    return result;
  }
};

// Parses rows in order. A blank name continues the player or the force of the previous row.
class RowParser {
 public:
  RowParser(const Headings& headings, char separator) : headings_(headings), separator_(separator) {}

  void parse_row(const TableRow& row, int line) {
    using enum SheetColumn::Scope;
    const auto get_name = [&](SheetColumn::Scope scope) { return headings_.get_name(row, scope); };
    if (!get_name(player).empty()) {
      const std::size_t previous_count = root_.children.size();
      SheetEntry* row_player = &root_.find_or_add_child(get_name(player), line);
      if (row_player != player_ || root_.children.size() != previous_count) force_ = nullptr;
      player_ = row_player;
    }
    // A form's response stands alone, so a row of totals must not be added to the player above it.
    if (get_name(player).empty() && get_name(force).empty() && get_name(unit).empty() &&
        headings_.find_column(player, timestamp_key))
      return add_error(line, headings_.find_column(player, "name"), {"sheet-response-nameless"_msg});
    if (player_ == nullptr) return add_error(line, headings_.find_column(player, "name"), {"sheet-no-player"_msg});
    // Without a roster, one name on two rows is two forces, which is an error.
    if (!get_name(force).empty()) {
      force_ = get_name(unit).empty() ? &player_->add_child(get_name(force), line)
                                      : &player_->find_or_add_child(get_name(force), line);
      player_->children_by_name.emplace(fold_case(get_name(force)), player_->children.size() - 1);
    }
    SheetEntry* row_unit = nullptr;
    if (!get_name(unit).empty()) {
      if (force_ == nullptr) return add_error(line, headings_.find_column(unit, "name"), {"sheet-no-force"_msg});
      row_unit = &force_->add_child(get_name(unit), line);
    }
    SheetEntry* row_force = get_name(force).empty() && row_unit == nullptr ? nullptr : force_;
    const std::map<SheetColumn::Scope, SheetEntry*> owners{{player, player_},
                                                           {force, row_force},
                                                           {unit, row_unit},
                                                           {force_or_unit, row_unit != nullptr ? row_unit : row_force}};
    for (std::size_t index = 0; index < row.size(); ++index) {
      if (normalize_name(row[index]).empty()) continue;
      if (index >= headings_.columns.size()) return add_error(line, index, {"sheet-row-too-long"_msg});
      const auto& column = headings_.columns[index];
      if (!column || column->key == "name" || column->key == last_name_key || column->key == timestamp_key) continue;
      SheetEntry* owner = owners.at(column->scope);
      if (owner == nullptr) return add_error(line, index, {"sheet-nameless"_msg});
      set_cell_value(*owner, *column, row[index], line, index);
    }
  }

  Value::Items take_players() {
    deserializer_.throw_if_errors();
    Value::Items players;
    for (const SheetEntry& player : root_.children) players.push_back(player.to_document());
    return players;
  }

 private:
  void set_cell_value(SheetEntry& owner, const SheetColumn& column, const std::string& text, int line,
                      std::size_t index) {
    Value value;
    try {
      value = parse_cell(column.key == "email" ? extract_address(text) : text, column.kind, separator_, line);
    } catch (const ValidationError& validation_error) {
      return add_error(line, index, validation_error.diagnostics.front().cause);
    }
    const Value* existing_value = owner.keys.find(column.key);
    if (existing_value == nullptr) {
      owner.keys.set(column.key, std::move(value));
    } else if (*existing_value != value &&
               (value.get_text().empty() || fold_case(existing_value->get_text()) != fold_case(value.get_text()))) {
      add_error(line, index,
                {column.key == "email" ? "sheet-namesakes"_msg : "sheet-differs"_msg,
                 {{"whose", owner.keys["name"]},
                  {"key", column.key},
                  {"faction", column.key == "faction"},
                  {"row", existing_value->line - first_row_line + 1}}});
    }
  }

  void add_error(int line, std::optional<std::size_t> column, Message cause) {
    cause.arguments.set("column_index", column.value_or(0));
    deserializer_.add_error(line, std::move(cause));
  }

  const Headings& headings_;
  char separator_;
  Deserializer deserializer_;
  SheetEntry root_;
  SheetEntry* player_ = nullptr;
  SheetEntry* force_ = nullptr;
};

}  // namespace

PlayerSheet::PlayerSheet(const Campaign& campaign, std::string file, std::string_view bytes,
                         const std::vector<std::string>& factions)
    : file_(std::move(file)) {
  try {
    with_file_context(file_, [&] {
      table_ = read_table(bytes, make_heading_scorer(campaign));
      headings_ = read_headings(campaign, table_, factions);
      table_.remarks.append_range(headings_.remarks);
      remove_repeated_columns();
      merge_repeated_responses(table_, headings_);
      read_rows();
    });
  } catch (ValidationError& validation_error) {
    add_cell_locations(validation_error);
    throw;
  }
}

// Throws if two columns give one key, unless they have the same cells, as a form's own "Email" column and its question
// may.
void PlayerSheet::remove_repeated_columns() {
  auto& columns = headings_.columns;
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const std::size_t first = std::ranges::find(columns, columns[index]) - columns.begin();
    if (!columns[index] || first == index) continue;
    for (const TableRow& row : table_.rows | std::views::drop(table_.heading_row + 1)) {
      if (fold_case(get_cell(row, first)) == fold_case(get_cell(row, index))) continue;
      throw ValidationError(
          Diagnostic{{"sheet-heading-twice"_msg, {{"first", format_column_name(first)}, {"column_index", index}}},
                     first_row_line + static_cast<int>(table_.heading_row)});
    }
    columns[index].reset();
  }
}

void PlayerSheet::read_rows() {
  RowParser row_parser(headings_, table_.separator);
  for (std::size_t index = table_.heading_row + 1; index < table_.rows.size(); ++index) {
    if (is_data_row(table_, index)) row_parser.parse_row(table_.rows[index], first_row_line + static_cast<int>(index));
  }
  players_ = row_parser.take_players();
  if (players_.size() < 2) reject_order("sheet-too-few"_msg, {{"count", players_.size()}});
}

// Returns the column of `row` that best matches a diagnostic's `arguments`, or nullopt. The engine's diagnostic
// identifies only a row, and the key or value that it rejected.
std::optional<std::size_t> PlayerSheet::find_error_column(const TableRow& row, const Value& arguments) const {
  if (const Value* column_index = arguments.find("column_index")) return column_index->get_number();
  std::optional<std::size_t> best_index;
  int best_score = 0;
  for (std::size_t index = 0; index < headings_.columns.size(); ++index) {
    const auto& column = headings_.columns[index];
    if (!column) continue;
    const std::string cell = index < row.size() ? fold_case(row[index]) : "";
    int score = column->key == arguments["key"].get_text() ? 2 : 0;
    for (const char* argument_name : {"value", "place", "at", "name", "address", "zone"}) {
      if (!cell.empty() && cell == fold_case(arguments[argument_name].get_text())) ++score;
    }
    if (score > best_score) std::tie(best_index, best_score) = std::pair(index, score);
  }
  return best_index;
}

void PlayerSheet::add_cell_locations(ValidationError& validation_error) const {
  for (Diagnostic& diagnostic : validation_error.diagnostics) {
    if (diagnostic.line < first_row_line) continue;
    const std::size_t row = diagnostic.line - first_row_line;
    const auto column = find_error_column(table_.rows[row], diagnostic.cause.arguments);
    const TableRow& headings = table_.rows[table_.heading_row];
    diagnostic.cause = {
        "sheet-cell"_msg,
        {{"row", row + 1},
         {"column", column ? format_column_name(*column) : ""},
         {"heading", column && *column < headings.size() ? truncate_text(normalize_name(headings[*column]), 40) : ""},
         {"why", make_message_argument(diagnostic.cause)}}};
    diagnostic.file = file_;
    diagnostic.line = 0;
  }
}

}  // namespace fieldpost
