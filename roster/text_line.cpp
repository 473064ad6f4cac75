#include "roster/text_line.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"
#include "roster/roster.hpp"
#include "roster/terms.hpp"

namespace fieldpost::roster_text {
namespace {

using Marks = std::initializer_list<std::string_view>;

// The rest of a longer line is ignored. It can only be options or rules text.
constexpr std::size_t max_line_characters = 1000;
constexpr std::size_t npos = std::string_view::npos;

const Marks decoration_marks = {"#", "+", "=", "-", "_", "|", "*", "─", "━", "═", "—", " "};
const Marks separator_marks = {" ", "-", "–", "—", ":", ",", ";", "|", "=", "@", "·", "*", ".."};
const Marks symbol_bullets = {"•", "◦", "·", "▪", "■", "●", "○", "‣", "∙", "⁃", "└", "➤", "\uF0B7"};
const Marks spaced_bullets = {"-# ", "- ", "* ", "~ ", ". ", "o ", "+ ", "– ", "— "};

bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
bool is_letter(char byte) { return std::isalpha(static_cast<unsigned char>(byte)) != 0; }

std::size_t count_digits(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::find_if_not(text, is_digit) - text.begin());
}

// Removes the first of `marks` that starts `text`, and returns it; empty if there is none.
std::string_view consume_mark(std::string_view& text, Marks marks) {
  for (const std::string_view mark : marks) {
    if (!text.starts_with(mark)) continue;
    text.remove_prefix(mark.size());
    return mark;
  }
  return {};
}

std::string_view trim_marks(std::string_view text, Marks marks) {
  while (!consume_mark(text, marks).empty()) {
  }
  for (;;) {
    const auto* mark = std::ranges::find_if(marks, [&](auto end) { return text.ends_with(end); });
    if (mark == marks.end()) return text;
    text.remove_suffix(mark->size());
  }
}

// Removes a number such as "1,990", "2.000" or "997.0" from the start of `text`, and returns it
// rounded. A value over `max_roster_points` is clamped to just above it.
std::int64_t consume_number(std::string_view& text, bool allows_space_separator) {
  std::int64_t value = 0;
  const auto consume_digits = [&] {
    for (; !text.empty() && is_digit(text.front()); text.remove_prefix(1))
      value = std::min(value * 10 + (text.front() - '0'), max_roster_points + 1);
  };
  consume_digits();
  const std::string_view separators = allows_space_separator ? ",.' " : ",.'";
  while (!text.empty() && separators.contains(text.front()) && count_digits(text.substr(1)) == 3) {
    text.remove_prefix(1);
    consume_digits();
  }
  if (text.starts_with('.') || text.starts_with(',')) {
    if (const std::size_t length = count_digits(text.substr(1)); length == 1 || length == 2) {
      value += text[1] >= '5' ? 1 : 0;
      text.remove_prefix(length + 1);
    }
  }
  return value;
}

bool consume_points_word(std::string_view& text) {
  std::string_view rest = text.substr(text.starts_with(' ') ? 1 : 0);
  std::size_t length = rest.starts_with("p.t") ? 2 : 0;
  while (length < rest.size() && is_letter(rest[length])) ++length;
  if (!roster_terms::is_points_word(fold_case(rest.substr(0, length)))) return false;
  rest.remove_prefix(length);
  consume_mark(rest, {"."});
  text = rest;
  return true;
}

// Parses a number and a points word at `offset` of `text`. `bracket` is the offset of the bracket
// that is open there, or `npos`.
std::optional<PointsToken> parse_points_at(std::string_view text, std::size_t offset, std::size_t bracket) {
  std::string_view before = text.substr(0, offset);
  std::string_view rest = text.substr(offset);
  const bool starts_field = (bracket != npos && bracket + 1 == offset) || before.ends_with(": ");
  PointsToken token{.value = consume_number(rest, starts_field)};
  if (!consume_points_word(rest)) return std::nullopt;
  token.is_increment = before.ends_with('+');
  token.is_per_model = !consume_mark(rest, {" each", " ea", " per model", "/model", " a model"}).empty();
  const std::size_t close = rest.find_first_of(")]");
  if (bracket == npos || close == npos) {
    token.prefix = before;
    token.suffix = rest;
    return token;
  }
  // Excludes "(2000 point limit)" and "(3 Points de Détachement)".
  if (close > 0 && !rest.starts_with(',')) return std::nullopt;
  token.notation = text[bracket] == '(' ? Notation::parentheses : Notation::brackets;
  token.prefix = text.substr(0, bracket);
  token.suffix = rest.substr(close + 1);
  for (const std::string_view other : {before.substr(bracket + 1), rest.substr(0, close)}) {
    if (!trim_separators(other).empty()) token.suffix.append(", ").append(trim_separators(other));
  }
  return token;
}

std::optional<PointsToken> find_bare_points(std::string_view text) {
  const bool is_enclosed = text.ends_with(')') || text.ends_with(']');
  if (is_enclosed) text.remove_suffix(1);
  const std::size_t start = text.find_last_of(is_enclosed ? "([" : " :=");
  if (start == npos) return std::nullopt;
  std::string_view number = text.substr(start + 1);
  if (count_digits(number) == 0 || number.starts_with('0') || number.size() > 5) return std::nullopt;
  const std::int64_t value = consume_number(number, false);
  const std::string_view prefix = text.substr(0, is_enclosed ? start : start + 1);
  // A small number without a separator is part of the name, as in "Squad 2".
  const bool has_separator = trim_separators(prefix).size() < trim(prefix).size();
  if (!number.empty() || (value < 20 && !has_separator)) return std::nullopt;
  return PointsToken{.value = value, .notation = Notation::bare, .prefix = std::string(prefix)};
}

// Returns true if `later` is the total of a line that has `earlier` too, as in "Orks 1000pts (995
// points)" and "Captain, sword (10 pts) - 110pts".
bool takes_precedence(const PointsToken& later, const PointsToken& earlier) {
  if (later.is_increment || later.is_per_model) return false;
  if (later.is_enclosed() == earlier.is_enclosed() || earlier.is_per_model) return true;
  return trim_separators(later.suffix).empty() && later.value * 2 > earlier.value;
}

// Returns the points of the line `text`. Those among the options after "[90 pts]:" are ignored.
std::optional<PointsToken> find_points_token(std::string_view text) {
  std::optional<PointsToken> found;
  std::size_t bracket = npos;
  for (std::size_t offset = 0; offset < text.size(); ++offset) {
    const char byte = text[offset];
    if (byte == '(' || byte == '[') bracket = offset;
    if (byte == ')' || byte == ']') bracket = npos;
    if (found && found->is_enclosed() && found->suffix.starts_with(':')) break;
    if (!is_digit(byte) || (offset > 0 && is_letter(text[offset - 1]))) continue;
    auto token = parse_points_at(text, offset, bracket);
    if (token && (!found || takes_precedence(*token, *found))) found = std::move(token);
    std::string_view rest = text.substr(offset);
    consume_number(rest, found && found->prefix.size() + 1 >= offset);
    offset = text.size() - rest.size() - 1;
  }
  return found ? found : find_bare_points(text);
}

void set_text(TextLine& line, std::string_view text) {
  line.text = truncate_text(text, max_line_characters);
  line.folded = fold_case(line.text);
  line.points = find_points_token(line.text);
  if (line.is_decorated && line.points && line.points->notation == Notation::bare) line.points.reset();
}

bool has_decoration(std::string_view text) {
  if (text.starts_with("+ ")) return text.contains(':') || text.substr(1).contains(" +");
  return trim_marks(text, decoration_marks).empty() ||
         !consume_mark(text, {"#", "++", "==", "--", "__", "| ", "─", "━", "═"}).empty();
}

// Removes "1. " or "1) " from the start of `text`.
bool consume_list_number(std::string_view& text) {
  std::string_view rest = text.substr(count_digits(text));
  if (rest.size() == text.size() || consume_mark(rest, {". ", ") "}).empty()) return false;
  text = rest;
  return true;
}

TextLine tokenize_line(std::string_view source, int number) {
  TextLine line{.number = number, .last_number = number};
  const std::string_view content = trim(source);
  if (content.empty() || content.starts_with('>')) return line;  // quoted mail is not read
  for (std::size_t offset = 0; source.data() + offset < content.data();)
    line.indent += decode_character(source, offset) == '\t' ? 4 : 1;

  // A tab separates the cells of a pasted table.
  std::string separated;
  for (const char byte : content.substr(0, 4 * max_line_characters))
    separated += byte == '\t' && separated.size() > 3 ? " | " : std::string(1, byte);
  const std::string normalized = normalize_name(separated);
  std::string_view text = normalized;
  line.is_decorated = !text.empty() && has_decoration(text);
  if (line.is_decorated) {
    text = trim_marks(text, decoration_marks);
  } else {
    line.bullet = consume_list_number(text) ? "1." : consume_mark(text, symbol_bullets);
    if (line.bullet.empty()) line.bullet = trim(consume_mark(text, spaced_bullets));
    while (line.bullet == "." && !consume_mark(text, {". "}).empty()) line.indent += 2;
    text = trim_marks(text, {" ", "*"});  // bold, as converted from HTML
  }
  set_text(line, text);
  return line;
}

// Returns true if a line break separates the points of `line` from its name, or divides them.
bool is_wrapped_at_points(const TextLine& line, const TextLine& next) {
  if (line.text.empty() || next.text.empty() || (line.points && line.points->is_enclosed())) return false;
  std::string_view rest = next.text;
  if (is_digit(line.text.back()) && next.bullet.empty() && consume_points_word(rest)) return !rest.starts_with(':');
  if (line.points && line.points->notation != Notation::bare) return false;
  return next.points && !next.is_decorated && trim_separators(next.points->prefix).empty() &&
         (next.points->is_enclosed() || (trim_separators(next.points->suffix).empty() && !line.text.ends_with(':')));
}

}  // namespace

