#include "parser/footer.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/text.hpp"

namespace fieldpost::parsing {
namespace {

constexpr std::size_t max_footer_line_bytes = 400;

constexpr auto footer_prefixes = std::to_array<std::string_view>({"--",
                                                                  "__",
                                                                  "sent from ",
                                                                  "sent with ",
                                                                  "sent via ",
                                                                  "sent using ",
                                                                  "get outlook for ",
                                                                  "von meinem ",
                                                                  "gesendet von ",
                                                                  "envoyé de",
                                                                  "enviado desde ",
                                                                  "enviado do ",
                                                                  "inviato da ",
                                                                  "verzonden vanaf ",
                                                                  "verstuurd vanaf ",
                                                                  "skickat från ",
                                                                  "sendt fra ",
                                                                  "begin forwarded ",
                                                                  "this email ",
                                                                  "this e-mail ",
                                                                  "confidentiality notice",
                                                                  "disclaimer:"});

constexpr auto valedictions = std::to_array<std::string_view>(
    {"regards", "best regards", "kind regards", "warm regards", "best wishes", "best", "all the best", "cheers",
     "sincerely", "yours sincerely", "mit freundlichen grüssen", "viele grüsse", "cordialement", "saludos",
     "met vriendelijke groet"});

// The labels that start a header block, or give contact details.
constexpr auto footer_labels =
    std::to_array<std::string_view>({"from", "sent", "subject", "von", "de", "da", "van", "fra", "från", "od", "от",
                                     "tel", "phone", "mobile", "email"});

bool is_ascii_digit(char character) { return character >= '0' && character <= '9'; }

bool has_email_address(std::string_view text) {
  for (auto offset = text.find('@', 1); offset < text.size(); offset = text.find('@', offset + 1)) {
    const auto domain = text.substr(offset, text.find(' ', offset) - offset);
    if (text[offset - 1] != ' ' && domain.contains('.')) return true;
  }
  return false;
}

bool has_phone_number(std::string_view text) {
  constexpr int min_digit_count = 9;
  int digit_count = 0;
  for (const char character : text) {
    if (is_ascii_digit(character)) {
      if (++digit_count == min_digit_count) return true;
    } else if (!std::string_view(" -.()").contains(character)) {
      digit_count = 0;
    }
  }
  return false;
}

// Whether `text` has a time of day and ends in a colon, as "On 4 March at 9:15, Ana wrote:" does.
bool is_dated_attribution(std::string_view text) {
  const auto colon = text.find(':', 1);
  return text.ends_with(':') && colon < text.size() - 1 && is_ascii_digit(text[colon - 1]) &&
         is_ascii_digit(text[colon + 1]);
}

}  // namespace

bool starts_footer(const Line& line, const Line& previous) {
  if (line.content.empty()) return true;
  std::string text = fold_case(line.input_text.substr(0, max_footer_line_bytes));
  if (is_dated_attribution(text) || text.ends_with(" wrote:")) return true;
  if (const auto key_value = split_key(text); key_value && std::ranges::contains(footer_labels, key_value->key)) {
    return true;
  }
  if (std::ranges::any_of(footer_prefixes, [&](auto prefix) { return text.starts_with(prefix); })) {
    // The rest of a wrapped sentence starts in lower case.
    return line.input_text.front() < 'a' || line.input_text.front() > 'z';
  }
  if (has_email_address(text) || has_phone_number(text)) {
    const bool continues_sentence =
        previous.input_text.ends_with(':') ||
        (is_likely_wrapped(previous) && !std::string_view(".!?").contains(previous.input_text.back()));
    return !continues_sentence || text.contains('<');
  }
  text.erase(text.find_last_not_of(",.!") + 1);
  return std::ranges::contains(valedictions, text);
}

}  // namespace fieldpost::parsing
