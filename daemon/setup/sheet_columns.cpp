#include "daemon/setup/sheet_columns.hpp"

#include "base/name_words.hpp"
#include "base/text.hpp"
#include "daemon/mime/message_parser.hpp"
#include "daemon/setup/column_content.hpp"
#include "daemon/setup/form_questions.hpp"
#include "daemon/setup/known_headings.hpp"

namespace fieldpost {
namespace {

using Scope = SheetColumn::Scope;

// Assigns keys to columns in passes, from the most certain to the least.
class ColumnMatcher {
 public:
  // Without `contents`, it matches by heading alone and throws nothing.
  ColumnMatcher(const KnownHeadings& known, const TableRow& row, std::size_t row_index = 0,
                std::vector<ColumnContent> contents = {})
      : known_(known),
        row_(row),
        row_index_(row_index),
        contents_(std::move(contents)),
        is_settled_(row.size()),
        needs_remark_(row.size(), true) {
    headings_.columns.resize(row.size());
    for (const std::string& heading : row) {
      // Bounds the work on a row of data that is tried as headings.
      const std::string prefix = truncate_text(heading, 300);
      normalized_heading_.push_back(normalize_heading(prefix));
      question_keys_.push_back(find_question_keys(prefix));
    }
  }

  Headings match_columns(bool has_teams) {
    has_teams_ = has_teams;
    run_pass(&ColumnMatcher::match_timestamp);
    run_pass(&ColumnMatcher::match_known_heading);
    run_pass(&ColumnMatcher::match_name_heading);
    run_pass(&ColumnMatcher::match_misspelling);
    match_player_name();
    apply_player_only_layout();
    run_pass(&ColumnMatcher::match_question);
    if (!contents_.empty()) run_pass(&ColumnMatcher::check_unassigned);
    for (std::size_t index = 0; index < row_.size(); ++index) {
      if (!needs_remark_[index] || normalized_heading_[index].empty()) continue;
      const auto& column = headings_.columns[index];
      headings_.remarks.push_back({column ? "sheet-heading-guessed"_msg : "sheet-column-left-out"_msg,
                                   {{"column", format_column_name(index)},
                                    {"heading", get_short_heading(index)},
                                    {"key", column ? column->key : ""}}});
    }
    return std::move(headings_);
  }

 private:
  using Kind = ColumnContent::Kind;

  void run_pass(void (ColumnMatcher::*match)(std::size_t)) {
    for (std::size_t index = 0; index < row_.size(); ++index) {
      if (!is_settled_[index]) (this->*match)(index);
    }
  }

  void settle_column(std::size_t index, std::optional<SheetColumn> column, bool needs_remark) {
    headings_.columns[index] = std::move(column);
    is_settled_[index] = true;
    needs_remark_[index] = needs_remark;
  }

  std::string get_short_heading(std::size_t index) const { return truncate_text(normalize_name(row_[index]), 40); }
  bool has_content(std::size_t index, Kind kind) const { return !contents_.empty() && contents_[index].kind == kind; }
  bool is_assigned(const SheetColumn& column) const { return std::ranges::contains(headings_.columns, column); }
  // Returns true if the campaign's players have `key`, and no column gives it yet.
  bool is_unassigned(const std::string& key) const {
    return known_.contains("player" + key) && !headings_.find_column(Scope::player, key) &&
           (key != "team" || has_teams_);
  }
  bool is_form() const { return headings_.find_column(Scope::player, timestamp_key).has_value(); }
  bool has_forces() const {
    return headings_.find_column(Scope::force, "name") || headings_.find_column(Scope::unit, "name");
  }
  bool asks_for(std::size_t index, const char* key) const { return std::ranges::contains(question_keys_[index], key); }

  void match_timestamp(std::size_t index) {
    if (asks_for(index, timestamp_key) && !is_form() && !has_content(index, Kind::flags))
      settle_column(index, SheetColumn{Scope::player, timestamp_key}, false);
  }

  void match_known_heading(std::size_t index) {
    // A form has columns of its own, such as "Name" and "Email", that it may leave empty.
    if (is_form() && has_content(index, Kind::blank)) return settle_column(index, {}, false);
    const auto found = known_.find(normalized_heading_[index]);
    if (found == known_.end()) return;
    const std::string& key = found->second.key;
    // An upload is a link to the form's own storage, and an "Address" may be a postal one.
    if ((key == "list" && (has_content(index, Kind::links) || has_content(index, Kind::flags))) ||
        (key == "email" && has_content(index, Kind::text) &&
         std::ranges::contains(contents_, Kind::addresses, &ColumnContent::kind)))
      return settle_column(index, {}, true);
    settle_column(index, found->second, false);
  }

