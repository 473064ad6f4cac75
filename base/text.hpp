#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fieldpost {

// Prefixes every example and echoed order in outbound mail, so that quoting it has no effect.
inline constexpr std::string_view echo_mark = "»";

// Returns `bytes` as UTF-8 without a byte order mark. Throws `ValidationError` if they are not text.
std::string decode_file(std::string_view bytes);

// Returns the comparison key of `text`. It ignores case, spacing, the kind of quote or dash, invisible characters and
// Unicode composition, but not accents.
std::string fold_case(std::string_view text);

// Returns the case-folded `text` without diacritics on Latin letters: "zoë" gives "zoe", and "ø" gives "o".
std::string remove_accents(std::string_view text);

std::string to_upper_case(std::string_view text);

// Returns `text` as a name is stored: NFC, one line, single spaces, and no invisible characters except those that shape
// a script or an emoji, such as U+200C and U+200D.
std::string normalize_name(std::string_view text);

// Returns whether the invisible `character` affects the rendering of `previous`, or of its join with the start of
// `rest`: ZWNJ and ZWJ in Persian, Indic scripts and emoji, a variation selector, or a flag's tag.
bool affects_shaping(char32_t character, char32_t previous, std::string_view rest);

// Returns the character of `text` at byte `offset`, and advances `offset`. An invalid byte gives U+FFFD.
char32_t decode_character(std::string_view text, std::size_t& offset);
std::size_t count_characters(std::string_view text);
bool is_space(char32_t character);

// Returns untrusted `text` as valid UTF-8 of at most `max_length` characters, plus an ellipsis if it was truncated.
std::string truncate_text(std::string_view text, std::size_t max_length);

std::string_view trim(std::string_view text);
std::vector<std::string_view> split_lines(std::string_view text);
std::string join(std::span<const std::string> parts, std::string_view separator);

// Parses `text` as a decimal integer such as "0403", "+5" or "1,500". Returns nullopt if it is not one, or overflows.
std::optional<std::int64_t> parse_number(std::string_view text);

// Counts the insertions, deletions, substitutions and adjacent transpositions that turn `from` into `to`.
std::size_t compute_edit_distance(const std::u32string& from, const std::u32string& to);

// Returns the element of `candidates` closest to `input_text`, or "" if none is close.
std::string find_closest(std::string_view input_text, std::span<const std::string> candidates);

}  // namespace fieldpost
