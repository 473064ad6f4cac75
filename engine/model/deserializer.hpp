#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/message.hpp"
#include "engine/model/ids.hpp"
#include "engine/model/named_enum.hpp"
#include "engine/model/record.hpp"

namespace fieldpost {

template <class T>
inline constexpr bool is_required_type =
    std::same_as<T, int> || std::same_as<T, std::string> || std::same_as<T, Duration> || Record<T> || NamedEnum<T>;

// Fills structs from a hand-written document, and collects all its errors. Numbers, strings and durations are required
// unless they are `std::optional`; booleans, lists and maps are optional. A record's `line` member, if any, receives
// its source line, and its `unknown_members` the unknown keys, which are otherwise rejected.
class Deserializer {
 public:
  void read_value(const Value& source, std::string_view key, std::string& target);
  void read_value(const Value& source, std::string_view key, int& target);
  void read_value(const Value& source, std::string_view key, bool& target);
  void read_value(const Value& source, std::string_view key, Duration& target);
  static void read_value(const Value& source, std::string_view key, Value& target);

  template <NamedEnum T>
  void read_value(const Value& source, std::string_view key, T& target) {
    target = parse_enum<T>(read_choice(source, key, list_enum_names<T>())).value_or(T{});
  }

  template <class T>
  void read_value(const Value& source, std::string_view key, std::optional<T>& target) {
    read_value(source, key, target.emplace());
  }

  template <class T>
  void read_value(const Value& source, std::string_view key, std::vector<T>& target) {
    if (!source.has_kind(Value::Kind::list)) return read_value(source, key, target.emplace_back());
    for (const Value& item : source.get_items()) {
      if (!item.has_kind(Value::Kind::null)) read_value(item, key, target.emplace_back());
    }
  }

  template <class T>
  void read_value(const Value& source, std::string_view key, std::map<std::string, T>& target) {
    if (!expect_map(source, key)) return;
    for (const auto& [name, item] : source.get_members()) read_value(item, name, target[name]);
  }

  template <Record T>
  void read_value(const Value& source, std::string_view key, T& target) {
    if (!expect_map(source, key)) return;
    read_known_keys(source, target);
    if constexpr (requires { target.unknown_members; }) {
      target.unknown_members = collect_unknown_keys(source, record_keys<T>);
    } else {
      reject_unknown_keys(source, record_keys<T>);
    }
  }

  // Reads the keys of `target` from the map `source`, and ignores other keys.
  template <Record T>
  void read_known_keys(const Value& source, T& target) {
    if constexpr (requires { target.line; }) target.line = source.line;
    for_each_field(target, [&]<class Member>(std::string_view key, Member& member) {
      if (const Value* value_node = find_member(source, key, is_required_type<Member>))
        read_value(*value_node, key, member);
    });
  }

  void reject_unknown_keys(const Value& map, std::span<const std::string_view> keys);

  // Returns the entry of `choices` that matches `input_text`, ignoring case; else adds an error and returns "".
  std::string match_choice(std::string_view key, const std::string& input_text, const std::vector<std::string>& choices,
                           int line);

  void add_error(int line, Message cause, std::string suggestion = {});
  bool is_valid() const { return diagnostics_.empty(); }

  void throw_if_errors();

 private:
  std::string read_choice(const Value& source, std::string_view key, const std::vector<std::string>& choices);
  static Value collect_unknown_keys(const Value& map, std::span<const std::string_view> keys);
  bool expect_map(const Value& source, std::string_view key);
  const Value* find_member(const Value& map, std::string_view key, bool required);

  std::vector<Diagnostic> diagnostics_;
};

// Parses `text` such as "48 hours" or "2 weeks".
std::optional<Duration> parse_duration(std::string_view text);

}  // namespace fieldpost
