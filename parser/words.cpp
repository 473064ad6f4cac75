#include "parser/words.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace fieldpost::parsing {
namespace {

bool is_double_quote(char32_t character) {
  return character == '"' || character == U'“' || character == U'”' || character == U'„';
}

bool is_single_quote(char32_t character) { return character == '\'' || character == U'‘' || character == U'’'; }

// Advances `offset` past a double quote, and returns whether there was one.
bool skip_double_quote(std::string_view text, std::size_t& offset) {
  std::size_t next_offset = offset;
  if (offset == text.size() || !is_double_quote(decode_character(text, next_offset))) return false;
  offset = next_offset;
  return true;
}

// Returns the offset after the next undoubled double quote, or 0.
std::size_t find_quote_end(std::string_view line, std::size_t offset) {
  while (offset < line.size()) {
    if (is_double_quote(decode_character(line, offset)) && !skip_double_quote(line, offset)) return offset;
  }
  return 0;
}

bool is_punctuation_at(std::string_view line, std::size_t offset) {
  const char byte = line[offset++];
  if (byte == ',' || byte == ':' || byte == '#') return true;
  if (byte != '.' && byte != '!' && byte != ';') return false;
  return offset == line.size() || is_space(decode_character(line, offset));
}

std::size_t find_word_end(std::string_view line, std::size_t offset) {
  while (offset < line.size() && !is_punctuation_at(line, offset)) {
    std::size_t next_offset = offset;
    if (is_space(decode_character(line, next_offset))) break;
    offset = next_offset;
  }
  return offset;
}

}  // namespace

std::string normalize_keyword(std::string_view text) {
  std::string key = fold_case(text);
  std::erase_if(key, [](char byte) { return byte == ' ' || byte == '-' || byte == '_'; });
  return key;
}

std::string_view unquote(std::string_view text) {
  if (text.empty()) return text;
  std::size_t begin = 0;
  const char32_t first_character = decode_character(text, begin);
  if (!is_double_quote(first_character) && !is_single_quote(first_character)) return text;
  std::size_t last_offset = begin;
  char32_t last_character = 0;
  for (std::size_t offset = begin; offset < text.size();) {
    last_offset = offset;
    last_character = decode_character(text, offset);
  }
  const bool is_paired =
      is_double_quote(first_character) ? is_double_quote(last_character) : is_single_quote(last_character);
  return is_paired ? text.substr(begin, last_offset - begin) : text;
}

std::string quote_name(std::string_view name) {
  std::string text = "\"";
  for (std::size_t offset = 0; offset < name.size();) {
    const std::size_t begin = offset;
    if (is_double_quote(decode_character(name, offset))) text += name.substr(begin, offset - begin);
    text += name.substr(begin, offset - begin);
  }
  return text + '"';
}

bool starts_with_quote(std::string_view text) {
  std::size_t start = 0;
  return skip_double_quote(text, start);
}

std::optional<std::string> unescape_quoted(std::string_view text) {
  const std::string_view unquoted_text = unquote(text);
  if (unquoted_text.size() == text.size() || !starts_with_quote(text)) return std::string(unquoted_text);
  std::string name;
  for (std::size_t offset = 0; offset < unquoted_text.size();) {
    const std::size_t begin = offset;
    const bool is_quote = is_double_quote(decode_character(unquoted_text, offset));
    name += unquoted_text.substr(begin, offset - begin);
    if (is_quote && !skip_double_quote(unquoted_text, offset)) return std::nullopt;
  }
  return name;
}

Words::Words(std::string_view line, std::size_t max_words) : line_(line) {
  for (std::size_t offset = 0; offset < line.size() && size() < max_words;) {
    const std::size_t begin = offset;
    const char32_t first_character = decode_character(line, offset);
    if (is_space(first_character)) continue;
    if (is_punctuation_at(line, begin)) {
      words_.push_back({.begin = begin, .end = offset, .punctuation = line[begin]});
    } else if (const auto end = is_double_quote(first_character) ? find_quote_end(line, offset) : 0; end > 0) {
      offset = end;
      words_.push_back({.begin = begin, .end = offset, .is_quoted = true});
    } else {
      offset = find_word_end(line, offset);
      const std::string_view text = line.substr(begin, offset - begin);
      std::string key = normalize_keyword(text);
      if (!key.empty() || !fold_case(text).empty()) words_.push_back({begin, offset, std::move(key)});
    }
  }
  for (const Word& word : words_) {
    const std::size_t length = std::max<std::size_t>(count_characters(word.key), 1);
    cumulative_lengths_.push_back(cumulative_lengths_.back() + length);
  }
}

bool Words::fits_name_length(std::size_t from, std::size_t to) const {
  // Case folding lengthens some letters, such as ß, so a single word always fits.
  return to <= size() &&
         (to == from + 1 || cumulative_lengths_[to] - cumulative_lengths_[from] <= max_name_length + 10);
}

std::string_view Words::get_text(std::size_t from, std::size_t to) const {
  if (from >= to) return {};
  return line_.substr(words_[from].begin, words_[to - 1].end - words_[from].begin);
}

std::string_view Words::get_text_from(std::size_t from) const {
  return line_.substr(from == 0 ? 0 : words_[from - 1].end);
}

bool Words::is_end(std::size_t index) const {
  if (is_punctuation(index, '.') || is_punctuation(index, '!') || is_punctuation(index, ';')) ++index;
  return index >= size() || is_punctuation(index, '#');
}

std::size_t Words::match_keyword(std::size_t index, std::string_view pattern) const {
  const auto is_separator = [&] {
    return pattern.starts_with('-') || pattern.starts_with(' ') || pattern.starts_with('_');
  };
  for (std::size_t word_index = index; word_index < size() && !words_[word_index].key.empty(); ++word_index) {
    for (const char byte : words_[word_index].key) {
      if (is_separator()) pattern.remove_prefix(1);
      if (!pattern.starts_with(byte)) return 0;
      pattern.remove_prefix(1);
    }
    if (pattern.empty()) return word_index + 1 - index;
    if (!is_separator()) return 0;
  }
  return 0;
}

std::size_t Words::match_keyword(std::size_t index, const Field& field) const {
  const std::string_view keyword = field.keyword;
  const std::size_t length = match_keyword(index, keyword);
  if (length > 0 || field.type != Field::Type::flag || !keyword.ends_with('s')) return length;
  return match_keyword(index, keyword.substr(0, keyword.size() - 1));
}

const Field* suggest_keyword(const Verb& verb, std::string_view input_text) {
  std::vector<std::string> keywords;
  keywords.reserve(verb.fields.size());
  for (const Field& field : verb.fields) keywords.push_back(field.keyword);
  const std::string suggestion = find_closest(input_text, keywords);
  return suggestion.empty() ? nullptr : &*std::ranges::find(verb.fields, suggestion, &Field::keyword);
}

}  // namespace fieldpost::parsing
