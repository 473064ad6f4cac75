#pragma once

#include <ranges>

#include "base/message.hpp"
#include "engine/model/ids.hpp"
#include "engine/model/record.hpp"
#include "parser/verb.hpp"

namespace fieldpost {

// A command and the arrival time of its mail. `line` is 0 once it is a standing order.
struct Order : Command {
  Time time;
  FIELDPOST_RECORD("verb", verb, "subject", subject, "fields", fields, "line", line, "time", time)

  bool has_field(std::string_view field) const { return fields.find(field) != nullptr; }
  std::string get_text(std::string_view field) const { return fields[field].get_text(); }
  int get_number(std::string_view field, int default_value = 0) const {
    return has_field(field) ? static_cast<int>(fields[field].get_number()) : default_value;
  }
  std::vector<std::string> get_list(std::string_view field) const {
    return fields[field].get_items() | std::views::transform(&Value::get_text) | std::ranges::to<std::vector>();
  }
  bool is_equivalent_to(const Order& other) const {
    return verb == other.verb && subject == other.subject && fields == other.fields;
  }
};

inline Order make_order(std::string verb, std::string subject = {}, Value fields = {}) {
  return {{std::move(verb), std::move(subject), std::move(fields)}};
}

// Rejects the order being validated: throws `ValidationError` with `key` and `arguments`.
[[noreturn]] void reject_order(MessageKey key, Value arguments = {});

// Wraps `time` as a message argument that is formatted in the recipient's time zone.
inline Value make_time_argument(Time time) { return {{"$time", time.time_since_epoch().count()}}; }

// Wraps `message` as an argument of another message, which is rendered first.
inline Value make_message_argument(const Message& message) {
  return {{"$note", message.key}, {"facts", message.arguments}};
}

// Factories for the fields of a `Verb`.
namespace field {

inline Field make_name(std::string keyword, std::string kind) {
  return {std::move(keyword), Field::Type::name, std::move(kind), {}, true};
}
inline Field make_new_name(std::string keyword, std::string kind) {
  return {std::move(keyword), Field::Type::new_name, std::move(kind), {}, true};
}
inline Field make_number(std::string keyword) { return {std::move(keyword), Field::Type::number, {}, {}, true}; }
inline Field make_choice(std::string keyword, std::vector<std::string> choices) {
  return {std::move(keyword), Field::Type::choice, {}, std::move(choices), true};
}
inline Field make_prose(std::string keyword) { return {std::move(keyword), Field::Type::prose, {}, {}, true}; }
inline Field make_flag(std::string keyword) { return {std::move(keyword), Field::Type::flag}; }
inline Field mark_optional(Field field_spec) {
  field_spec.required = false;
  return field_spec;
}
inline Field mark_list(Field field_spec) {
  field_spec.is_list = true;
  return field_spec;
}

}  // namespace field
}  // namespace fieldpost
