#include "daemon/tables/sheet_cell.hpp"

#include "base/text.hpp"
#include "base/yaml.hpp"

namespace fieldpost {
namespace {

// Returns `input_text` as a plain integer. Accepts "1 500", "1'500" and "15.00". A non-integer is unchanged, for the
// deserializer to reject.
std::string normalize_integer(const std::string& input_text, char separator) {
  std::string text = fold_case(input_text);
  const std::size_t decimal_point_index = text.find_last_not_of('0');
  if (decimal_point_index != std::string::npos &&
      (text[decimal_point_index] == '.' || text[decimal_point_index] == ',') &&
      text.size() - decimal_point_index <= 3) {
    text.erase(decimal_point_index);
  }
  for (char& character : text) {
    if (character == ' ' || character == '\'' || (character == '.' && separator == ';')) character = ',';
  }
  const auto number = parse_number(text);
  return number ? std::to_string(*number) : input_text;
}

Value split_list(std::string_view text) {
  Value::Items items;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find_first_of(",;\r\n", start), text.size());
    const std::string item_text = normalize_name(text.substr(start, end - start));
    if (!item_text.empty()) items.emplace_back(item_text);
  }
  return items;
}

Value set_line_number(const Value& value, int line) {
  Value result = value.has_kind(Value::Kind::list) || !value.get_members().empty() ? Value() : value;
  for (const Value& item : value.get_items()) result.push_back(set_line_number(item, line));
  for (const auto& [key, member] : value.get_members()) result.set(key, set_line_number(member, line));
  result.line = line;
  return result;
}

}  // namespace

Value parse_cell(const std::string& text, Value::Kind kind, char separator, int line) {
  const std::string normalized_text = normalize_name(text);
  if (kind == Value::Kind::number) return set_line_number(normalize_integer(normalized_text, separator), line);
  if (kind == Value::Kind::text || kind == Value::Kind::boolean) return set_line_number(normalized_text, line);
  if (normalized_text.starts_with('[') || normalized_text.starts_with('{'))
    return set_line_number(read_yaml(normalized_text), line);
  if (kind == Value::Kind::map) return set_line_number(read_yaml("{" + normalized_text + "}"), line);
  return set_line_number(kind == Value::Kind::list ? split_list(text) : Value(normalized_text), line);
}

}  // namespace fieldpost
