// Finds the lines of one YAML order and repairs damage by mail clients. Indentation rarely survives, so lines are
// classified by content, and the item is regenerated for the strict parser.
#include <algorithm>

#include "base/text.hpp"
#include "base/yaml.hpp"
#include "parser/field_value.hpp"
#include "parser/footer.hpp"
#include "parser/orders.hpp"
#include "parser/yaml_order.hpp"

namespace fieldpost::parsing {
namespace {

bool starts_with_bracket(std::string_view value) { return value.starts_with('[') || value.starts_with('{'); }

// Returns the opening minus the closing brackets in `text`, outside double quotes.
int count_open_brackets(std::string_view text) {
  int depth = 0;
  bool in_quotes = false;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const char byte = text[index];
    if (byte == '"') in_quotes = !in_quotes;
    if (in_quotes && byte == '\\') ++index;
    if (in_quotes) continue;
    if (byte == '[' || byte == '{') ++depth;
    if (byte == ']' || byte == '}') --depth;
  }
  return depth;
}

// Replaces the curly quotes that delimit scalars in the flow collection `text` with ASCII ones.
std::string normalize_flow_quotes(std::string_view text) {
  std::string normalized_text;
  char32_t closing_quote = 0;
  char last_visible_byte = ',';
  for (std::size_t index = 0; index < text.size();) {
    const std::size_t begin = index;
    const char32_t character = decode_character(text, index);
    const bool starts_scalar = std::string_view("[{,:").find(last_visible_byte) != std::string_view::npos;
    const bool precedes_letter = index < text.size() && (text[index] | ' ') >= 'a' && (text[index] | ' ') <= 'z';
    if (closing_quote == 0 && starts_scalar && (character == U'“' || character == U'”' || character == U'‘')) {
      closing_quote = character == U'‘' ? U'’' : U'”';
      normalized_text += '"';
    } else if (closing_quote != 0 && character == closing_quote && !precedes_letter) {
      closing_quote = 0;
      normalized_text += '"';
    } else {
      normalized_text += character == U'\u00A0' ? " " : text.substr(begin, index - begin);
    }
    if (!is_space(character)) last_visible_byte = normalized_text.back();
  }
  return normalized_text;
}

std::string normalize_quotes(std::string_view value) {
  if (starts_with_bracket(value)) return normalize_flow_quotes(value);
  const std::string_view unquoted_text = unquote(value);
  const bool has_curly_quotes = unquoted_text.size() < value.size() && value.front() != '"' && value.front() != '\'';
  if (!has_curly_quotes || unquoted_text.find("”") != std::string_view::npos) return std::string(value);
  std::string quoted_text = "'";
  for (const char byte : unquoted_text) quoted_text.append(byte == '\'' ? 2 : 1, byte);
  return quoted_text + "'";
}

// Returns `prose` as a folded block scalar. As a plain scalar, YAML would truncate "is this #1?" and reject "note:
// this". A lone hash still starts a comment.
std::string to_block_scalar(std::string_view prose) {
  return ">-\n  " + std::string(prose.substr(0, prose.find(" # ")));
}

// The lines of one item in block style.
class BlockItem {
 public:
  BlockItem(Lines lines, std::size_t first, const KeyValue& key_value, Lexicon& lexicon)
      : lines_(lines), first_line_(lines[first]), lexicon_(lexicon), end(first + 1) {
    add_pair(first_line_, key_value);
    for (std::size_t index = find_next_text_line(lines, end - 1); index < lines.size();
         index = find_next_text_line(lines, end - 1)) {
      if (lines[index].kind != Line::Kind::content || !consume_line(index)) break;
      end = std::max(end, index + 1);
    }
  }

 private:
  const Field* find_item_field(std::string_view key) const {
    for (const Verb* verb : verbs) {
      if (const Field* field = find_field(*verb, key)) return field;
    }
    return nullptr;
  }

  // Until the verb is known, any verb's keyword matches.
  bool is_keyword(std::string_view key) const {
    if (!verbs.empty()) return find_item_field(key) != nullptr;
    return std::ranges::any_of(lexicon_.get_verbs(),
                               [&](const Verb& verb) { return find_field(verb, key) != nullptr; });
  }

  bool is_misspelt_keyword(std::string_view key) const {
    return std::ranges::any_of(verbs, [&](const Verb* verb) { return suggest_keyword(*verb, key) != nullptr; });
  }

  bool is_indented(const Line& line) const { return line.indent > first_line_.indent; }

  void add_pair(const Line& line, const KeyValue& key_value) {
    field_ = find_item_field(key_value.key);
    if (verbs.empty()) {
      verbs = lexicon_.find_verbs(key_value.key);
      if (!verbs.empty()) field_ = &verbs.front()->subject;
    }
    if (&line != &first_line_ && is_keyword(key_value.key)) has_keyword = true;
    const std::string value = normalize_quotes(key_value.value);
    const bool is_unquoted_prose = is_prose() && value.find_first_not_of("\"'|>") == 0;
    text.append(key_value.key).append(": ").append(is_unquoted_prose ? to_block_scalar(key_value.value) : value) +=
        '\n';
    key_column_ = std::max(line.column, first_line_.column);
    awaits_value_ = value.empty();
    open_bracket_count_ = starts_with_bracket(value) && !is_unquoted_prose ? count_open_brackets(value) : 0;
    if ((value.starts_with('|') || value.starts_with('>')) && value.size() <= 2) {
      consume_block_scalar(line);
    }
  }

