#include "daemon/mime/quote_headers.hpp"

#include "base/text.hpp"
#include "daemon/mime/ascii.hpp"
#include "daemon/mime/charset.hpp"

namespace fieldpost::mail {
namespace {

constexpr std::string_view fullwidth_colon = "：";
constexpr std::size_t max_label_bytes = 40;
constexpr std::size_t max_title_bytes = 60;
constexpr std::size_t max_field_bytes = 200;

// Returns whether `text` contains `pattern`, in which "9" matches a digit and "a" an alphanumeric.
bool has_pattern(std::string_view text, std::string_view pattern) {
  const auto matches_character = [](char c, char expected) {
    return expected == '9' ? is_digit(c) : expected == 'a' ? is_alphanumeric(c) : c == expected;
  };
  return std::search(text.begin(), text.end(), pattern.begin(), pattern.end(), matches_character) != text.end();
}

int count_numbers(std::string_view text) {
  int number_count = 0;
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (is_digit(text[index]) && (index == 0 || !is_digit(text[index - 1]))) ++number_count;
  }
  return number_count;
}

// Returns whether `title` means "Original Message" or "Forwarded message" in a common language.
bool is_history_title(std::string_view title) {
  const std::string folded_title = fold_case(title);
  return contains_any(folded_title, {"origin", "oryginal", "urspr", "oprindelig", "opprinnelig", "oorspronkelijk",
                                     "alkuperäinen", "původní", "исходное", "原始", "元の", "forwarded",
                                     "weitergeleitet", "transféré", "reply", "antwort"}) &&
         contains_any(folded_title, {"messag", "mensa", "mail", "nachricht", "bericht", "meddel", "melding", "besked",
                                     "viesti", "wiadomość", "zpráva", "сообщение", "邮件", "メッセージ"});
}

}  // namespace

std::string_view trim_blanks(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
  return line.substr(0, line.find_last_not_of(" \t") + 1);
}

bool is_blank(std::string_view line) { return trim_blanks(line).empty(); }

bool has_address(std::string_view text) { return has_pattern(text, "a@a"); }

bool has_date(std::string_view text) {
  return has_pattern(text, "9999") || has_pattern(text, "9/99") || has_pattern(text, "9.99.99") ||
         has_pattern(text, "9.9.99") || has_pattern(text, "a-99-99");
}

bool has_date_and_time(std::string_view text) {
  constexpr int min_number_count = 4;
  return has_date(text) && count_numbers(text) >= min_number_count &&
         (has_pattern(text, "9:99") || has_pattern(text, " 9.99") || has_pattern(text, " 99.99") ||
          has_pattern(text, "9 h 99") || has_pattern(text, "9h99"));
}

bool is_separator_line(std::string_view line) {
  line = trim_blanks(line);
  return starts_with_any(line, {"----", "____"}) && (line.ends_with("---") || line.ends_with("__"));
}

bool ends_with_colon(std::string_view line) { return line.ends_with(':') || line.ends_with(fullwidth_colon); }

std::optional<std::string_view> find_header_value(std::string_view line) {
  line = trim_blanks(line);
  if (line.starts_with('*') && !line.starts_with("* ")) line.remove_prefix(1);
  const auto label = slice_before(slice_before(line.substr(0, max_label_bytes), ":"), fullwidth_colon);
  const auto is_label_character = [](char c) { return !is_graphic(c) || is_letter(c) || c == '-' || c == '.'; };
  if (label.empty() || label.size() == std::min(line.size(), max_label_bytes) || starts_with_any(label, {"-", "»"}) ||
      starts_in_lower_case(label) || std::ranges::count(label, ' ') > 2 ||
      !std::ranges::all_of(label, is_label_character)) {
    return {};
  }
  return line.substr(label.size() + 1);
}

bool has_attribution_verb(std::string_view text) {
  const std::string lower_case_text = " " + to_lower_case(text);
  return !lower_case_text.contains(" i wrote") &&
         contains_any(lower_case_text, {" wrote", " writes", " schrieb", " a écrit", " escribió", " escreveu",
                                        " ha scritto", " schreef", " geschreven", " skrev", " kirjoitti", " napisał",
                                        " napsal", " написа", " пишет", " пише", "写道"});
}

std::optional<std::size_t> find_history_banner(std::string_view line) {
  for (auto start = line.find("---"); start != std::string_view::npos;) {
    const auto title_start = line.find_first_not_of('-', start);
    const auto title_end = line.find("---", title_start);
    if (title_end == std::string_view::npos) break;
    const auto title = line.substr(title_start, title_end - title_start);
    const auto suffix = line.substr(std::min(line.find_first_not_of('-', title_end), line.size()), max_field_bytes);
    // Samsung's client puts the header fields on the banner's line.
    if (title.size() <= max_title_bytes &&
        (is_history_title(title) || (find_header_value(suffix) && has_address(suffix)))) {
      return start;
    }
    start = title_end;
  }
  return {};
}

}  // namespace fieldpost::mail
