#pragma once

#include <string_view>
#include <vector>

#include "engine/model/deserializer.hpp"

namespace fieldpost {

struct Schema;
// Schemas are built lazily, so that a record can contain a list of its own type.
using SchemaGetter = Schema (*)();

// The input that `Deserializer` accepts for one type, for references and JSON schemas.
struct Schema {
  enum class Kind { any, flag, number, text, duration, list, table, record };
  struct Key {
    std::string_view name;
    SchemaGetter get_schema;
    bool required;
  };

  Kind kind = Kind::any;
  SchemaGetter get_item_schema = nullptr;  // of a list, or of a table with arbitrary keys
  std::vector<Key> keys;                   // of a record
};

template <class T>
concept OptionalType = std::same_as<T, std::optional<typename T::value_type>>;
template <class T>
concept StringMapType = std::same_as<T, std::map<std::string, typename T::mapped_type>>;

template <class T>
Schema get_schema() {
  if constexpr (Record<T>) {
    Schema schema{Schema::Kind::record};
    const T default_record{};
    default_record.visit_members([&]<class... Member>(const Member&...) {
      auto name = record_keys<T>.begin();
      schema.keys = {Schema::Key{*name++, get_schema<Member>, is_required_type<Member>}...};
    });
    return schema;
  } else if constexpr (std::same_as<T, Value>) {
    return {Schema::Kind::any};
  } else if constexpr (std::integral<T>) {
    return {std::same_as<T, bool> ? Schema::Kind::flag : Schema::Kind::number};
  } else if constexpr (std::same_as<T, std::string> || std::same_as<T, Duration>) {
    return {std::same_as<T, Duration> ? Schema::Kind::duration : Schema::Kind::text};
  } else if constexpr (NamedEnum<T>) {
    return {Schema::Kind::text};
  } else if constexpr (OptionalType<T>) {
    return get_schema<typename T::value_type>();
  } else if constexpr (StringMapType<T>) {
    return {Schema::Kind::table, get_schema<typename T::mapped_type>};
  } else {
    return {Schema::Kind::list, get_schema<typename T::value_type>};
  }
}

}  // namespace fieldpost
