#pragma once

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <type_traits>

#include "base/message.hpp"
#include "engine/model/ids.hpp"
#include "engine/model/named_enum.hpp"
#include "engine/model/record.hpp"

namespace fieldpost {

// Thrown when one record cannot be decoded. Unlike after a `StoreError`, the rest stay usable.
class DamagedRecord : public std::runtime_error {
 public:
  DamagedRecord() : std::runtime_error("A stored record is damaged. Use “fieldpost restore” on a backup.") {}
  // For a stored `key` that no member reads. Loading the rest would silently lose its value.
  explicit DamagedRecord(const std::string& key)
      : std::runtime_error("A stored record has the key \"" + key +
                           "\", which this version of fieldpost does not read.") {}
};

}  // namespace fieldpost

// Converts a mechanic's record to and from a `Value`, which can be stored without knowing the type.
namespace fieldpost::stored {

template <class T>
concept MapType = requires { typename T::mapped_type; };

template <class T>
Value to_value(const T& object) {
  if constexpr (std::is_integral_v<T> || std::same_as<T, std::string> || std::same_as<T, Value>) {
    return object;
  } else if constexpr (NamedEnum<T>) {
    return format_enum(object);
  } else if constexpr (std::is_enum_v<T>) {
    return static_cast<int>(object);
  } else if constexpr (std::same_as<T, Duration>) {
    return object.count();
  } else if constexpr (std::same_as<T, Time>) {
    return object.time_since_epoch().count();
  } else if constexpr (std::same_as<T, Message>) {
    return Value::Items{object.key, object.arguments};
  } else if constexpr (requires { object.serialize(); }) {
    return object.serialize();
  } else if constexpr (requires { object.has_value(); }) {
    return object ? to_value(*object) : Value();
  } else if constexpr (Record<T>) {
    Value::Members members;
    for_each_field(object,
                   [&](std::string_view key, const auto& member) { members.emplace_back(key, to_value(member)); });
    return members;
  } else {
    Value::Items items;
    for (const auto& item : object) {
      if constexpr (MapType<T>) {
        items.emplace_back(Value::Items{to_value(item.first), to_value(item.second)});
      } else {
        items.push_back(to_value(item));
      }
    }
    return items;
  }
}

// Decodes `source` into `target`. A member that `source` lacks keeps its default, so adding one needs no migration.
// Throws DamagedRecord if `source` has a key that no member reads.
template <class T>
void from_value(const Value& source, T& target) {
  if constexpr (std::same_as<T, Value>) {
    target = source;
  } else if constexpr (std::same_as<T, bool>) {
    target = source.get_bool();
  } else if constexpr (std::same_as<T, std::string>) {
    target = source.get_text();
  } else if constexpr (NamedEnum<T>) {
    const auto parsed = parse_enum<T>(source.get_text());
    if (!parsed) throw DamagedRecord();
    target = *parsed;
  } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T> || std::same_as<T, Duration>) {
    target = static_cast<T>(source.get_number());
  } else if constexpr (std::same_as<T, Time>) {
    target = Time(Duration(source.get_number()));
  } else if constexpr (std::same_as<T, Message>) {
    target = {MessageKey(source.get_items().at(0).get_text()), source.get_items().at(1)};
  } else if constexpr (requires { target.serialize(); }) {
    target = T(source);
  } else if constexpr (requires { target.has_value(); }) {
    if (!source.has_kind(Value::Kind::null)) from_value(source, target.emplace());
  } else if constexpr (Record<T>) {
    for (const auto& member : source.get_members()) {
      if (!std::ranges::contains(record_keys<T>, member.first)) throw DamagedRecord(member.first);
    }
    for_each_field(target, [&](std::string_view key, auto& member) {
      if (const Value* stored_member = source.find(key)) from_value(*stored_member, member);
    });
  } else {
    target.clear();
    for (const Value& item : source.get_items()) {
      if constexpr (MapType<T>) {
        typename T::key_type key{};
        from_value(item.get_items().at(0), key);
        from_value(item.get_items().at(1), target[key]);
      } else {
        from_value(item, target.emplace_back());
      }
    }
  }
}

}  // namespace fieldpost::stored
