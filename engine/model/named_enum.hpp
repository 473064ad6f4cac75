#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Declares the spelling of each enumerator of `Type`, in order, for YAML, JSON and the store. An
// enum without this declaration is stored as an integer.
#define FIELDPOST_ENUM_NAMES(Type, ...) \
  constexpr auto get_enum_names(Type) { return std::to_array<std::string_view>({__VA_ARGS__}); }

namespace fieldpost {

template <class T>
concept NamedEnum = std::is_enum_v<T> && requires { get_enum_names(T{}); };

template <NamedEnum T>
std::string format_enum(T value) {
  return std::string(get_enum_names(value).at(static_cast<std::size_t>(value)));
}

// Returns the enumerator spelt exactly as `name`, or nullopt.
template <NamedEnum T>
std::optional<T> parse_enum(std::string_view name) {
  constexpr auto names = get_enum_names(T{});
  const auto found = std::ranges::find(names, name);
  return found == names.end() ? std::nullopt : std::optional(static_cast<T>(found - names.begin()));
}

template <NamedEnum T>
std::vector<std::string> list_enum_names() {
  constexpr auto names = get_enum_names(T{});
  return {names.begin(), names.end()};
}

}  // namespace fieldpost
