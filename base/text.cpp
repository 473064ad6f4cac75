#include "base/text.hpp"

#include <unicode/locid.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <charconv>
#include <stdexcept>

namespace fieldpost {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
}

bool is_invisible(char32_t character) {
  if (character < 0xA0) return character < ' ' || character >= 0x7F;
  return u_hasBinaryProperty(static_cast<UChar32>(character), UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

char32_t to_ascii_punctuation(char32_t character) {
  if (character < 0x80) return character == '`' ? U'\'' : character;
  if (std::u32string_view(U"‘’‚‛′ʼ´").find(character) != std::u32string_view::npos) return '\'';
  if (std::u32string_view(U"“”„‟″").find(character) != std::u32string_view::npos) return '"';
  return u_hasBinaryProperty(static_cast<UChar32>(character), UCHAR_DASH) ? U'-' : character;
}

bool is_emoji_tag(char32_t character) { return character >= 0xE0020 && character <= 0xE007F; }

// Calls `visit` with each visible character, and with one space for the whitespace between two. With `keep_shaping`,
// also with the invisible characters for which `affects_shaping` is true.
template <typename Visitor>
void for_each_visible(std::string_view text, Visitor visit, bool keep_shaping = false) {
  char32_t previous = 0;
  bool has_pending_space = false;
  for (std::size_t offset = 0; offset < text.size();) {
    const char32_t character = decode_character(text, offset);
    if (is_space(character)) {
      has_pending_space = previous != 0;
    } else if (!is_invisible(character) || (keep_shaping && previous != 0 && !has_pending_space &&
                                            affects_shaping(character, previous, text.substr(offset)))) {
      if (has_pending_space) visit(U' ');
      visit(character);
      previous = character;
      has_pending_space = false;
    }
  }
}

std::string normalize_unicode(const icu::UnicodeString& text, const icu::Normalizer2* (*get_normalizer)(UErrorCode&)) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normalizer = get_normalizer(status);
  std::string result;
  if (U_SUCCESS(status)) normalizer->normalize(text, status).toUTF8String(result);
  if (U_FAILURE(status)) throw std::runtime_error(u_errorName(status));
  return result;
}

}  // namespace

bool affects_shaping(char32_t character, char32_t previous, std::string_view rest) {
  if (is_emoji_tag(character)) return previous == U'\U0001F3F4' || is_emoji_tag(previous);
  const bool is_joiner = character == U'\u200C' || character == U'\u200D';
  if (!is_joiner && !u_hasBinaryProperty(static_cast<UChar32>(character), UCHAR_VARIATION_SELECTOR)) return false;
  std::size_t offset = 0;
  const char32_t next = rest.empty() ? U' ' : decode_character(rest, offset);
  return character != previous && (previous >= 0x80 || (!is_space(next) && !is_invisible(next) && next >= 0x80));
}

char32_t decode_character(std::string_view text, std::size_t& offset) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  UChar32 character = 0;
  U8_NEXT(bytes, offset, text.size(), character);
  return character < 0 ? replacement_character : static_cast<char32_t>(character);
}

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (std::size_t offset = 0; offset < text.size(); ++count) decode_character(text, offset);
  return count;
}

bool is_space(char32_t character) {
  if (character < 0x80) return character == ' ' || (character >= '\t' && character <= '\r');
  return u_isUWhiteSpace(static_cast<UChar32>(character));
}

std::string truncate_text(std::string_view text, std::size_t max_length) {
  std::string result;
  std::size_t offset = 0;
  for (std::size_t count = 0; count < max_length && offset < text.size(); ++count) {
    const std::size_t begin = offset;
    const char32_t character = decode_character(text, offset);
    if (character == replacement_character) {
      result += "\uFFFD";
    } else {
      result += character < ' ' ? " " : text.substr(begin, offset - begin);
    }
  }
  return offset < text.size() ? result + "…" : result;
}

std::string to_upper_case(std::string_view text) {
  std::string result;
  return icu::UnicodeString::fromUTF8(text).toUpper(icu::Locale::getRoot()).toUTF8String(result);
}

std::string fold_case(std::string_view text) {
  if (is_ascii(text)) {
    std::string folded;
    for_each_visible(text, [&](char32_t character) {
      const bool is_upper_case = character >= 'A' && character <= 'Z';
      folded += static_cast<char>(is_upper_case ? character - 'A' + 'a' : to_ascii_punctuation(character));
    });
    return folded;
  }
  icu::UnicodeString utf16;
  for_each_visible(text,
                   [&](char32_t character) { utf16.append(static_cast<UChar32>(to_ascii_punctuation(character))); });
  return normalize_unicode(utf16, icu::Normalizer2::getNFKCCasefoldInstance);
}

std::string remove_accents(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  // These letters have no canonical decomposition.
  constexpr std::u32string_view stroked_letters = U"øłđðħı";
  constexpr std::string_view plain_letters = "olddhi";
  const std::string decomposed =
      normalize_unicode(icu::UnicodeString::fromUTF8(text), icu::Normalizer2::getNFDInstance);
  std::string result;
  for (std::size_t offset = 0; offset < decomposed.size();) {
    const std::size_t begin = offset;
    const char32_t character = decode_character(decomposed, offset);
    if (stroked_letters.contains(character)) {
      result += plain_letters[stroked_letters.find(character)];
    } else if (character == U'æ' || character == U'œ') {
      result += character == U'æ' ? "ae" : "oe";
    } else if (ublock_getCode(static_cast<UChar32>(character)) != UBLOCK_COMBINING_DIACRITICAL_MARKS) {
      result.append(decomposed, begin, offset - begin);
    }
  }
  return result;
}

std::string normalize_name(std::string_view text) {
  icu::UnicodeString utf16;
  for_each_visible(
      text, [&](char32_t character) { utf16.append(static_cast<UChar32>(character)); },
      /*keep_shaping=*/true);
  return normalize_unicode(utf16, icu::Normalizer2::getNFCInstance);
}

std::string_view trim(std::string_view text) {
  std::size_t begin = text.size();
  std::size_t end = text.size();
  for (std::size_t offset = 0; offset < text.size();) {
    const std::size_t start = offset;
    const char32_t character = decode_character(text, offset);
    if (is_space(character) || character == U'\uFEFF' || character == U'\u200B') continue;
    begin = std::min(begin, start);
    end = offset;
  }
  return text.substr(begin, end - begin);
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::size_t end = 0;
    while (end < text.size() && text[end] != '\n' && text[end] != '\r') ++end;
    lines.push_back(text.substr(0, end));
    text.remove_prefix(end);
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
  std::string joined;
  for (const std::string& part : parts) {
    if (&part != parts.data()) joined += separator;
    joined += part;
  }
  return joined;
}

std::optional<std::int64_t> parse_number(std::string_view text) {
  text = trim(text);
  std::string digits = text.starts_with('-') ? "-" : "";
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  const bool has_separators = text.find(',') != std::string_view::npos;
  for (std::size_t offset = 0; offset < text.size(); ++offset) {
    if (has_separators && (text.size() - offset) % 4 == 0) {
      if (text[offset] != ',' || offset == 0) return std::nullopt;
    } else if (text[offset] >= '0' && text[offset] <= '9') {
      digits += text[offset];
    } else {
      return std::nullopt;
    }
  }
  std::int64_t number = 0;
  const auto result = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (result.ec != std::errc()) return std::nullopt;
  return number;
}

}  // namespace fieldpost
