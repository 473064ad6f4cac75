#include "engine/turn/dice.hpp"

#include <sodium.h>

#include <array>

namespace fieldpost {
namespace {

const unsigned char* get_bytes(std::string_view text) { return reinterpret_cast<const unsigned char*>(text.data()); }

}  // namespace

std::uint64_t derive_number(std::string_view secret, std::string_view label) {
  crypto_auth_hmacsha256_state state;
  crypto_auth_hmacsha256_init(&state, get_bytes(secret), secret.size());
  crypto_auth_hmacsha256_update(&state, get_bytes(label), label.size());
  std::array<unsigned char, crypto_auth_hmacsha256_BYTES> digest{};
  crypto_auth_hmacsha256_final(&state, digest.data());
  std::uint64_t number = 0;
  for (std::size_t index = 0; index < sizeof number; ++index) number = number << 8U | digest[index];
  return number;
}

std::string compute_commitment(std::string_view secret) {
  std::array<unsigned char, crypto_hash_sha256_BYTES> digest{};
  crypto_hash_sha256(digest.data(), get_bytes(secret), secret.size());
  std::array<char, 2 * crypto_hash_sha256_BYTES + 1> hex{};
  return sodium_bin2hex(hex.data(), hex.size(), digest.data(), digest.size());
}

}  // namespace fieldpost