  // "Name" is that of the first thing that has none yet.
  void match_name_heading(std::size_t index) {
    if (normalized_heading_[index] != "name") return;
    for (const char* heading : {"player", "force", "unit"}) {
      if (!is_assigned(known_.at(heading))) return settle_column(index, known_.at(heading), false);
      if (is_form()) break;
    }
    settle_column(index, {}, true);
  }

  void match_misspelling(std::size_t index) {
    const std::string& heading = normalized_heading_[index];
    if (!question_keys_[index].empty() || heading.empty() || is_side_question(row_[index])) return;
    const std::string closest = find_closest(heading, get_keys(known_));
    // The mere start of a known heading is not a misspelling of it.
    if (!closest.empty() && closest.size() <= heading.size() + 1 && !is_assigned(known_.at(closest)))
      settle_column(index, known_.at(closest), true);
  }

  // A whole name is preferred to its parts. A last name is joined to a first name, or to "Name".
  void match_player_name() {
    const auto find_question = [&](const char* key) -> std::optional<std::size_t> {
      for (std::size_t index = 0; index < row_.size(); ++index) {
        if (!is_settled_[index] && asks_for(index, key)) return index;
      }
      return std::nullopt;
    };
    const SheetColumn& name = known_.at("player");
    for (const char* key : {"name", first_name_key, last_name_key}) {
      const auto index = find_question(key);
      if (!index || is_assigned(name)) continue;
      settle_column(*index, name, true);
    }
    const auto name_index = headings_.find_column(Scope::player, "name");
    const auto last_name_index = find_question(last_name_key);
    if (!name_index || !last_name_index) return;
    if (asks_for(*name_index, first_name_key) ||
        (normalized_heading_[*name_index] == "name" && !find_question(first_name_key))) {
      settle_column(*last_name_index, SheetColumn{Scope::player, last_name_key}, false);
      needs_remark_[*name_index] = false;
    }
  }

  // With no other column about forces, "Army" is a faction and a place is a start.
  void apply_player_only_layout() {
    std::optional<std::size_t> army_index;
    std::optional<std::size_t> place_index;
    for (std::size_t index = 0; index < row_.size(); ++index) {
      const auto& column = headings_.columns[index];
      if (!column || column->scope == Scope::player) continue;
      if (normalized_heading_[index] == "army") {
        army_index = index;
      } else if (column->key == "at") {
        place_index = index;
      } else if (is_form() && normalized_heading_[index] == "armyname") {
        continue;
      } else {
        return;
      }
    }
    // Without starts, an army and its place are how a sheet puts a force on the map.
    if (place_index && !is_unassigned("start")) return;
    if (army_index && !is_unassigned("faction")) return;
    if (army_index) settle_column(*army_index, known_.at("faction"), true);
    if (place_index) settle_column(*place_index, known_.at("start"), true);
    // In a form, this is a title for the whole army, which a game has no use for.
    for (std::size_t index = 0; index < row_.size(); ++index) {
      if (normalized_heading_[index] == "armyname") settle_column(index, {}, true);
    }
  }

  // Returns false if the cells show that the column does not give `key`, whatever its heading says.
  bool may_give(std::size_t index, const std::string& key) const {
    if (contents_.empty()) return true;
    const Kind kind = contents_[index].kind;
    if (key == "email") return kind == Kind::addresses;
    if (kind == Kind::numbers) return key == "treasury" || key == "team";
    return kind == Kind::text || kind == Kind::coordinates;
  }

  void match_question(std::size_t index) {
    std::vector<std::string> keys = question_keys_[index];
    std::erase_if(keys, [&](const std::string& key) { return !is_unassigned(key) || !may_give(index, key); });
    if (keys.empty()) return;
    if (keys.size() > 1 && !contents_.empty()) throw_unassigned(index, keys.front());
    for (std::size_t other = index + 1; other < contents_.size(); ++other) {
      if (is_settled_[other] || !asks_for(other, keys.front().c_str()) || !may_give(other, keys.front())) continue;
      throw_heading_error(
          other,
          {"sheet-questions-compete"_msg,
           {{"first", format_column_name(index)}, {"heading", get_short_heading(index)}, {"key", keys.front()}}});
    }
    settle_column(index, known_.at("player" + keys.front()), true);
  }

