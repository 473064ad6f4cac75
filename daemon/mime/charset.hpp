#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace fieldpost::mail {

// Converts `bytes` to UTF-8. A detected encoding overrides `charset`, which is often wrong.
std::string to_utf8(std::string_view bytes, std::string_view charset);

// Returns UTF-8 `text` with LF for every line break and a space for every kind of space. Invisible characters are
// removed, except joiners that affect shaping.
std::string normalize_text(std::string_view text);

// Returns untrusted `bytes` as one trimmed line of UTF-8, truncated to `max_bytes`.
std::string to_single_line(std::string_view bytes, std::size_t max_bytes = 300);

bool starts_in_lower_case(std::string_view text);

// Encodes the mailbox name `name` in IMAP's modified UTF-7.
std::string to_imap_name(std::string_view name);

}  // namespace fieldpost::mail
