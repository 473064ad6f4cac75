// Parses arbitrary bytes as a mail body: plain, flowed and HTML.

#include "daemon/mime/quote_removal.hpp"

#include <gumbo.h>

#include <array>
#include <cstdint>
#include <cstdlib>

#include "daemon/mime/ascii.hpp"
#include "daemon/mime/charset.hpp"
#include "daemon/mime/html_text.hpp"
#include "daemon/mime/plain_text.hpp"

namespace {

using namespace fieldpost::mail;

// Checks that the reply extracted from `body` is valid UTF-8, no longer than the input, and has no quoted lines.
void check_reply_extraction(std::string_view body) {
  const auto text = strip_pgp_armour(normalize_text(body));
  const auto input_text = split_reply(text).input_text;
  if (input_text.size() > text.size() || normalize_text(input_text) != input_text || input_text.starts_with('>') ||
      contains(input_text, "\n>")) {
    std::abort();
  }
}

// gumbo is not instrumented, so the fuzzer cannot learn its tag names. Each pair of `bytes` therefore selects one tag.
std::string make_random_html(std::string_view bytes) {
  constexpr std::array suffixes{">", ">a", "> ", ">\n", "/>", " type=hidden>", " style=border:none>", "><![CDATA[a]]>"};
  std::string html;
  for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
    const auto tag = static_cast<unsigned char>(bytes[0]) % GUMBO_TAG_LAST;
    const auto variant = static_cast<unsigned char>(bytes[1]);
    html += variant % 3 == 0 ? "</" : "<";
    html += gumbo_normalized_tagname(static_cast<GumboTag>(tag));
    html += suffixes.at(variant / 3U % suffixes.size());
  }
  return html;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const auto body = to_utf8(bytes, "utf-8");
  check_reply_extraction(body);
  check_reply_extraction(decode_flowed_text(body, size % 2 == 0));
  check_reply_extraction(convert_html_to_text(body).value_or(""));
  check_reply_extraction(convert_html_to_text(make_random_html(bytes)).value_or(""));
  return 0;
}
