#include "daemon/mail_format/mailto_link.hpp"

#include <format>

#include "base/text.hpp"
#include "daemon/mime/ascii.hpp"

namespace fieldpost {
namespace {

// Windows truncates a link at about 2,000 characters.
constexpr std::size_t max_link_length = 1'800;

std::string percent_encode(std::string_view text) {
  std::string encoded_text;
  for (const char byte : text) {
    if (mail::is_alphanumeric(byte) || std::string_view("-._~@").find(byte) != std::string::npos) {
      encoded_text += byte;
    } else {
      encoded_text += std::format("%{:02X}", static_cast<unsigned char>(byte));
    }
  }
  return encoded_text;
}

}  // namespace

std::string make_mailto_link(std::string_view address, std::string_view mail_text) {
  std::string link = "mailto:" + percent_encode(address) +
                     "?subject=" + percent_encode(mail::slice_before(mail_text, "\n")) + "&body=";
  for (const std::string_view line : split_lines(mail::slice_after(mail_text, "\n"))) {
    const std::string encoded_line = percent_encode(line) + "%0D%0A";
    if (link.size() + encoded_line.size() > max_link_length) break;
    link += encoded_line;
  }
  return link;
}

}  // namespace fieldpost