void TextLine::append_continuation(const TextLine& continuation) {
  const std::string separator = continuation.bullet.empty() ? " " : " " + continuation.bullet + " ";
  set_text(*this, text + separator + continuation.text);
  last_number = continuation.last_number;
}

std::vector<TextLine> tokenize_lines(std::string_view text) {
  if (text.size() > max_roster_text_bytes ||
      std::cmp_greater(std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r')), max_roster_text_lines))
    throw ValidationError(
        Diagnostic{.cause = {"roster-text-too-long"_msg,
                             {{"lines", max_roster_text_lines}, {"kilobytes", max_roster_text_bytes >> 10}}}});
  std::vector<TextLine> lines;
  int number = 0;
  for (const std::string_view source : split_lines(text)) {
    TextLine line = tokenize_line(source, ++number);
    if (!lines.empty() && is_wrapped_at_points(lines.back(), line)) {
      lines.back().append_continuation(line);
    } else {
      lines.push_back(std::move(line));
    }
  }
  return lines;
}

std::optional<int> consume_count(std::string_view& text) {
  if (count_digits(text) == 0) return std::nullopt;
  std::string_view rest = text;
  const std::int64_t count = consume_number(rest, false);
  if (count == 0 || consume_mark(rest, {"x ", "X ", "× ", " x ", " X ", " × ", "×", " "}).empty()) return std::nullopt;
  text = rest;
  return static_cast<int>(count);
}

std::string_view trim_separators(std::string_view text) { return trim_marks(text, separator_marks); }

}  // namespace fieldpost::roster_text
