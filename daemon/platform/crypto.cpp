#include "daemon/platform/crypto.hpp"

#include <sodium.h>

#include <array>
#include <stdexcept>
#include <vector>

namespace fieldpost {
namespace {

std::string encode_hex(const unsigned char* bytes, std::size_t size) {
  std::vector<char> hex(2 * size + 1);
  return sodium_bin2hex(hex.data(), hex.size(), bytes, size);
}

}  // namespace

std::string generate_random_hex(std::size_t byte_count) {
  if (sodium_init() < 0) throw std::runtime_error("sodium_init() failed");
  std::vector<unsigned char> random_bytes(byte_count);
  randombytes_buf(random_bytes.data(), random_bytes.size());
  return encode_hex(random_bytes.data(), random_bytes.size());
}

std::string compute_keyed_hash(std::string_view key, std::string_view text) {
  if (key.size() < crypto_generichash_KEYBYTES_MIN) throw std::runtime_error("the store has no token key");
  std::array<unsigned char, crypto_generichash_BYTES> digest{};
  crypto_generichash(digest.data(), digest.size(), reinterpret_cast<const unsigned char*>(text.data()), text.size(),
                     reinterpret_cast<const unsigned char*>(key.data()),
                     std::min<std::size_t>(key.size(), crypto_generichash_KEYBYTES_MAX));
  return encode_hex(digest.data(), keyed_hash_length / 2);
}

}  // namespace fieldpost
