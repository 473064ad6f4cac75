#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <stdexcept>

#include "base/message.hpp"
#include "base/text.hpp"

namespace fieldpost {

std::string decode_file(std::string_view bytes) {
  if (bytes.empty()) return {};
  UErrorCode status = U_ZERO_ERROR;
  std::int32_t bom_size = 0;
  const std::string_view head = bytes.substr(0, 4);
  const char* bom_encoding =
      ucnv_detectUnicodeSignature(head.data(), static_cast<std::int32_t>(head.size()), &bom_size, &status);
  // The BOMs of other encodings, such as UTF-7's "+/v8", are also ordinary text.
  const std::string_view encoding_name = bom_encoding != nullptr ? bom_encoding : "";
  const bool is_wide_encoding = encoding_name.starts_with("UTF-16") || encoding_name.starts_with("UTF-32");
  const icu::LocalUConverterPointer converter(ucnv_open(is_wide_encoding ? bom_encoding : "UTF-8", &status));
  ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
  if (U_FAILURE(status)) throw std::runtime_error(u_errorName(status));

  std::u16string utf16(bytes.size(), u'\0');
  char16_t* output_cursor = utf16.data();
  const char* input_cursor = bytes.data();
  ucnv_toUnicode(converter.getAlias(), &output_cursor, utf16.data() + utf16.size(), &input_cursor,
                 bytes.data() + bytes.size(), nullptr, true, &status);

  // Text contains no NUL, but binary files and UTF-16 without a BOM do.
  char16_t* valid_end = std::find(utf16.data(), output_cursor, u'\0');
  if (U_FAILURE(status) || valid_end != output_cursor) {
    const auto line = static_cast<int>(std::count(utf16.data(), valid_end, u'\n')) + 1;
    throw ValidationError(Diagnostic{.cause = {"file-not-utf8"_msg}, .line = line});
  }
  const char16_t* begin = utf16.data() + (utf16.starts_with(u'\uFEFF') ? 1 : 0);
  std::string text;
  icu::UnicodeString(false, begin, static_cast<std::int32_t>(output_cursor - begin)).toUTF8String(text);
  return text;
}

}  // namespace fieldpost
