#include "parser/field_value.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace fieldpost::parsing {
namespace {

// Removes one layer from `text`: quotes, leftover placeholder underscores, or a final full stop.
std::string strip_decoration(std::string_view text) {
  if (const auto unquoted_text = unquote(text); unquoted_text.size() < text.size())
    return std::string(trim(unescape_quoted(text).value_or(std::string(unquoted_text))));
  const std::size_t begin = std::min(text.find_first_not_of('_'), text.size());
  const std::size_t end = text.find_last_not_of('_') + 1;
  if (begin < end && end - begin < text.size()) return std::string(trim(text.substr(begin, end - begin)));
  return std::string(text.substr(0, text.size() - (text.ends_with('.') ? 1 : 0)));
}

std::optional<Value> read_number(const Field& field, std::string_view text) {
  // `fold_case` maps each kind of dash, and the minus sign, to a hyphen.
  const std::string folded = field.accepts_delta ? fold_case(text) : std::string();
  const bool is_delta = folded.starts_with('+') || folded.starts_with('-');
  const std::string_view digits = is_delta ? trim(std::string_view(folded).substr(1)) : text;
  if (is_delta && (digits.starts_with('+') || digits.starts_with('-'))) return std::nullopt;
  const auto number = parse_number(digits);
  if (!number || *number < 0 || *number > max_number) return std::nullopt;
  return is_delta ? Value(folded.front() + std::to_string(*number)) : Value(*number);
}

std::optional<Value> read_exact_value(const Field& field, std::string_view text, const Lexicon& lexicon) {
  if (field.type == Field::Type::name) {
    const std::string folded = fold_case(text);
    if (auto name = lexicon.find_name(field.kind, folded)) return *name;
    if (auto name = lexicon.find_name(field.kind, folded + ".")) return *name;
  } else if (field.type == Field::Type::number) {
    return read_number(field, text);
  } else if (field.type == Field::Type::choice) {
    const std::string key = normalize_keyword(text);
    for (const std::string& choice : field.choices) {
      if (normalize_keyword(choice) == key) return choice;
    }
  } else {
    const std::string key = fold_case(text);
    if (key == "true" || key == "yes") return true;
    if (key == "false" || key == "no") return false;
  }
  return std::nullopt;
}

std::string expand_line_breaks(std::string_view prose) {
  std::string text;
  for (std::size_t mark_offset = 0; (mark_offset = prose.find(line_break_mark)) != std::string_view::npos;) {
    text.append(prose.substr(0, mark_offset)) += '\n';
    prose.remove_prefix(mark_offset + line_break_mark.size());
  }
  text += prose;
  std::erase(text, '\r');
  return std::string(trim(text));
}

}  // namespace

bool is_blank(std::string_view input_text) {
  if (input_text.ends_with('.')) input_text.remove_suffix(1);
  return !input_text.empty() && input_text.find_first_not_of('_') == std::string_view::npos;
}

std::optional<Value> read_value(const Field& field, std::string_view input_text, const Lexicon& lexicon) {
  if (field.type == Field::Type::prose) {
    const std::string prose = expand_line_breaks(input_text);
    if (prose.empty() || is_blank(prose) || count_characters(prose) > max_prose_length) return std::nullopt;
    return prose;
  }
  if (field.type == Field::Type::new_name) {
    const auto name = unescape_quoted(input_text);
    if (!name || find_name_error(*name)) return std::nullopt;
    return normalize_name(*name);
  }
  constexpr int max_layers = 4;
  std::string text(input_text);
  for (int layer = 0; layer < max_layers; ++layer) {
    if (auto value = read_exact_value(field, text, lexicon)) return value;
    std::string stripped = strip_decoration(text);
    if (stripped.size() == text.size()) break;
    text = std::move(stripped);
  }
  return std::nullopt;
}

std::string suggest_value(const Field& field, std::string_view input_text, Lexicon& lexicon) {
  if (field.type == Field::Type::name) return lexicon.suggest_name(field.kind, unquote(input_text));
  return find_closest(unquote(input_text), field.choices);
}

Diagnostic diagnose_value(const Field& field, std::string_view input_text, Lexicon& lexicon) {
  Diagnostic diagnostic{.cause = {"not-a-flag"_msg, {{"typed", truncate_text(unquote(input_text), max_name_length)}}},
                        .suggestion = suggest_value(field, input_text, lexicon)};
  auto& [key, arguments] = diagnostic.cause;
  switch (field.type) {
    case Field::Type::name:
      // In "losses Iron Fists 7" the name is valid and the keyword is missing.
      if (const std::string_view leading_text = input_text.substr(0, input_text.rfind(' '));
          !diagnostic.suggestion.empty() && fold_case(leading_text) == fold_case(diagnostic.suggestion)) {
        return {{"unexpected-words"_msg,
                 {{"typed", truncate_text(trim(input_text.substr(leading_text.size())), max_name_length)}}}};
      }
      key = "unknown-name"_msg;
      break;
    case Field::Type::choice:
      key = "unknown-choice"_msg;
      break;
    case Field::Type::number:
      key = "not-a-number"_msg;
      arguments.set("limit", max_number);
      break;
    case Field::Type::new_name:
      key = find_name_error(unescape_quoted(input_text).value_or(std::string(input_text))).value_or("name-empty"_msg);
      break;
    case Field::Type::prose:
      key = count_characters(input_text) > max_prose_length ? "prose-too-long"_msg : "missing-text"_msg;
      arguments.set("limit", max_prose_length);
      break;
    case Field::Type::none:
    case Field::Type::flag:
      break;
  }
  return diagnostic;
}

}  // namespace fieldpost::parsing