  // Leaves a column out only if nothing suggests that it gives a key that is still missing.
  void check_unassigned(std::size_t index) {
    if (is_side_question(row_[index]) || has_content(index, Kind::blank)) return;
    if (has_content(index, Kind::addresses) && is_unassigned("email")) {
      if (std::ranges::count(contents_, Kind::addresses, &ColumnContent::kind) > 1) throw_unassigned(index, "email");
      return settle_column(index, known_.at("email"), true);
    }
    if (contents_[index].has_faction && is_unassigned("faction")) throw_unassigned(index, "faction");
    if (has_content(index, Kind::coordinates) && !is_assigned(known_.at("at"))) {
      if (has_forces()) throw_unassigned(index, "at");
      if (is_unassigned("start")) throw_unassigned(index, "start");
    }
    if (!has_forces() || has_content(index, Kind::flags)) return;
    for (const std::string& heading : split_name_words(truncate_text(row_[index], 300))) {
      const auto found = known_.find(heading);
      if (found == known_.end()) continue;
      const SheetColumn& column = found->second;
      const bool has_key =
          std::ranges::any_of(headings_.columns, [&](const auto& other) { return other && other->key == column.key; });
      if (column.scope != Scope::player && !has_key) throw_unassigned(index, column.key);
    }
  }

  [[noreturn]] void throw_unassigned(std::size_t index, const std::string& key) const {
    throw_heading_error(index, {"sheet-column-unclear"_msg, {{"key", key}}});
  }

  [[noreturn]] void throw_heading_error(std::size_t index, const Message& cause) const {
    throw_cell_error(row_index_, index, cause, get_short_heading(index));
  }

  const KnownHeadings& known_;
  const TableRow& row_;
  std::size_t row_index_;
  std::vector<ColumnContent> contents_;
  std::vector<std::string> normalized_heading_;
  std::vector<std::vector<std::string>> question_keys_;
  std::vector<bool> is_settled_;
  std::vector<bool> needs_remark_;
  bool has_teams_ = false;
  Headings headings_;
};

}  // namespace

std::optional<std::size_t> Headings::find_column(Scope scope, std::string_view key) const {
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const auto& column = columns[index];
    if (column && column->scope == scope && column->key == key) return index;
  }
  return std::nullopt;
}

std::string Headings::get_name(const TableRow& row, Scope scope) const {
  const auto get_text = [&](std::string_view key) {
    const auto index = find_column(scope, key);
    return index ? normalize_name(get_cell(row, *index)) : std::string();
  };
  std::string name = get_text("name");
  const std::string last_name = get_text(last_name_key);
  // Some people type their whole name in the first box.
  if (fold_case(name).ends_with(" " + fold_case(last_name))) return name;
  return normalize_name(name + " " + last_name);
}

HeadingScorer make_heading_scorer(const Campaign& campaign) {
  return [known = get_known_headings(campaign)](const TableRow& row) {
    const Headings headings = ColumnMatcher(known, row).match_columns(true);
    if (!headings.find_column(Scope::player, "name")) return 0;
    return static_cast<int>(
        std::ranges::count_if(headings.columns, [](const auto& column) { return column.has_value(); }));
  };
}

Headings read_headings(const Campaign& campaign, const Table& table, const std::vector<std::string>& factions) {
  const KnownHeadings known = get_known_headings(campaign);
  return ColumnMatcher(known, table.rows[table.heading_row], table.heading_row, classify_columns(table, factions))
      .match_columns(campaign.tables.has_teams);
}

const std::string& get_cell(const TableRow& row, std::size_t column_index) {
  static const std::string blank;
  return column_index < row.size() ? row[column_index] : blank;
}

bool is_data_row(const Table& table, std::size_t row_index) {
  const TableRow& row = table.rows[row_index];
  return row != table.rows[table.heading_row] && !std::ranges::all_of(row, is_blank_cell);
}

std::string extract_address(const std::string& cell) {
  constexpr std::string_view scheme = "mailto:";
  const std::string text = normalize_name(cell);
  if (text.starts_with(scheme)) return text.substr(scheme.size());
  if (!text.ends_with('>') || std::ranges::count(text, '@') != 1) return cell;
  const std::vector<std::string> addresses = mail::parse_addresses(text);
  return addresses.size() == 1 ? addresses.front() : cell;
}

}  // namespace fieldpost
