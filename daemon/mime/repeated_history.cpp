#include "daemon/mime/repeated_history.hpp"

#include <utility>
#include <vector>

#include "base/text.hpp"
#include "daemon/mime/ascii.hpp"
#include "daemon/mime/quote_headers.hpp"

namespace fieldpost::mail {
namespace {

using LineSpan = std::span<const std::string_view>;

constexpr std::size_t max_key_bytes = 200;
constexpr std::size_t max_separator_bytes = 400;
constexpr std::size_t min_separator_line_bytes = 20;
constexpr std::size_t max_header_field_count = 5;

// Returns the letters and digits of `text`, case-folded. Quoting changes wrapping, spacing and bullets, but not these.
std::string make_comparison_key(std::string_view text) {
  std::string key = fold_case(text);
  std::erase_if(key, [](char c) { return (c == ' ' || is_graphic(c)) && !is_alphanumeric(c); });
  return key;
}

// Tests whether a line occurs in earlier mail, even if it has been wrapped differently.
class EarlierLineIndex {
 public:
  explicit EarlierLineIndex(std::span<const EarlierText> earlier_texts) {
    texts_.reserve(earlier_texts.size());
    for (const EarlierText& earlier_text : earlier_texts) {
      std::string& text = texts_.emplace_back();
      std::vector<std::size_t> offsets;
      for (const auto line : split_lines(earlier_text.text)) {
        offsets.push_back(text.size());
        text += make_comparison_key(line);
      }
      for (const auto offset : offsets) {
        keys_.insert(std::string_view(text).substr(offset, max_key_bytes));
      }
    }
  }

  bool contains_line(std::string_view line) const {
    const std::string key = make_comparison_key(line).substr(0, max_key_bytes);
    const auto found = keys_.lower_bound(key);
    return !key.empty() && found != keys_.end() && found->starts_with(key);
  }

  // Returns the comparison key of the entire earlier text at `index`.
  const std::string& get_text_key(std::size_t index) const { return texts_[index]; }

 private:
  std::vector<std::string> texts_;
  std::set<std::string_view> keys_;  // the text from the start of each line; views of `texts_`
};

// Returns whether the first of `lines` may be a client's attribution or header block.
bool is_possible_separator(LineSpan lines) {
  const auto line = trim_blanks(lines.front());
  if (line.size() > max_separator_bytes) return false;
  if (find_header_value(line)) {
    for (const auto field : lines.first(std::min(lines.size(), max_header_field_count))) {
      if (!find_header_value(field)) break;
      if (has_address(field) || has_date_and_time(field)) return true;
    }
  }
  const bool has_colon = ends_with_colon(line);
  if (has_attribution_verb(line)) return has_colon || has_date(line) || has_address(line);
  if (has_address(line)) return has_colon || has_date(line) || line.ends_with('>');
  // "As I sent on 4/3/2030 at 9:15:" is written by the sender, not by a client.
  return has_date_and_time(line) && !line.contains(" I ") &&
         (has_colon || is_separator_line(line) || (is_digit(line.front()) && contains_any(line, {"GMT", "UTC"})));
}

bool is_long_separator_line(std::string_view line) {
  return is_separator_line(line) && line.size() >= min_separator_line_bytes;
}

class RepeatedHistoryFilter {
 public:
  RepeatedHistoryFilter(LineSpan lines, std::span<const EarlierText> earlier_texts, std::set<int> order_lines)
      : lines_(lines),
        earlier_texts_(earlier_texts),
        index_(earlier_texts),
        order_lines_(std::move(order_lines)),
        is_history_(lines.size()) {}

  Reply strip_history() {
    mark_separated_history();
    mark_trailing_mail();
    Reply reply;
    for (std::size_t index = 0; index < lines_.size(); ++index) {
      // Blank lines replace history, so that no order continues across it.
      (is_history_[index] ? reply.history : reply.input_text) += lines_[index];
      if (is_history_[index]) reply.history += '\n';
      reply.input_text += '\n';
    }
    reply.input_text.erase(reply.input_text.find_last_not_of('\n') + 1);
    reply.has_history = !reply.history.empty();
    return reply;
  }

 private:
  bool is_order(std::size_t index) const { return order_lines_.contains(static_cast<int>(index) + 1); }

  void mark_history(std::size_t start, std::size_t end) {
    for (; start < end; ++start) is_history_[start] = true;
  }

  // Marks each run from a separator up to the next new order, if it repeats an earlier order.
  void mark_separated_history() {
    bool in_yaml_order = false;  // the capitalised keys of a YAML order look like header fields
    for (std::size_t start = 0; start < lines_.size();) {
      in_yaml_order = find_header_value(lines_[start]) && (in_yaml_order || is_order(start));
      // A line that also occurs in an earlier mail was written by the sender.
      if (is_order(start) || in_yaml_order || is_blank(lines_[start]) ||
          !is_possible_separator(lines_.subspan(start)) || index_.contains_line(lines_[start])) {
        ++start;
        continue;
      }
      bool repeats_order = false;
      std::size_t end = start + 1;
      for (; end < lines_.size() && (!is_order(end) || index_.contains_line(lines_[end])); ++end) {
        repeats_order = repeats_order || is_order(end);
      }
      if (repeats_order) mark_history(start, end);
      start = end;
    }
  }

  // Marks a complete earlier mail at the end, below a new order, if the new mail replies to it or a long horizontal
  // rule precedes it.
  void mark_trailing_mail() {
    std::string key;
    std::vector<std::size_t> offsets;
    for (const auto line : lines_) {
      offsets.push_back(key.size());
      key += make_comparison_key(line);
    }
    for (std::size_t earlier_index = 0; earlier_index < earlier_texts_.size(); ++earlier_index) {
      const std::string& earlier_key = index_.get_text_key(earlier_index);
      if (earlier_key.empty() || !key.ends_with(earlier_key)) continue;
      // Horizontal rules and blank lines have empty keys, so they share the offset of the line after them.
      const auto same_offset_range = std::ranges::equal_range(offsets, key.size() - earlier_key.size());
      const auto start = static_cast<std::size_t>(same_offset_range.begin() - offsets.begin());
      if (same_offset_range.empty() || order_lines_.empty() || std::cmp_greater(*order_lines_.begin(), start)) {
        continue;
      }
      if (earlier_texts_[earlier_index].is_parent ||
          std::ranges::any_of(lines_.subspan(start, same_offset_range.size()), is_long_separator_line)) {
        mark_history(start, lines_.size());
      }
    }
  }

  LineSpan lines_;
  std::span<const EarlierText> earlier_texts_;
  EarlierLineIndex index_;
  std::set<int> order_lines_;
  std::vector<bool> is_history_;
};

}  // namespace

Reply strip_repeated_history(std::string_view input_text, std::span<const EarlierText> earlier_texts,
                             const OrderLineFinder& find_order_lines) {
  const std::vector<std::string_view> lines = split_lines(input_text);
  // Most mail has no sign of history, and need not be parsed or compared.
  bool may_have_history = std::ranges::any_of(earlier_texts, &EarlierText::is_parent);
  for (LineSpan remaining_lines = lines; !remaining_lines.empty() && !may_have_history;
       remaining_lines = remaining_lines.subspan(1)) {
    may_have_history = is_long_separator_line(remaining_lines.front()) || is_possible_separator(remaining_lines);
  }
  if (!may_have_history || earlier_texts.empty()) return {.input_text = std::string(input_text)};
  return RepeatedHistoryFilter(lines, earlier_texts, find_order_lines(input_text)).strip_history();
}

}  // namespace fieldpost::mail
