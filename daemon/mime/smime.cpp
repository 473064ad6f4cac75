#include "daemon/mime/smime.hpp"

#include <cstdint>

namespace fieldpost::mail {
namespace {

// RFC 5652, sections 4 and 5.1.
constexpr std::string_view data_oid = "\x2A\x86\x48\x86\xF7\x0D\x01\x07\x01";
constexpr std::string_view signed_data_oid = "\x2A\x86\x48\x86\xF7\x0D\x01\x07\x02";
constexpr unsigned octet_string_tag = 0x04;
constexpr unsigned oid_tag = 0x06;
constexpr unsigned constructed_bit = 0x20;
constexpr unsigned long_form_bit = 0x80;

struct BerValue {
  unsigned tag = 0;
  std::string_view bytes;
};

// Consumes and returns the next primitive value of `ber`, or nullopt at its end. Descends into constructed values, so
// their lengths are ignored.
std::optional<BerValue> take_primitive(std::string_view& ber) {
  while (ber.size() >= 2) {
    const unsigned tag = static_cast<unsigned char>(ber[0]);
    std::uint64_t length = static_cast<unsigned char>(ber[1]);
    ber.remove_prefix(2);
    if ((length & long_form_bit) != 0) {
      const auto length_bytes = ber.substr(0, length - long_form_bit);
      ber.remove_prefix(length_bytes.size());
      length = 0;
      for (const char length_byte : length_bytes) length = length << 8U | static_cast<unsigned char>(length_byte);
    }
    if ((tag & constructed_bit) != 0) continue;
    if (length > ber.size()) break;
    const auto bytes = ber.substr(0, length);
    ber.remove_prefix(bytes.size());
    return BerValue{tag, bytes};
  }
  return {};
}

}  // namespace

std::optional<std::string> extract_signed_content(std::string_view ber) {
  auto value = take_primitive(ber);
  if (!value || value->bytes != signed_data_oid) return {};
  while (value && (value->tag != oid_tag || value->bytes != data_oid)) value = take_primitive(ber);
  std::string content;
  for (value = take_primitive(ber); value && value->tag == octet_string_tag; value = take_primitive(ber)) {
    content += value->bytes;
  }
  // The signer's details always follow, so the end of input means that the content is truncated.
  if (!value || content.empty()) return {};
  return content;
}

}  // namespace fieldpost::mail
