#include "daemon/game_service/price_sheet.hpp"

#include <set>

#include "base/name_words.hpp"
#include "base/text.hpp"
#include "daemon/tables/sheet_cell.hpp"
#include "daemon/tables/table.hpp"
#include "engine/mechanics/economy/prices/price_list.hpp"

namespace fieldpost {
namespace {

// Returns the key of a price entry for each known heading, which is written as its words without spaces.
const std::map<std::string, std::string>& get_price_keys_by_heading() {
  static const auto keys_by_heading = [] {
    const std::map<std::string, std::vector<std::string>> headings_by_key{
        {"name", {"unit", "unitname", "item", "entry", "datasheet"}},
        {"faction", {"army", "codex", "armybook"}},
        {"models", {"size", "unitsize", "modelcount", "numberofmodels", "noofmodels", "figures", "quantity", "qty"}},
        {"points",
         {"pts", "price", "total", "totalpoints", "totalcost", "unitcost", "unitpoints", "pointscost", "pointsperunit",
          "costperunit", "costtotal", "pointstotal"}},
        {"cost",
         {"costeach", "costpermodel", "pointseach", "pointspermodel", "ptseach", "ptspermodel", "pointsmodel",
          "ptsmodel", "priceeach", "pricepermodel", "ppm"}},
        {"type", {"unittype"}},
        {"slot", {"role", "battlefieldrole", "category"}},
        {"traits", {"trait"}},
        {"wounds", {}},
        {"monster", {}},
        {"least", {"minimum", "minimumsize"}}};
    std::map<std::string, std::string> result;
    for (const auto& [key, headings] : headings_by_key) {
      result[key] = key;
      for (const std::string& heading : headings) result[heading] = key;
    }
    return result;
  }();
  return keys_by_heading;
}

// Returns "" for an unknown heading, or one that starts with "#".
std::string find_price_key(const std::string& heading) {
  if (heading.size() > 100 || trim(heading).starts_with('#')) return "";
  const auto found = get_price_keys_by_heading().find(join(split_name_words(heading), ""));
  return found == get_price_keys_by_heading().end() ? "" : found->second;
}

int score_price_headings(const TableRow& row) {
  std::set<std::string> keys;
  for (const std::string& heading : row) keys.insert(find_price_key(heading));
  keys.erase("");
  return keys.size() < 2 ? 0 : static_cast<int>(keys.size());
}

class PriceSheetReader {
 public:
  PriceSheetReader(const Tables& tables, Table table) : tables_(tables), table_(std::move(table)) { read_headings(); }

  Value::Items read_entries() {
    Value::Items entries;
    for (row_index_ = table_.heading_row + 1; row_index_ < table_.rows.size(); ++row_index_) {
      const TableRow& row = table_.rows[row_index_];
      if (std::ranges::all_of(row, is_blank_cell) || row == get_headings() || is_total_row()) continue;
      if (entries.size() == max_price_entries)
        throw_error("name", {"too-many-prices"_msg, {{"most", max_price_entries}}});
      check_unplaced_cells();
      entries.push_back(read_entry());
    }
    if (entries.empty()) reject_order("price-sheet-empty"_msg);
    return entries;
  }

 private:
  const TableRow& get_headings() const { return table_.rows[table_.heading_row]; }

  void read_headings() {
    const std::vector<std::string> known_headings = get_keys(get_price_keys_by_heading());
    for (const auto& [index, heading] : std::views::enumerate(get_headings())) {
      const auto column = static_cast<std::size_t>(index);
      const std::string key = find_price_key(heading);
      if (!key.empty()) {
        if (const auto [first, is_new] = columns_.emplace(key, column); !is_new)
          throw_cell_error(table_.heading_row, column,
                           {"sheet-heading-twice"_msg, {{"first", format_column_name(first->second)}}}, heading);
      } else if (!trim(heading).starts_with('#')) {
        unplaced_columns_.push_back(column);
        const std::string similar =
            find_closest(join(split_name_words(truncate_text(heading, 100)), ""), known_headings);
        if (!similar.empty()) throw_unclear_column(column, get_price_keys_by_heading().at(similar));
      }
    }
    if (!columns_.contains("name") || !(columns_.contains("points") || columns_.contains("cost")))
      reject_order("price-sheet-headings"_msg);
  }

  [[noreturn]] void throw_unclear_column(std::size_t column, const std::string& key) const {
    throw_cell_error(table_.heading_row, column, {"sheet-column-unclear"_msg, {{"key", key}}},
                     truncate_text(get_headings()[column], 40));
  }

  [[noreturn]] void throw_error(const std::string& key, const Message& cause) const {
    throw_cell_error(row_index_, columns_.at(key), cause, get_headings()[columns_.at(key)]);
  }

  std::string get_cell(const std::string& key) const {
    const auto column = columns_.find(key);
    const TableRow& row = table_.rows[row_index_];
    return column == columns_.end() || column->second >= row.size() ? "" : normalize_name(row[column->second]);
  }

  bool is_total_row() const {
    const TableRow& row = table_.rows[row_index_];
    const std::string first_cell = join(split_name_words(*std::ranges::find_if_not(row, is_blank_cell)), "");
    return first_cell == "total" || first_cell == "totals" || first_cell == "grandtotal";
  }

  // Without its size, a unit's points would be taken for those of one model.
  void check_unplaced_cells() const {
    const TableRow& row = table_.rows[row_index_];
    for (std::size_t column = get_headings().size(); column < row.size(); ++column) {
      if (!is_blank_cell(row[column])) throw_cell_error(row_index_, column, {"sheet-row-too-long"_msg});
    }
    for (const std::size_t column : unplaced_columns_) {
      if (!columns_.contains("models") && column < row.size() && parse_number(trim(row[column])))
        throw_unclear_column(column, "models");
    }
  }

