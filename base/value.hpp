#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace fieldpost {

// A document tree. YAML is parsed into it, and templates and JSON are rendered from it.
class Value {
 public:
  using Member = std::pair<std::string, Value>;
  using Items = std::vector<Value>;
  using Members = std::vector<Member>;  // in insertion order
  enum class Kind { null, boolean, number, text, list, map };

  Value() = default;
  Value(std::string text) : content_(std::move(text)) {}
  Value(std::string_view text) : content_(std::string(text)) {}
  Value(const char* text) : content_(std::string(text)) {}
  Value(Items items) : content_(std::move(items)) {}
  Value(Members members) : content_(std::move(members)) {}
  Value(std::initializer_list<Member> members) : content_(Members(members)) {}
  Value(const std::vector<std::string>& texts);
  template <std::integral T>
  Value(T scalar) {
    if constexpr (std::same_as<T, bool>) {
      content_ = scalar;
    } else {
      content_ = static_cast<std::int64_t>(scalar);
    }
  }
  // Out of line, since nearly every file would otherwise compile its own copy.
  Value(const Value&);
  Value(Value&&) noexcept;
  Value& operator=(const Value&);
  Value& operator=(Value&&) noexcept;
  ~Value();

  Kind get_kind() const { return static_cast<Kind>(content_.index()); }
  bool has_kind(Kind expected) const { return get_kind() == expected; }

  // Each getter returns an empty result for a value of another kind.
  bool get_bool() const;
  std::int64_t get_number() const;
  std::string get_text() const;  // also formats a number or a boolean
  const Items& get_items() const;
  const Members& get_members() const;

  // Returns the member `key`. Throws std::out_of_range, which names `key`, if there is none.
  const Value& at(std::string_view key) const;
  const Value* find(std::string_view key) const;
  const Value& operator[](std::string_view key) const;

  // These convert a null value to a map or a list.
  Value& set(std::string_view key, Value value);
  void push_back(Value item);

  // Ignores `line`.
  bool operator==(const Value& other) const;

  int line = 0;  // 1-based source line; for a map's member, the line of its key

 private:
  std::variant<std::monostate, bool, std::int64_t, std::string, Items, Members> content_;
};

// Returns `base` with `overrides` applied: maps merge key by key, and anything else is replaced.
Value merge_values(Value base, const Value& overrides);

}  // namespace fieldpost
