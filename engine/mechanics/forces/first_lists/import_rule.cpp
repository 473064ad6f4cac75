#include "engine/mechanics/forces/first_lists/import_rule.hpp"

#include "base/text.hpp"

namespace fieldpost {

std::optional<std::string> find_invalid_field(const ImportRule& rule, const Verb& verb) {
  if (!rule.fields.has_kind(Value::Kind::map)) return "set";
  for (const auto& [key, value] : rule.fields.get_members()) {
    const Field* field = find_by(verb.fields, &Field::keyword, key);
    if (field == nullptr) return key;
    const auto is_valid = [&](const Value& item) {
      if (field->type == Field::Type::choice) return std::ranges::contains(field->choices, item.get_text());
      return field->type == Field::Type::number ? parse_number(item.get_text()) > 0 : !item.get_text().empty();
    };
    const bool is_list = field->is_list && value.has_kind(Value::Kind::list);
    if (is_list ? !std::ranges::all_of(value.get_items(), is_valid) : !is_valid(value)) return key;
  }
  return std::nullopt;
}

}  // namespace fieldpost
