#pragma once

#include <array>
#include <cstddef>
#include <string_view>

// Declares a struct's members as pairs of a key and a member: `FIELDPOST_RECORD("at", place_id)`.
// The key names the member in YAML, JSON, templates and the store, so a member can be renamed
// freely, and a key cannot. At most 32 pairs are allowed.
#define FIELDPOST_RECORD(...)                                                         \
  static constexpr auto declared_keys =                                               \
      std::to_array<std::string_view>({FIELDPOST_PAIRS(FIELDPOST_KEY, __VA_ARGS__)}); \
  template <class Visitor>                                                            \
  void visit_members(Visitor&& visit) {                                               \
    visit(FIELDPOST_PAIRS(FIELDPOST_MEMBER, __VA_ARGS__));                            \
  }                                                                                   \
  template <class Visitor>                                                            \
  void visit_members(Visitor&& visit) const {                                         \
    visit(FIELDPOST_PAIRS(FIELDPOST_MEMBER, __VA_ARGS__));                            \
  }

// FIELDPOST_PAIRS expands to `select(key, member)` for each pair. A macro cannot call itself, so
// each call is deferred until the next rescan.
#define FIELDPOST_KEY(key, member) key
#define FIELDPOST_MEMBER(key, member) member
#define FIELDPOST_PAIRS(select, ...) FIELDPOST_RESCAN(FIELDPOST_NEXT_PAIR(select, __VA_ARGS__))
#define FIELDPOST_NEXT_PAIR(select, key, member, ...) \
  select(key, member) __VA_OPT__(, FIELDPOST_DEFERRED_PAIR FIELDPOST_CALL(select, __VA_ARGS__))
#define FIELDPOST_DEFERRED_PAIR() FIELDPOST_NEXT_PAIR
#define FIELDPOST_CALL ()
#define FIELDPOST_RESCAN(...) FIELDPOST_RESCAN_16(FIELDPOST_RESCAN_16(__VA_ARGS__))
#define FIELDPOST_RESCAN_16(...) \
  FIELDPOST_RESCAN_4(FIELDPOST_RESCAN_4(FIELDPOST_RESCAN_4(FIELDPOST_RESCAN_4(__VA_ARGS__))))
#define FIELDPOST_RESCAN_4(...) FIELDPOST_SCAN(FIELDPOST_SCAN(FIELDPOST_SCAN(__VA_ARGS__)))
#define FIELDPOST_SCAN(...) __VA_ARGS__

namespace fieldpost {

template <class T>
concept Record = requires { T::declared_keys; };

template <Record T>
inline constexpr const auto& record_keys = T::declared_keys;

// Calls `visit(key, member)` for each member of the record `object`.
template <class T, class Visitor>
void for_each_field(T& object, Visitor visit) {
  object.visit_members([&](auto&... members) {
    std::size_t index = 0;
    (visit(record_keys<std::remove_const_t<T>>[index++], members), ...);
  });
}

}  // namespace fieldpost