  void consume_block_scalar(const Line& key_line) {
    const auto first = static_cast<std::size_t>(key_line.number);
    // A mail client may have widened the bullet, so the key's column is unreliable.
    const std::size_t base_indent = key_line.is_bulleted ? key_line.indent + 1 : key_line.indent;
    end = first;
    for (std::size_t index = first; index < lines_.size(); ++index) {
      const Line& line = lines_[index];
      const bool is_blank_line = line.kind == Line::Kind::blank;
      if (!is_blank_line && (line.indent <= base_indent ||
                             (key_line.is_bulleted && line.indent == key_line.column && split_key(line.input_text))))
        break;
      text.append("  ").append(line.input_text) += '\n';
      if (!is_blank_line) end = index + 1;
    }
    if (end > first) return;
    // The end of the scalar is unknown, and its lines must not be executed as orders.
    indentation_lost = true;
    while (end < lines_.size() && lines_[end].kind == Line::Kind::content && !lines_[end].is_bulleted) ++end;
  }

  bool consume_line(std::size_t index) {
    const Line& line = lines_[index];
    if (line.is_bulleted) return consume_list_entry(line);
    if (open_bracket_count_ > 0 && (is_indented(line) || !is_valid_order(line.content, lexicon_))) {
      const std::string next_text = normalize_flow_quotes(line.content);
      open_bracket_count_ += count_open_brackets(next_text);
      text.append("  ").append(next_text) += '\n';
      return true;
    }
    if (const auto key_value = split_key(line.content); key_value && owns_key(index, key_value->key)) {
      add_pair(line, *key_value);
      return true;
    }
    return consume_continuation(index);
  }

  bool owns_key(std::size_t index, std::string_view key) {
    const Line& line = lines_[index];
    const bool is_verb = !lexicon_.find_verbs(key).empty();
    if (is_keyword(key)) {
      if (is_verb && !verbs.empty() && first_line_.is_bulleted && !is_indented(line)) indentation_lost = true;
      return true;
    }
    if (is_indented(line)) return line.indent <= key_column_ || !is_prose();
    if (is_verb) return verbs.empty();
    if (is_misspelt_keyword(key)) return true;
    const std::size_t next_index = find_next_text_line(lines_, index);
    if (next_index == lines_.size() || lines_[next_index].is_bulleted) return false;
    const auto key_value = split_key(lines_[next_index].content);
    return key_value && is_keyword(key_value->key);
  }

  bool is_prose() const { return field_ != nullptr && field_->type == Field::Type::prose; }

  bool consume_list_entry(const Line& line) {
    const auto key_value = split_key(line.content);
    const bool starts_with_verb = !lexicon_.match_leading_verbs(Words(line.content, 4)).empty();
    if (key_value && !starts_with_verb && !verbs.empty() && is_keyword(key_value->key) && is_indented(line)) {
      add_pair(line, *key_value);
      return true;
    }
    if (!awaits_value_) return false;
    if (!is_indented(line)) {
      if (field_ == nullptr || !field_->is_list || is_prose() || (key_value && unquote(line.content) == line.content))
        return false;
      if (starts_with_verb && !read_value(*field_, line.content, lexicon_)) return false;
      if (is_valid_order(line.content, lexicon_)) indentation_lost = true;
    }
    text.append("- ").append(normalize_quotes(line.content)) += '\n';
    return true;
  }

  bool consume_continuation(std::size_t index) {
    const Line& line = lines_[index];
    const bool is_adjacent = index == end;
    const bool is_scalar_line = is_adjacent && line.indent > key_column_;
    if (has_horizontal_rule(lines_.subspan(end, index - end)) ||
        (is_prose() && !is_scalar_line && starts_footer(line, lines_[index - 1]))) {
      return false;
    }
    const bool is_continuation = line.indent > key_column_ || (awaits_value_ && is_indented(line)) ||
                                 (is_prose() && is_adjacent && is_likely_wrapped(lines_[index - 1]) &&
                                  !parse_plain_order(line.content, lexicon_));
    if (is_continuation && (is_adjacent || is_prose())) {
      text.append("  ").append(line.input_text) += '\n';
      return true;
    }
    // "via D3" or "via:D3" is not YAML, but the order must not be accepted without it.
    const Words words(line.content, 6);
    if (words.size() == 0 || find_item_field(words.get_text(0, 1)) == nullptr) return false;
    const bool is_likely_field = is_indented(line) || words.is_punctuation(1, ':') || (is_adjacent && words.size() < 6);
    if (!is_likely_field || is_valid_order(line.content, lexicon_)) return false;
    add_pair(line, {words.get_text(0, 1), trim(words.get_text_from(words.is_punctuation(1, ':') ? 2 : 1))});
    return true;
  }

