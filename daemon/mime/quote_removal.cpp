#include "daemon/mime/quote_removal.hpp"

#include <optional>
#include <span>
#include <vector>

#include "base/text.hpp"
#include "daemon/mime/ascii.hpp"
#include "daemon/mime/charset.hpp"
#include "daemon/mime/plain_text.hpp"
#include "daemon/mime/quote_headers.hpp"

namespace fieldpost::mail {
namespace {

using Lines = std::span<const std::string_view>;

constexpr std::size_t max_attribution_bytes = 400;
constexpr std::size_t min_wrap_width = 68;
constexpr std::size_t max_header_block_lines = 14;
constexpr std::size_t max_omitted_bytes = 200'000;

bool is_quoted(std::string_view line) { return trim_blanks(line).starts_with('>'); }

Lines skip_blank_lines(Lines lines) {
  while (!lines.empty() && is_blank(lines.front())) lines = lines.subspan(1);
  return lines;
}

// Returns whether `lines` start with the From, date, To and Subject fields that Outlook puts above an earlier mail, and
// most clients above a forwarded one.
bool starts_header_block(Lines lines, bool follows_separator) {
  if (!find_header_value(lines.front())) return false;
  std::vector<std::string> values;
  int gap_line_count = 0;  // a value may wrap, or every line be followed by a blank one
  for (const auto line : lines.first(std::min(lines.size(), max_header_block_lines))) {
    if (const auto value = find_header_value(line)) {
      values.emplace_back(value->substr(0, max_attribution_bytes));
      gap_line_count = 0;
    } else if (++gap_line_count > 1 || is_separator_line(line)) {
      break;
    } else if (line.contains("@")) {
      values.back() += line.substr(0, max_attribution_bytes);
    }
  }
  if (values.size() < 3) return false;
  const bool includes_address = std::ranges::any_of(values, has_address);
  const bool includes_date = std::ranges::any_of(values, has_date_and_time);
  if (follows_separator && (includes_address ? std::ranges::any_of(values, has_date) : includes_date)) return true;
  // Without a separator, the first two fields must match, so that "Ready: yes" is not mistaken for one. A date in
  // non-ASCII digits is not detected, so four fields are accepted instead.
  if (has_address(values[0])) return includes_date || (values[0].contains("<") && values.size() > 3);
  if (has_address(values[1])) return has_date_and_time(values[0]);
  if (values.size() > 4 && has_address(values[2])) return false;  // the header block starts on the next line
  return has_date_and_time(values[1]) && (includes_address || values.size() > 3);
}

bool was_wrapped(std::string_view line, std::string_view next_line) {
  return !is_blank(next_line) && !is_quoted(next_line) &&
         (trim_blanks(line).ends_with('<') || line.size() + slice_before(next_line, " ").size() >= min_wrap_width);
}

// Returns whether `line` is the end of an attribution, such as "wrote:".
bool is_attribution_end(std::string_view line) {
  return !is_quoted(line) && !has_address(line) && has_attribution_verb(line) && ends_with_colon(trim_blanks(line));
}

struct Attribution {
  std::size_t line_count = 0;
  bool precedes_quote = false;
};

// Parses "On DATE, NAME <ADDRESS> wrote:", which may be wrapped. Before a quotation it needs a date or an address;
// elsewhere both, except that a separator above it replaces the address, and "<ADDRESS> wrote:" is sufficient.
std::optional<Attribution> read_attribution(Lines lines, bool follows_separator) {
  const auto first_line = trim_blanks(lines.front());
  if (first_line.size() > max_attribution_bytes || first_line.starts_with("- ")) return {};
  std::string text(first_line);
  std::size_t line_count = 1;
  const auto is_complete = [&] { return ends_with_colon(text) || is_separator_line(text); };
  // Only a line that starts with the date is joined to the next, so that a long order is not consumed.
  while (!is_complete() && line_count < std::min<std::size_t>(lines.size(), 3) &&
         has_date_and_time(first_line.substr(0, min_wrap_width)) && !has_date_and_time(lines[line_count]) &&
         (was_wrapped(lines[line_count - 1], lines[line_count]) ||
          (has_address(first_line) && is_attribution_end(lines[line_count])))) {
    text.append(" ").append(trim_blanks(lines[line_count++]).substr(0, max_attribution_bytes));
  }
  // A wrap just before the address's ">" makes the next line look like a quotation.
  const bool is_address_wrapped = text.contains("<") && !text.contains(">") && has_address(text) &&
                                  line_count < lines.size() && is_quoted(lines[line_count]);
  if (!is_complete() && !is_address_wrapped) {
    // Without a colon, one line must have every other part of an attribution.
    if (!has_attribution_verb(first_line) || !has_address(first_line) || !has_date_and_time(first_line)) return {};
    line_count = 1;
  }

  const auto remaining_lines = skip_blank_lines(lines.subspan(line_count));
  const bool precedes_quote = !remaining_lines.empty() && is_quoted(remaining_lines.front());
  const bool includes_address = has_address(text);
  const bool includes_date = has_date_and_time(text) || (includes_address && has_date(text));
  const bool has_author = includes_address && text.contains("> ") && has_attribution_verb(slice_after(text, "> "));
  const bool is_attribution = precedes_quote ? includes_address || includes_date
                                             : has_author || ((includes_address || follows_separator) && includes_date);
  if (!is_attribution || (starts_in_lower_case(first_line) && !(includes_address && includes_date))) return {};
  return Attribution{line_count, precedes_quote};
}

void drop_trailing_blank_lines(std::vector<std::string_view>& input_lines) {
  while (!input_lines.empty() && is_blank(input_lines.back())) input_lines.pop_back();
}

// Drops the separator or the "Begin forwarded message:" that precedes earlier mail.
void drop_history_prefix(std::vector<std::string_view>& input_lines) {
  drop_trailing_blank_lines(input_lines);
  if (!input_lines.empty() &&
      (is_separator_line(input_lines.back()) || ends_with_colon(trim_blanks(input_lines.back())))) {
    input_lines.pop_back();
  }
}

std::string join_input_lines(std::vector<std::string_view> input_lines) {
  drop_trailing_blank_lines(input_lines);
  std::string input_text;
  for (const auto line : skip_blank_lines(input_lines)) {
    if (!input_text.empty()) input_text += '\n';
    input_text += strip_link_targets(line.substr(0, line.find_last_not_of(" \t") + 1));
  }
  return input_text;
}

// Returns whether the earlier mail in `lines` has quote marks, so that inline replies may follow it.
bool starts_quotation(Lines lines) {
  lines = skip_blank_lines(lines);
  if (lines.empty()) return false;
  const auto attribution = read_attribution(lines, true);
  return is_quoted(lines.front()) || (attribution && attribution->precedes_quote);
}

// Appends `line` to `omitted_text` without its quote marks, unless it is blank or an example from fieldpost's mail.
void append_omitted(std::string& omitted_text, std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of("> \t"), line.size()));
  if (!line.empty() && !line.starts_with(echo_mark) && omitted_text.size() + line.size() < max_omitted_bytes) {
    omitted_text.append(line) += '\n';
  }
}

}  // namespace

