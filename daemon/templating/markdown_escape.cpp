#include "daemon/templating/markdown_escape.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace fieldpost {
namespace {

constexpr std::string_view ascii_digits = "0123456789";

bool is_ascii_alphanumeric(char byte) {
  return ascii_digits.contains(byte) || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

// Returns whether a block can start at the end of `markdown`: its last line has only container markers.
bool is_at_block_start(std::string_view markdown) {
  const std::size_t last_index = markdown.find_last_not_of(" \t>*+-.)0123456789");
  if (last_index != std::string_view::npos && markdown[last_index] != '\n') return false;
  return markdown.empty() || std::string_view(" \t\n>").contains(markdown.back());
}

// Returns the index of the character that would start a block if `line` began a line, or npos.
std::size_t find_block_marker(std::string_view line) {
  const std::size_t first_index = line.find_first_not_of(" \t");
  if (first_index == std::string_view::npos) return first_index;
  const std::size_t end = std::min(line.find_first_not_of(ascii_digits, first_index), line.size());
  if (end == line.size()) return std::string_view::npos;
  const char next_byte = end + 1 < line.size() ? line[end + 1] : ' ';
  const bool is_marker =
      end > first_index
          ? std::string_view(".)").contains(line[end]) && (next_byte == ' ' || next_byte == '\t')
          : line[end] == '#' || (std::string_view("+-").contains(line[end]) && !is_ascii_alphanumeric(next_byte));
  return is_marker ? end : std::string_view::npos;
}

void append_markdown_line(std::string& markdown, std::string_view line) {
  const bool starts_block = is_at_block_start(markdown);
  const std::size_t indent = line.find_first_not_of(" \t");
  const std::size_t marker_index = starts_block ? find_block_marker(line) : std::string_view::npos;
  for (std::size_t index = 0; index < line.size(); ++index) {
    const char byte = line[index];
    const char next_byte = index + 1 < line.size() ? line[index + 1] : ' ';
    const bool is_inside_word = index > 0 && is_ascii_alphanumeric(line[index - 1]) && is_ascii_alphanumeric(next_byte);
    // Not every Markdown processor honours a backslash before these four.
    if (byte == '<' || byte == '>') {
      markdown += byte == '<' ? "&lt;" : "&gt;";
    } else if (byte == '&' && (is_ascii_alphanumeric(next_byte) || next_byte == '#')) {
      markdown += "&amp;";
    } else if (byte == '=' && starts_block && index == indent) {
      markdown += "&#61;";
    } else {
      if (index == marker_index || std::string_view("\\`*[]|~").contains(byte) || (byte == '_' && !is_inside_word))
        markdown += '\\';
      markdown += byte;
    }
  }
}

}  // namespace

void append_markdown_text(std::string& markdown, std::string_view text) {
  for (std::size_t end = 0; (end = text.find_first_of("\r\n")) != std::string_view::npos; text.remove_prefix(end + 1)) {
    append_markdown_line(markdown, text.substr(0, end));
    if (!text.substr(end).starts_with("\r\n")) markdown += '\n';
  }
  append_markdown_line(markdown, text);
}

void append_markdown_code(std::string& markdown, std::string_view text) {
  for (const char byte : text) markdown += byte == '`' ? '\'' : byte == '\n' || byte == '\r' ? ' ' : byte;
}

std::string remove_markdown_escapes(std::string_view markdown) {
  constexpr std::array<std::pair<std::string_view, char>, 4> entities{
      {{"&lt;", '<'}, {"&gt;", '>'}, {"&amp;", '&'}, {"&#61;", '='}}};
  constexpr std::string_view escapable_characters = "\\`*[]|~_#+-.)";
  std::string text;
  while (!markdown.empty()) {
    const auto entity =
        std::ranges::find_if(entities, [&](const auto& entry) { return markdown.starts_with(entry.first); });
    const bool is_escape = markdown.size() > 1 && markdown[0] == '\\' && escapable_characters.contains(markdown[1]);
    text += entity != entities.end() ? entity->second : markdown[is_escape ? 1 : 0];
    markdown.remove_prefix(entity != entities.end() ? entity->first.size() : is_escape ? 2 : 1);
  }
  return text;
}

}  // namespace fieldpost