  std::optional<int> read_number(const std::string& key) const {
    const std::string text = get_cell(key);
    if (text.empty() || text == "-") return std::nullopt;
    std::string digits = fold_case(text);
    for (const std::string_view unit : {"points", "pts", "pt"}) {
      if (digits.ends_with(unit)) digits.resize(digits.size() - unit.size());
    }
    const auto number = parse_number(parse_cell(digits, Value::Kind::number, table_.separator, 0).get_text());
    if (!number || *number < 1 || *number > max_number)
      throw_error(key, {"price-sheet-number"_msg, {{"value", truncate_text(text, 40)}, {"most", max_number}}});
    return static_cast<int>(*number);
  }

  // Accepts a plural, or an army book's longer name: "Elites", "Fast Attack".
  std::string match_choice(const std::string& key, const std::string& text,
                           const std::vector<std::string>& choices) const {
    const bool allows_prefix = key == "slot";
    for (const std::string& candidate : {text, allows_prefix ? text.substr(0, text.find(' ')) : text}) {
      const auto found = std::ranges::find(choices, make_price_key(candidate), make_price_key);
      if (found != choices.end()) return *found;
    }
    throw_error(key,
                {"price-sheet-choice"_msg, {{"value", truncate_text(text, 40)}, {"choices", join(choices, ", ")}}});
  }

  // A blank is refused, since it may stand for the faction above it.
  std::string read_faction() const {
    const std::string faction = get_cell("faction");
    if (faction.empty() && columns_.contains("faction")) throw_error("faction", {"price-sheet-faction"_msg});
    return fold_case(faction) == "all" || fold_case(faction) == "any" ? "" : faction;
  }

  void read_description(Value& entry) const {
    for (const auto& [key, choices] : {std::pair("type", get_keys(tables_.types)), std::pair("slot", tables_.slots)}) {
      const std::string text = get_cell(key);
      if (fold_case(text) == "wargear") {
        entry.set("wargear", true);
      } else if (!text.empty() && text != "-") {
        entry.set(key, match_choice(key, text, choices));
      }
    }
    std::vector<std::string> traits;
    const std::string trait_text = columns_.contains("traits") && !get_cell("traits").empty()
                                       ? table_.rows[row_index_][columns_.at("traits")]
                                       : "";
    for (const auto part :
         std::views::chunk_by(trait_text, [](char, char next) { return !std::string_view(",;\r\n").contains(next); })) {
      std::string trait = normalize_name(std::string_view(part));
      trait.erase(0, trait.find_first_not_of(",;- "));
      if (!trait.empty()) traits.push_back(match_choice("traits", trait, tables_.traits));
    }
    if (!traits.empty()) entry.set("traits", traits);
    for (const char* key : {"wounds", "least"}) {
      if (const auto number = read_number(key)) entry.set(key, *number);
    }
    if (!get_cell("monster").empty()) entry.set("monster", get_cell("monster"));
  }

  Value read_entry() {
    const std::string name = get_cell("name");
    const std::string price_key = columns_.contains("points") ? "points" : "cost";
    const int model_count = read_number("models").value_or(1);
    const std::optional<int> cost = read_number("cost");
    const Points points = read_number("points")
                              .transform([](int total) { return Points{total}; })
                              .value_or(Points{cost.value_or(0)} * model_count);
    const Value arguments{{"force", name},    {"name", name},      {"models", model_count}, {"cost", cost.value_or(0)},
                          {"points", points}, {"most", max_number}};
    if (name.empty() || count_characters(name) > max_name_length)
      throw_error("name", {"price-sheet-name"_msg, {{"most", max_name_length}}});
    if (points == 0) throw_error(price_key, {"cost-missing"_msg, arguments});
    if (cost && Points{*cost} * model_count != points) throw_error("cost", {"cost-contradicts-points"_msg, arguments});
    Value entry{{"name", name}, {"models", model_count}, {"points", points}};
    const std::string faction = read_faction();
    if (!faction.empty()) entry.set("faction", faction);
    read_description(entry);
    const bool is_wargear = entry["wargear"].get_bool();
    const bool is_single = is_wargear || std::ranges::contains(entry["traits"].get_items(), Value("character"));
    if (!is_single && !cost && columns_.contains("models") && !read_number("models"))
      throw_error("models", {"price-sheet-models"_msg, arguments});
    if (points > max_number || (is_wargear && model_count > 1))
      throw_error(price_key, {"price-out-of-range"_msg, arguments});
    const auto [first, is_new] = points_by_subject_.emplace(
        std::tuple(make_price_key(faction), make_price_key(name), model_count, is_wargear), points);
    if (first->second != points)
      throw_error(price_key, {"price-twice"_msg, merge_values(arguments, {{"other", first->second}})});
    return entry;
  }

  const Tables& tables_;
  Table table_;
  std::map<std::string, std::size_t> columns_;  // by key
  std::vector<std::size_t> unplaced_columns_;
  std::map<std::tuple<std::string, std::string, int, bool>, Points> points_by_subject_;
  std::size_t row_index_ = 0;
};

}  // namespace

Value::Items parse_price_sheet(const Tables& tables, std::string_view bytes) {
  try {
    return PriceSheetReader(tables, read_table(bytes, score_price_headings)).read_entries();
  } catch (ValidationError& validation_error) {
    Message& cause = validation_error.diagnostics.front().cause;
    if (cause.key == "sheet-no-headings"_msg) cause = {"price-sheet-headings"_msg};
    throw;
  }
}

}  // namespace fieldpost
