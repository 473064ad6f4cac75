#include "parser/verb.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "parser/field_value.hpp"
#include "parser/orders.hpp"
#include "parser/quoting.hpp"
#include "parser/words.hpp"

namespace fieldpost {
namespace {

bool needs_quotes(std::string_view name, const Field& field, const Verb& verb) {
  // The colon of 09:30 is read as part of it.
  if (field.kind == "time") return false;
  if (field.type == Field::Type::new_name && parsing::find_count_prefix(name) > 0) return true;
  const parsing::Words words(name);
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (words[index].punctuation != 0 || parsing::starts_with_quote(words.get_text(index, index + 1))) return true;
    const auto is_keyword = [&](const Field& other) {
      // A keyword of several words might be completed by what follows the name.
      return words.match_keyword(index, other) > 0 || other.keyword.starts_with(words[index].key + "-");
    };
    if (std::ranges::any_of(verb.fields, is_keyword)) return true;
    if (field.type == Field::Type::new_name && parsing::suggest_keyword(verb, words[index].key) != nullptr) return true;
  }
  return false;
}

std::string escape_line_breaks(std::string_view prose) {
  std::string line;
  for (const char byte : prose) line += byte == '\n' ? line_break_mark : std::string_view(&byte, 1);
  return line;
}

std::string format_with_quoting(const Command& command, const Verb& verb, bool quote_all) {
  const auto format_value = [&](const Field& field, const Value& value) {
    const std::string text = value.get_text();
    const bool is_name = field.type == Field::Type::name || field.type == Field::Type::new_name;
    return is_name && (quote_all || needs_quotes(text, field, verb)) ? parsing::quote_name(text) : text;
  };
  const auto format_prose = [](const std::string& prose, bool needs_colon) {
    return (needs_colon || fold_case(prose).starts_with(':') ? ": " : " ") + escape_line_breaks(prose);
  };
  std::string line = command.verb;
  if (!command.subject.empty()) {
    line += verb.subject.type == Field::Type::prose ? format_prose(command.subject, false)
                                                    : " " + format_value(verb.subject, command.subject);
  }
  std::string suffix;
  for (const Field& field : verb.fields) {
    const Value* value = command.fields.find(get_field_key(field));
    if (value == nullptr || *value == Value(false)) continue;
    const std::string keyword = field.keyword.empty() ? "" : " " + field.keyword;
    if (field.type == Field::Type::prose) {
      suffix += keyword + format_prose(value->get_text(), keyword.empty());
      continue;
    }
    line += keyword;
    if (field.type == Field::Type::flag) continue;
    std::vector<std::string> values;
    for (const Value& item : value->get_items()) values.push_back(format_value(field, item));
    line += " " + (values.empty() ? format_value(field, *value) : join(values, ", "));
  }
  return line + suffix;
}

std::string format_placeholder(const Field& field) {
  if (field.type == Field::Type::choice) return join(field.choices, "|");
  if (field.type == Field::Type::number) return "N";
  if (field.kind == "score") return "N-N";
  if (field.type == Field::Type::prose) return "TEXT";
  if (field.type == Field::Type::new_name || field.kind.empty()) return "NAME";
  std::string kind = field.kind;
  for (char& byte : kind) {
    if (byte >= 'a' && byte <= 'z') byte = static_cast<char>(byte - 'a' + 'A');
  }
  return kind;
}

std::string format_field_usage(const Field& field, bool is_subject) {
  std::string text = field.keyword;
  if (field.type != Field::Type::flag) text += (text.empty() ? "" : " ") + format_placeholder(field);
  if (field.is_list && !is_subject && field.type != Field::Type::prose) text += ", ...";
  return field.required ? " " + text : " [" + text + "]";
}

}  // namespace

std::string_view get_field_key(const Field& field) {
  return field.keyword.empty() ? std::string_view("text") : field.keyword;
}

std::string format_command(const Command& command, const Verb& verb) {
  return format_with_quoting(command, verb, false);
}

std::string format_command(const Command& command, const Verb& verb, const Vocabulary& names) {
  const ParsedOrders reparsed = parse_orders(format_command(command, verb), {&verb, 1}, names);
  const bool is_ambiguous =
      !reparsed.diagnostics.empty() && reparsed.diagnostics.front().cause.key == "ambiguous-order"_msg;
  const bool is_changed = !reparsed.commands.empty() && to_document(reparsed.commands.front()) != to_document(command);
  return format_with_quoting(command, verb, is_ambiguous || is_changed);
}

std::size_t parsing::find_count_prefix(std::string_view name) {
  const std::size_t end = name.find_first_not_of("0123456789");
  if (end == 0 || end == std::string_view::npos) return 0;
  for (const std::string_view suffix : {" x ", "x ", " × ", "× ", " "}) {
    if (name.substr(end).starts_with(suffix) && end + suffix.size() < name.size()) return end + suffix.size();
  }
  return 0;
}

std::string parsing::format_quoted_command(const Command& command, const Verb& verb) {
  return format_with_quoting(command, verb, true);
}

Value to_document(const Command& command) {
  if (command.subject.empty() && command.fields.get_members().empty()) return command.verb;
  Value document;
  document.set(command.verb, command.subject.empty() ? Value() : Value(command.subject));
  for (const auto& [key, value] : command.fields.get_members()) document.set(key, value);
  return document;
}

std::string format_usage(const Verb& verb) {
  std::string text = verb.name;
  if (verb.subject.type != Field::Type::none) text += format_field_usage(verb.subject, true);
  for (const Field& field : verb.fields) text += format_field_usage(field, false);
  return text;
}

std::optional<MessageKey> find_name_error(std::string_view name) {
  const std::string normalized = normalize_name(name);
  const std::string folded = fold_case(normalized);
  if (folded.find_first_not_of(" _-.,:;!#'\"") == std::string::npos) return "name-empty"_msg;
  if (count_characters(normalized) > max_name_length) return "name-too-long"_msg;
  if (parsing::unquote(normalized) != normalized) return "name-has-quotes"_msg;
  if (normalized.find(echo_mark) != std::string::npos) return "name-has-echo-mark"_msg;
  return std::nullopt;
}

}  // namespace fieldpost
