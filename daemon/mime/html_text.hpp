#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace fieldpost::mail {

// Mail clients wrap each reply in several elements, so legitimate HTML nests far deeper than MIME.
inline constexpr int max_html_depth = 200;

// Returns the rendered lines of UTF-8 `html`, with their indentation and with "> " before quoted lines, or nullopt if
// it is too deep or complex to parse quickly. Struck-through text is omitted, and is stored in `struck_text` unless
// that is null.
std::optional<std::string> convert_html_to_text(std::string_view html, std::string* struck_text = nullptr);

}  // namespace fieldpost::mail
