#include "daemon/mime/charset.hpp"

#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <array>
#include <optional>

#include "base/text.hpp"
#include "daemon/mime/ascii.hpp"

namespace fieldpost::mail {
namespace {

// Consumes one code point of `text`. On invalid UTF-8, consumes one byte and returns a negative value.
UChar32 take_character(std::string_view& text) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  std::size_t length = 0;
  UChar32 character = 0;
  U8_NEXT(bytes, length, text.size(), character);
  text.remove_prefix(character < 0 ? 1 : length);
  return character;
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (take_character(text) < 0) return false;
  }
  return true;
}

std::optional<std::string> convert_charset(const std::string& charset, std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer converter(ucnv_open(charset.c_str(), &status));
  const icu::UnicodeString text(bytes.data(), static_cast<std::int32_t>(bytes.size()), converter.getAlias(), status);
  if (U_FAILURE(status) != 0) return {};
  std::string utf8;
  text.toUTF8String(utf8);
  return utf8;
}

// Returns `bytes` with each invalid UTF-8 byte decoded as Windows-1252, because a gateway may have mixed the two
// encodings.
std::string repair_utf8(std::string_view bytes) {
  static const auto windows_1252_table = [] {
    std::array<std::string, 256> table;
    for (std::size_t byte = 0; byte < table.size(); ++byte) {
      table[byte] = convert_charset("windows-1252", std::string(1, static_cast<char>(byte))).value();
    }
    return table;
  }();
  std::string text;
  while (!bytes.empty()) {
    const auto start = bytes;
    if (take_character(bytes) < 0) {
      text += windows_1252_table[static_cast<unsigned char>(start.front())];
    } else {
      text += start.substr(0, start.size() - bytes.size());
    }
  }
  return text;
}

// Returns the UTF-16 charset of `bytes`, detected from the byte order mark or else from the zero bytes of Latin
// letters. Returns "" if `bytes` is not UTF-16.
std::string detect_utf16_charset(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return "utf-16le";
  if (bytes.starts_with("\xFE\xFF")) return "utf-16be";
  if (bytes.size() < 4) return "";
  if (bytes[0] != 0 && bytes[1] == 0 && bytes[2] != 0 && bytes[3] == 0) return "utf-16le";
  if (bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0 && bytes[3] != 0) return "utf-16be";
  return "";
}

// Returns the superset of the charset `label`, or `label` if it has none. Mail clients declare the older standard but
// send its Windows superset.
std::string get_superset_charset(const std::string& label) {
  if (is_one_of(label, {"us-ascii", "ascii", "iso-8859-1", "latin1"})) return "windows-1252";
  if (label == "iso-8859-9") return "windows-1254";
  if (is_one_of(label, {"gb2312", "gbk"})) return "gb18030";
  if (is_one_of(label, {"ks_c_5601-1987", "euc-kr"})) return "windows-949";
  return label;
}

bool is_line_break(UChar32 c) { return c == '\n' || c == '\r' || c == '\v' || c == '\f' || c == 0x2028 || c == 0x2029; }

}  // namespace

std::string to_utf8(std::string_view bytes, std::string_view charset) {
  auto label = detect_utf16_charset(bytes);
  if (label.empty()) {
    label = get_superset_charset(to_lower_case(charset));
    // Text in these charsets also passes UTF-8 validation.
    const bool is_seven_bit = starts_with_any(label, {"iso-2022", "utf-7", "unicode-1-1", "hz"});
    if (!is_seven_bit && is_utf8(bytes)) return std::string(bytes);
  }
  const auto is_label_character = [](char c) { return is_alphanumeric(c) || c == '-' || c == '_'; };
  if (!is_one_of(label, {"", "utf-8", "utf8"}) && std::ranges::all_of(label, is_label_character)) {
    if (auto text = convert_charset(label, bytes)) return std::move(*text);
  }
  return repair_utf8(bytes);
}

std::string normalize_text(std::string_view text) {
  constexpr UChar32 object_replacement_character = 0xFFFC;
  std::string output;
  output.reserve(text.size());
  char32_t previous_character = U' ';  // the last character appended to `output`
  while (!text.empty()) {
    const auto start = text;
    const std::size_t size_before = output.size();
    const UChar32 c = take_character(text);
    if ((c >= ' ' && c <= '~') || c == '\t') {
      output += start.front();
    } else if (is_line_break(c)) {
      if (c != '\r' || !text.starts_with('\n')) output += '\n';
    } else if (c >= 0) {
      const auto type = u_charType(c);
      if (type == U_SPACE_SEPARATOR) {
        output += ' ';
      } else if ((type != U_CONTROL_CHAR && type != U_FORMAT_CHAR && c != object_replacement_character) ||
                 (!is_space(previous_character) &&
                  affects_shaping(static_cast<char32_t>(c), previous_character, text))) {
        output += start.substr(0, start.size() - text.size());
      }
    }
    if (output.size() > size_before) previous_character = static_cast<char32_t>(c);
  }
  return output;
}

std::string to_single_line(std::string_view bytes, std::size_t max_bytes) {
  std::string line;
  for (const char c : normalize_text(repair_utf8(bytes))) {
    if (c != ' ' && c != '\t' && c != '\n') {
      line += c;
    } else if (!line.empty() && line.back() != ' ') {
      line += ' ';
    }
  }
  if (line.size() > max_bytes) {
    while (max_bytes > 0 && U8_IS_TRAIL(line[max_bytes])) --max_bytes;
    line.resize(max_bytes);
  }
  if (line.ends_with(' ')) line.pop_back();
  return line;
}

bool starts_in_lower_case(std::string_view text) { return !text.empty() && u_islower(take_character(text)) != 0; }

std::string to_imap_name(std::string_view name) {
  // Modified UTF-7 needs at most five bytes per input byte.
  std::string encoded_name(name.size() * 5 + 1, '\0');
  UErrorCode status = U_ZERO_ERROR;
  const auto length =
      ucnv_convert("IMAP-mailbox-name", "utf-8", encoded_name.data(), static_cast<std::int32_t>(encoded_name.size()),
                   name.data(), static_cast<std::int32_t>(name.size()), &status);
  encoded_name.resize(U_FAILURE(status) != 0 ? 0 : static_cast<std::size_t>(length));
  return encoded_name;
}

}  // namespace fieldpost::mail
