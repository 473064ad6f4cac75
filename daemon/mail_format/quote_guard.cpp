#include "daemon/mail_format/quote_guard.hpp"

#include <optional>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "daemon/mime/ascii.hpp"

namespace fieldpost {
namespace {

constexpr std::size_t max_verb_length = 20;
// Enough for a name made of punctuation, followed by a verb.
constexpr std::size_t max_prefix_bytes = std::size_t{4} * max_name_length + max_verb_length;

// Far cheaper than trim(), which decodes every character.
std::string_view strip_indent(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
}

// Returns the end offset of `word` if `text` starts with it. A hyphen matches any non-letters.
std::optional<std::size_t> match_word(std::string_view word, std::string_view text) {
  const auto* cursor = text.begin();
  for (const char letter : word) {
    if (letter == '-') {
      cursor = std::find_if(cursor, text.end(), mail::is_letter);
    } else if (cursor == text.end() || (*cursor++ | ' ') != letter) {
      return std::nullopt;
    }
  }
  if (cursor != text.end() && mail::is_letter(*cursor)) return std::nullopt;
  return cursor - text.begin();
}

// The parser skips bullets, list numbers and quotes before a verb.
bool starts_order(std::string_view line, std::span<const Verb> verbs) {
  line = {std::find_if(line.begin(), line.end(), mail::is_letter), line.end()};
  if (line.empty()) return false;
  if (const auto end = match_word("orders", line)) {
    const std::size_t next_offset = line.find_first_not_of(" '\"", *end);
    if (next_offset != std::string_view::npos && line[next_offset] == ':') return true;
  }
  const char initial = static_cast<char>(line.front() | ' ');
  return std::ranges::any_of(
      verbs, [&](const Verb& verb) { return verb.name.front() == initial && match_word(verb.name, line).has_value(); });
}

bool needs_mark(std::string_view line, std::span<const Verb> verbs) {
  constexpr std::string_view bullet = "• ";
  line = strip_indent(line);
  if (line.starts_with(bullet)) line.remove_prefix(bullet.size());
  if (line.starts_with(echo_mark)) return false;
  if (starts_order(line, verbs)) return true;
  // A verb may be spelled with letters from outside ASCII that fold into it.
  const auto first_letter_offset = std::find_if(line.begin(), line.end(), mail::is_letter) - line.begin();
  const bool has_non_ascii = std::ranges::any_of(line.substr(0, first_letter_offset + max_verb_length),
                                                 [](char byte) { return static_cast<signed char>(byte) < 0; });
  return has_non_ascii && starts_order(fold_case(line.substr(0, max_prefix_bytes)), verbs);
}

std::size_t find_tag_end(std::string_view html, std::size_t tag_start) {
  const std::string_view remaining_html = html.substr(tag_start);
  const std::string_view terminator = remaining_html.starts_with("<style") ? "</style>"
                                      : remaining_html.starts_with("<!--") ? "-->"
                                                                           : ">";
  const std::size_t terminator_offset = html.find(terminator, tag_start);
  return terminator_offset == std::string_view::npos ? html.size() : terminator_offset + terminator.size();
}

bool is_inline_tag(std::string_view tag) {
  tag.remove_prefix(tag.starts_with("</") ? 2 : 1);
  return mail::is_one_of(tag.substr(0, tag.find_first_of(" />")),
                         {"a", "b", "code", "em", "i", "small", "span", "strong", "u"});
}

// Returns the first visible text from `offset`, with a space for each entity and break.
std::string get_visible_prefix(std::string_view html, std::size_t offset) {
  constexpr std::size_t max_entity_length = 10;
  std::string visible_text;
  for (std::size_t letter_count = 0;
       offset < html.size() && letter_count < max_verb_length && visible_text.size() < max_prefix_bytes;) {
    const std::size_t entity_end =
        html[offset] == '&' ? html.substr(offset, max_entity_length).find(';') : std::string_view::npos;
    if (html[offset] == '<') {
      if (!is_inline_tag(html.substr(offset))) visible_text += ' ';
      offset = find_tag_end(html, offset);
    } else if (entity_end != std::string_view::npos) {
      visible_text += ' ';
      offset += entity_end + 1;
    } else {
      letter_count += mail::is_letter(html[offset]) ? 1 : 0;
      visible_text += html[offset++];
    }
  }
  return visible_text;
}

// A client may wrap a long marked line, and the continuation has no mark. So a word that could start an order is joined
// to the previous one by a no-break space. `get_visible_text` returns the visible text from an offset.
template <class VisibleTextGetter>
void append_unwrappable(std::string& guarded_text, std::string_view text, std::span<const Verb> verbs,
                        VisibleTextGetter get_visible_text) {
  constexpr std::size_t min_wrap_width = 50;
  const std::size_t mark_offset = text.size() > min_wrap_width ? text.find(echo_mark) : std::string_view::npos;
  std::size_t copied_length = 0;
  for (std::size_t space_offset = text.find(' ', mark_offset); space_offset != std::string_view::npos;
       space_offset = text.find(' ', space_offset + 1)) {
    if (text.substr(0, space_offset).ends_with(echo_mark) || !needs_mark(get_visible_text(space_offset + 1), verbs))
      continue;
    guarded_text.append(text.substr(copied_length, space_offset - copied_length)).append("\u00a0");
    copied_length = space_offset + 1;
  }
  guarded_text.append(text.substr(copied_length));
}

}  // namespace

std::string guard_text(std::string_view text, std::span<const Verb> verbs) {
  std::string guarded_text;
  guarded_text.reserve(text.size() + text.size() / 16);
  for (const std::string_view line : split_lines(strip_indent(text))) {
    if (strip_indent(line).empty() && guarded_text.ends_with("\n\n")) continue;
    if (needs_mark(line, verbs)) guarded_text.append(echo_mark).append(" ");
    append_unwrappable(guarded_text, line, verbs,
                       [&](std::size_t start) { return line.substr(start, max_prefix_bytes); });
    guarded_text += '\n';
  }
  if (guarded_text.ends_with("\n\n")) guarded_text.pop_back();
  return guarded_text;
}

std::string guard_html(std::string_view html, std::span<const Verb> verbs) {
  std::string guarded_text;
  guarded_text.reserve(html.size() + html.size() / 64);
  bool at_line_start = true;
  for (std::size_t offset = 0; offset < html.size();) {
    const bool is_tag = html[offset] == '<';
    const std::size_t end = is_tag ? find_tag_end(html, offset) : std::min(html.find('<', offset), html.size());
    const std::string_view segment = html.substr(offset, end - offset);
    if (is_tag) {
      at_line_start = at_line_start || !is_inline_tag(segment);
    } else if (at_line_start && !strip_indent(segment).empty()) {
      if (needs_mark(get_visible_prefix(html, offset), verbs)) guarded_text.append(echo_mark).append(" ");
      at_line_start = false;
    }
    if (is_tag) {
      guarded_text += segment;
    } else {
      append_unwrappable(guarded_text, segment, verbs,
                         [&](std::size_t start) { return get_visible_prefix(html, offset + start); });
    }
    offset = end;
  }
  return guarded_text;
}

}  // namespace fieldpost
