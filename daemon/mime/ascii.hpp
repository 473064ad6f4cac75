#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

// String helpers for mail protocols, which are ASCII and mostly case-insensitive.
namespace fieldpost::mail {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_alphanumeric(char c) { return is_digit(c) || is_letter(c); }
constexpr bool is_graphic(char c) { return c > ' ' && c <= '~'; }

constexpr bool contains(std::string_view text, std::string_view substring) {
  return text.find(substring) != std::string_view::npos;
}

inline bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
  return std::ranges::find(choices, text) != choices.end();
}

inline bool contains_any(std::string_view text, std::initializer_list<std::string_view> substrings) {
  return std::ranges::any_of(substrings, [&](auto substring) { return text.contains(substring); });
}

inline bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> prefixes) {
  return std::ranges::any_of(prefixes, [&](auto prefix) { return text.starts_with(prefix); });
}

std::string to_lower_case(std::string_view text);

// Returns the part of `text` before the first `delimiter`, or all of it if there is none.
std::string_view slice_before(std::string_view text, std::string_view delimiter);

// Returns the part of `text` after the first `delimiter`, or "" if there is none.
std::string_view slice_after(std::string_view text, std::string_view delimiter);

std::optional<std::uint64_t> parse_leading_number(std::string_view text);

// Returns `text` with every CR, LF or CRLF converted to CRLF, and with a trailing CRLF.
std::string convert_to_crlf(std::string_view text);

}  // namespace fieldpost::mail
