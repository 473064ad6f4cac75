// Parses arbitrary bytes as IMAP responses. The result must not depend on the chunk size.

#include <cstdint>
#include <cstdlib>

#include "daemon/transport/account.hpp"
#include "daemon/transport/imap_response.hpp"

namespace {

using namespace fieldpost::mail;

std::string compute_digest(std::string_view stream, std::size_t chunk_size) {
  imap::ResponseReader reader;
  std::string digest;
  try {
    for (std::size_t offset = 0; offset < stream.size(); offset += chunk_size) {
      reader.append_bytes(stream.substr(offset, chunk_size));
      while (const auto response = reader.read_response()) {
        digest += response->tag + response->name + response->text;
        digest += get_junk_mailbox(*response).value_or("\n");
        if (const auto fetch_response = parse_fetch_response(*response)) digest += fetch_response->body.value_or("\n");
      }
    }
  } catch (const MailError&) {
    digest += "refused";
  }
  return digest;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view stream(reinterpret_cast<const char*>(data), size);
  if (compute_digest(stream, size) != compute_digest(stream, 1 + size % 7)) std::abort();
  return 0;
}
