#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace fieldpost {

std::string generate_random_hex(std::size_t byte_count);

// Returns a 96-bit MAC of `text` under `key`, in hexadecimal.
std::string compute_keyed_hash(std::string_view key, std::string_view text);
inline constexpr std::size_t keyed_hash_length = 24;

}  // namespace fieldpost
