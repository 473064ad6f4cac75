#include "daemon/setup/form_responses.hpp"

#include <charconv>
#include <map>
#include <ranges>
#include <set>

#include "base/text.hpp"
#include "daemon/setup/form_questions.hpp"

namespace fieldpost {
namespace {

// A date and time, most significant field first, or a workbook's serial number alone.
using Timestamp = std::vector<double>;

// Returns an empty result for a text that is no timestamp. 01/02/2027 depends on `is_day_first`.
Timestamp parse_timestamp(const std::string& cell, bool is_day_first) {
  const std::string text = fold_case(cell);
  const char* end = text.data() + text.size();
  double serial = 0;
  if (!text.empty() && std::from_chars(text.data(), end, serial).ptr == end) return {serial};
  Timestamp fields;
  for (const char* next = text.data(); next < end && fields.size() < 6;) {
    unsigned number = 0;
    const char* after = std::from_chars(next, end, number).ptr;
    if (after != next) fields.push_back(number);
    next = std::max(after, next + 1);
  }
  if (fields.size() < 3) return {};
  fields.resize(6);
  if (fields[0] <= 31) {
    std::swap(fields[0], fields[2]);
    if (!is_day_first) std::swap(fields[1], fields[2]);
  }
  if (fields[1] < 1 || fields[1] > 12 || fields[2] < 1 || fields[2] > 31) return {};
  if (text.contains("am") && fields[3] == 12) fields[3] = 0;
  if (text.contains("pm") && fields[3] < 12) fields[3] += 12;
  return fields;
}

// Orders responses by their timestamps, or by their rows if those cannot be read.
class ResponseOrder {
 public:
  ResponseOrder(const Table& table, const std::vector<std::size_t>& row_indexes, std::size_t column) : column_(column) {
    for (const bool is_day_first : {true, false}) {
      std::map<std::size_t, Timestamp> times;
      for (const std::size_t index : row_indexes) {
        const std::string& cell = get_cell(table.rows[index], column);
        if (!is_blank_cell(cell)) times[index] = parse_timestamp(cell, is_day_first);
      }
      if (std::ranges::contains(times | std::views::values, Timestamp())) continue;
      is_in_row_order_ = is_in_row_order_ || std::ranges::is_sorted(times | std::views::values);
      interpretations_.push_back(std::move(times));
    }
  }

  // Returns true if the response in `upper_row` came after the one in `lower_row`.
  bool is_later(std::size_t upper_row, std::size_t lower_row) const {
    if (is_in_row_order_) return false;
    std::set<bool> results;
    for (const auto& times : interpretations_) {
      results.insert(times.contains(upper_row) && times.contains(lower_row) &&
                     times.at(upper_row) > times.at(lower_row));
    }
    if (results.size() > 1)
      throw_cell_error(lower_row, column_, {"sheet-timestamp-ambiguous"_msg, {{"row", upper_row + 1}}});
    return results.contains(true);
  }

 private:
  std::size_t column_;
  bool is_in_row_order_ = false;
  std::vector<std::map<std::size_t, Timestamp>> interpretations_;
};

// "Dave" may be "Dave Smith", but "Tom Smith" is not "Tim Smith", though they share an address.
bool may_be_same_person(const std::string& first_name, const std::string& second_name) {
  const auto get_words = [](const std::string& name) {
    return fold_case(name) | std::views::split(' ') |
           std::views::transform([](auto word) { return std::string(std::string_view(word)); }) |
           std::ranges::to<std::set>();
  };
  const std::set<std::string> first = get_words(first_name);
  const std::set<std::string> second = get_words(second_name);
  return std::ranges::includes(first, second) || std::ranges::includes(second, first);
}

}  // namespace

void merge_repeated_responses(Table& table, const Headings& headings) {
  using enum SheetColumn::Scope;
  const auto timestamp_column = headings.find_column(player, timestamp_key);
  const auto email_column = headings.find_column(player, "email");
  if (!timestamp_column || !email_column) return;
  std::vector<std::size_t> row_indexes;
  for (std::size_t index = table.heading_row + 1; index < table.rows.size(); ++index) {
    if (is_data_row(table, index) && !is_blank_cell(get_cell(table.rows[index], *email_column)))
      row_indexes.push_back(index);
  }
  const ResponseOrder order(table, row_indexes, *timestamp_column);
  // A form may be filled in once for each force or unit.
  std::map<std::array<std::string, 3>, std::size_t> latest_rows;
  for (const std::size_t index : row_indexes) {
    const TableRow& row = table.rows[index];
    const auto [entry, is_new] =
        latest_rows.try_emplace({fold_case(extract_address(row[*email_column])),
                                 fold_case(headings.get_name(row, force)), fold_case(headings.get_name(row, unit))},
                                index);
    if (is_new ||
        !may_be_same_person(headings.get_name(row, player), headings.get_name(table.rows[entry->second], player)))
      continue;
    std::size_t earlier = entry->second;
    if (order.is_later(earlier, index)) {
      earlier = index;
    } else {
      entry->second = index;
    }
    TableRow& latest = table.rows[entry->second];
    const TableRow replaced = std::exchange(table.rows[earlier], {});
    latest.resize(std::max(latest.size(), replaced.size()));
    for (std::size_t column = 0; column < replaced.size(); ++column) {
      if (is_blank_cell(latest[column])) latest[column] = replaced[column];
    }
    table.remarks.push_back({"sheet-answered-twice"_msg,
                             {{"name", truncate_text(headings.get_name(latest, player), 60)},
                              {"earlier", earlier + 1},
                              {"later", entry->second + 1}}});
  }
}

}  // namespace fieldpost
