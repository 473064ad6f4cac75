#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace fieldpost {

// Returns a number determined by `secret` and `label`, and unpredictable without `secret`.
std::uint64_t derive_number(std::string_view secret, std::string_view label);

// Returns the SHA-256 of `secret` in hexadecimal, which players can verify once it is published.
std::string compute_commitment(std::string_view secret);

}  // namespace fieldpost