  Lines lines_;
  const Line& first_line_;
  Lexicon& lexicon_;
  const Field* field_ = nullptr;  // of the latest key
  std::size_t key_column_ = 0;
  bool awaits_value_ = false;
  int open_bracket_count_ = 0;

 public:
  std::size_t end;
  std::string text;
  std::vector<const Verb*> verbs;
  bool has_keyword = false;
  bool indentation_lost = false;
};

ParseOutcome read_block_item(const BlockItem& item, Lexicon& lexicon) {
  const Verb* verb = item.verbs.empty() ? nullptr : item.verbs.front();
  if (item.indentation_lost) return make_rejection(verb, {"yaml-indentation-lost"_msg});
  try {
    return parse_order_item(read_yaml(item.text), lexicon);
  } catch (const ValidationError& validation_error) {
    return make_rejection(verb, validation_error.diagnostics.front().cause);
  }
}

std::optional<Passage> read_block_passage(Lines lines, std::size_t first, const KeyValue& key_value, Lexicon& lexicon) {
  const Line& first_line = lines[first];
  const bool is_verb = !lexicon.find_verbs(key_value.key).empty();
  // "- tell Ana: hello" is a plain order.
  if (!is_verb && (!first_line.is_bulleted || !lexicon.match_leading_verbs(Words(key_value.key)).empty())) return {};
  const BlockItem item(lines, first, key_value, lexicon);
  const bool is_single_line = item.end == first + 1;
  if (item.verbs.empty() && !item.has_keyword) {
    return is_single_line ? std::nullopt : std::optional(Passage{.end = item.end});
  }
  // "Ask: may I?" and "- move: Hawks to C4" are plain orders too.
  if (is_single_line && !first_line.is_bulleted && !key_value.value.starts_with('"') &&
      is_valid_order(first_line.content, lexicon))
    return {};
  ParseOutcome outcome = read_block_item(item, lexicon);
  if (is_single_line && !outcome.is_valid() && !item.indentation_lost && !key_value.value.starts_with('"') &&
      is_valid_order(first_line.content, lexicon)) {
    return std::nullopt;
  }
  Passage passage{.end = item.end};
  passage.orders.push_back({first_line.number, std::move(outcome)});
  return passage;
}

bool starts_flow_orders(std::string_view text, const Lexicon& lexicon) {
  const std::size_t begin = text.find_first_not_of("[{ ");
  if (begin == std::string_view::npos) return true;
  std::string_view word = text.substr(begin, max_name_length);
  word = unquote(trim(word.substr(0, word.find_first_of(":,]}"))));
  if (normalize_keyword(word) == "orders" || !lexicon.match_leading_verbs(Words(word)).empty()) return true;
  return text[begin - 1] == '{' && text.find(':') != std::string_view::npos;
}

// Parses a flow map or a flow list of maps, which includes JSON.
Passage read_flow_passage(Lines lines, std::size_t first, std::string_view start_text, Lexicon& lexicon) {
  std::string text = normalize_flow_quotes(start_text);
  Passage passage{.end = first + 1};
  for (int depth = count_open_brackets(text); depth > 0;) {
    const std::size_t index = find_next_text_line(lines, passage.end - 1);
    if (index == lines.size() || lines[index].is_bulleted || lines[index].kind != Line::Kind::content) break;
    const std::string next_text = normalize_flow_quotes(lines[index].content);
    depth += count_open_brackets(next_text);
    text.append(index + 1 - passage.end, '\n').append("  ").append(next_text);
    passage.end = index + 1;
  }
  const int line = lines[first].number;
  try {
    const Value document = read_yaml(text);
    const auto& members = document.get_members();
    const bool has_heading = members.size() == 1 && normalize_keyword(members.front().first) == "orders";
    const Value& list = has_heading ? members.front().second : document;
    if (!list.has_kind(Value::Kind::list)) passage.orders.push_back({line, parse_order_item(list, lexicon)});
    for (const Value& item : list.get_items()) {
      if (passage.orders.size() > max_orders) break;
      passage.orders.push_back(
          {std::min(line + item.line - 1, lines[passage.end - 1].number), parse_order_item(item, lexicon)});
    }
  } catch (const ValidationError& validation_error) {
    passage.orders.push_back({line, make_rejection(nullptr, validation_error.diagnostics.front().cause)});
  }
  return passage;
}

}  // namespace

std::optional<Passage> read_yaml_passage(Lines lines, std::size_t first, Lexicon& lexicon) {
  const std::string_view content = lines[first].content;
  if (starts_with_bracket(content)) {
    if (!starts_flow_orders(content, lexicon)) return std::nullopt;
    return read_flow_passage(lines, first, content, lexicon);
  }
  const auto key_value = split_key(content);
  if (!key_value) return std::nullopt;
  if (normalize_keyword(key_value->key) == "orders" && starts_with_bracket(key_value->value)) {
    return read_flow_passage(lines, first, key_value->value, lexicon);
  }
  return read_block_passage(lines, first, *key_value, lexicon);
}

}  // namespace fieldpost::parsing
