#pragma once

#include <any>
#include <map>
#include <string_view>

#include "engine/model/stored.hpp"

namespace fieldpost {

// Mechanics' data about one object, with one record per mechanic. Each record type has a `static constexpr
// std::string_view storage_key`.
class State {
 public:
  State() = default;
  // Decodes every record of `serialized`, so that threads can share a const State without a lock. Throws DamagedRecord
  // for a key that no record type has.
  explicit State(const Value& serialized);

  // The reference is valid until this `State` is moved or assigned.
  template <Record T>
  T& get_mutable() {
    static_cast<void>(is_registered<T>);
    std::any& record = records_[T::storage_key];
    return record.has_value() ? std::any_cast<T&>(record) : record.emplace<T>();
  }

  // A record that was never edited has its defaults.
  template <Record T>
  const T& get() const {
    static const T default_record{};
    static_cast<void>(is_registered<T>);
    const auto found = records_.find(T::storage_key);
    return found == records_.end() ? default_record : std::any_cast<const T&>(found->second);
  }

  // Omits the records that equal their defaults.
  Value serialize() const;
  bool empty() const { return records_.empty() || serialize().get_members().empty(); }
  bool operator==(const State& other) const { return serialize() == other.serialize(); }

 private:
  struct Codec {
    std::any (*decode)(const Value&);
    Value (*encode)(const std::any&);  // returns null for a record that has only its defaults
  };
  static std::map<std::string_view, Codec>& get_codecs();
  // Throws std::logic_error if another record type has `storage_key`.
  static bool register_codec(std::string_view storage_key, Codec codec);

  template <Record T>
  static std::any decode(const Value& value) {
    T record{};
    stored::from_value(value, record);
    return record;
  }
  template <Record T>
  static Value encode(const std::any& record) {
    static const Value defaults = stored::to_value(T{});
    Value value = stored::to_value(std::any_cast<const T&>(record));
    return value == defaults ? Value() : value;
  }
  // Instantiating this registers T's codec before `main` runs.
  template <Record T>
  static inline const bool is_registered = register_codec(T::storage_key, {decode<T>, encode<T>});

  std::map<std::string_view, std::any> records_;
};

}  // namespace fieldpost
