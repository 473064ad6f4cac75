#include "daemon/mime/ascii.hpp"

#include <charconv>

namespace fieldpost::mail {

std::string to_lower_case(std::string_view text) {
  std::string lower_case_text(text);
  for (char& c : lower_case_text) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower_case_text;
}

std::string_view slice_before(std::string_view text, std::string_view delimiter) {
  return text.substr(0, text.find(delimiter));
}

std::string_view slice_after(std::string_view text, std::string_view delimiter) {
  const auto offset = text.find(delimiter);
  return offset == std::string_view::npos ? std::string_view{} : text.substr(offset + delimiter.size());
}

std::optional<std::uint64_t> parse_leading_number(std::string_view text) {
  std::uint64_t number = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc{}) return {};
  return number;
}

std::string convert_to_crlf(std::string_view text) {
  std::string output;
  output.reserve(text.size() + text.size() / 16 + 2);
  while (!text.empty()) {
    auto line = slice_before(text, "\n");
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.ends_with('\r')) line.remove_suffix(1);
    for (; line.contains("\r"); line = slice_after(line, "\r")) output.append(slice_before(line, "\r")) += "\r\n";
    output.append(line) += "\r\n";
  }
  return output;
}

}  // namespace fieldpost::mail
