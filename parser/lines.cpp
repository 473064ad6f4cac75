#include "parser/lines.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "parser/words.hpp"

namespace fieldpost::parsing {
namespace {

bool is_space_or_end(std::string_view text, std::size_t offset) {
  return offset >= text.size() || is_space(decode_character(text, offset));
}

// Returns the size in bytes of the bullet or list number that starts `text`, or 0.
std::size_t get_bullet_size(std::string_view text) {
  constexpr std::u32string_view bullets = U"-*+•◦▪‣·●○■–—−\uF0B7";
  std::size_t end = 0;
  const char32_t first_character = decode_character(text, end);
  if (bullets.find(first_character) != std::u32string_view::npos) {
    const bool precedes_letter = end < text.size() && (text[end] | ' ') >= 'a' && (text[end] | ' ') <= 'z';
    return is_space_or_end(text, end) || (precedes_letter && first_character != '*') ? end : 0;
  }
  const std::size_t digit_offset = first_character == '(' ? 1 : 0;
  end = text.find_first_not_of("0123456789", digit_offset);
  if (end == digit_offset || end > digit_offset + 4 || (text[end] != '.' && text[end] != ')')) return 0;
  return is_space_or_end(text, end + 1) ? end + 1 : 0;
}

bool is_horizontal_rule(std::string_view text) {
  constexpr std::u32string_view rule_characters = U"-_=*~–—─";
  // A single hyphen or asterisk is a bullet, and "___" is a blank in the order form. Phones turn
  // "--" into one long dash.
  if (text.size() < 2 || text == "___") return false;
  for (std::size_t offset = 0; offset < text.size();) {
    if (!rule_characters.contains(decode_character(text, offset))) return false;
  }
  return true;
}

Line::Kind classify_line(std::string_view input_text) {
  if (input_text.empty()) return Line::Kind::blank;
  if (input_text.starts_with(echo_mark)) return Line::Kind::echoed;
  if (input_text.starts_with('>')) return Line::Kind::quoted;
  const bool is_rule = is_horizontal_rule(input_text) || input_text == "..." || input_text.starts_with("```");
  // "#2" is the number of a queue item.
  const bool is_comment = input_text.starts_with('#') && input_text.find_first_of("0123456789") != 1;
  return is_rule || is_comment ? Line::Kind::comment : Line::Kind::content;
}

}  // namespace

std::vector<Line> read_lines(std::string_view text) {
  std::vector<Line> lines;
  for (const std::string_view raw_line : split_lines(text)) {
    const std::string_view input_text = trim(raw_line);
    Line line{classify_line(input_text), static_cast<int>(lines.size()) + 1, input_text, input_text};
    const std::size_t bullet_size = line.kind == Line::Kind::content ? get_bullet_size(input_text) : 0;
    line.is_bulleted = bullet_size > 0;
    if (line.is_bulleted) line.content = trim(input_text.substr(bullet_size));
    if (line.content.starts_with(echo_mark)) line.kind = Line::Kind::echoed;
    line.indent = count_characters({raw_line.data(), input_text.data()});
    line.column = count_characters({raw_line.data(), line.content.data()});
    lines.push_back(line);
  }
  return lines;
}

bool has_horizontal_rule(Lines lines) { return std::ranges::any_of(lines, is_horizontal_rule, &Line::input_text); }

std::size_t find_next_text_line(Lines lines, std::size_t index) {
  for (++index; index < lines.size(); ++index) {
    if (lines[index].kind == Line::Kind::content || lines[index].kind == Line::Kind::echoed) break;
  }
  return index;
}

bool is_likely_wrapped(const Line& line) {
  const std::size_t length = line.indent + count_characters(line.input_text);
  return length >= 66 && length <= 78;
}

std::optional<KeyValue> split_key(std::string_view content) {
  constexpr std::size_t max_key_length = 40;
  const std::size_t colon = content.substr(0, max_key_length).find(':');
  if (colon == 0 || colon == std::string_view::npos || !is_space_or_end(content, colon + 1)) {
    return std::nullopt;
  }
  const std::string_view key = unquote(trim(content.substr(0, colon)));
  if (key.find_first_of(",#[{") != std::string_view::npos || std::ranges::count(key, ' ') > 2) {
    return std::nullopt;
  }
  const std::string_view value = trim(content.substr(colon + 1));
  return KeyValue{key, value.starts_with('#') ? "" : value};
}

}  // namespace fieldpost::parsing