Reply split_reply(std::string_view text) {
  std::vector<std::string_view> all_lines;
  for (; !text.empty(); text = slice_after(text, "\n")) all_lines.push_back(slice_before(text, "\n"));

  Reply reply;
  std::vector<std::string_view> input_lines;
  bool in_signature = false;  // a quotation ends the signature, because inline replies may follow it
  bool follows_separator = false;
  bool follows_quote = false;
  Lines remaining_lines = all_lines;
  for (; !remaining_lines.empty(); remaining_lines = remaining_lines.subspan(1)) {
    const auto line = remaining_lines.front();
    if (is_blank(line)) {
      if (!in_signature && !follows_quote) input_lines.push_back(line);
      continue;
    }
    follows_quote = is_quoted(line);
    if (follows_quote) {
      drop_trailing_blank_lines(input_lines);
      in_signature = false;
      reply.has_history = true;
      append_omitted(reply.history, line);
    } else if (const auto banner_offset = find_history_banner(line);
               banner_offset && !starts_quotation(remaining_lines.subspan(1))) {
      // Some clients put no line break between the typed text and the banner.
      const auto input_text = line.substr(0, *banner_offset);
      if (input_text.find_first_not_of("* \t") != std::string_view::npos && !in_signature) {
        input_lines.push_back(input_text);
      }
      reply.has_history = true;
      remaining_lines = remaining_lines.subspan(1);
      break;
    } else if (const auto attribution = read_attribution(remaining_lines, follows_separator);
               attribution && attribution->precedes_quote) {
      if (follows_separator && !in_signature) drop_history_prefix(input_lines);
      for (const auto attribution_line : remaining_lines.first(attribution->line_count))
        append_omitted(reply.history, attribution_line);
      remaining_lines = remaining_lines.subspan(attribution->line_count - 1);
    } else if (attribution || starts_header_block(remaining_lines, follows_separator)) {
      drop_history_prefix(input_lines);
      reply.has_history = true;
      break;
    } else if (in_signature) {
      append_omitted(reply.signature, line);
    } else {
      in_signature = line == "-- ";
      if (!in_signature) input_lines.push_back(line);
    }
    follows_separator = is_separator_line(line);
  }
  for (const auto line : remaining_lines) append_omitted(reply.history, line);
  reply.input_text = join_input_lines(std::move(input_lines));
  return reply;
}

}  // namespace fieldpost::mail
