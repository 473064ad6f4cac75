#include "parser/free_text/period.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <vector>

#include "base/text.hpp"
#include "parser/free_text/tokens.hpp"

namespace fieldpost::free_text {
namespace {

// Applied in order, to words with a space on each side.
constexpr auto period_replacements =
    std::to_array<std::pair<std::string_view, std::string_view>>({{" and including ", " "},
                                                                  {" inclusive ", " "},
                                                                  {" up to ", " until "},
                                                                  {" untill ", " until "},
                                                                  {" thru ", " until "},
                                                                  {" back on ", " until "},
                                                                  {" back ", " until "},
                                                                  {" until until ", " until "},
                                                                  {" starting from ", " from "},
                                                                  {" starting ", " from "},
                                                                  {" between ", " from "},
                                                                  {" and ", " to "},
                                                                  {" on ", " "},
                                                                  {" for the next ", " for "},
                                                                  {" about ", " "},
                                                                  {" around ", " "},
                                                                  {" wks ", " weeks "},
                                                                  {" wk ", " week "},
                                                                  {" a fortnight ", " 2 weeks "},
                                                                  {" fortnight ", " 2 weeks "},
                                                                  {" a couple of ", " 2 "},
                                                                  {" a month ", " 4 weeks "},
                                                                  {" one ", " 1 "},
                                                                  {" two ", " 2 "},
                                                                  {" three ", " 3 "},
                                                                  {" four ", " 4 "},
                                                                  {" five ", " 5 "},
                                                                  {" six ", " 6 "},
                                                                  {" ten ", " 10 "}});

}  // namespace

std::string normalize_period(std::string_view text) {
  std::string original = " ";
  std::string words = " ";
  for (const Token& token : tokenize(text)) {
    if (token.is_one_of(",.!")) continue;
    original += token.key + " ";
    // "3-10" is a range of days, and "2030-03-10" is a date.
    const std::size_t dash = token.key.find('-');
    const bool is_range = token.kind == Token::Kind::numeral && std::ranges::count(token.key, '-') == 1 &&
                          text.find_first_not_of("0123456789- ") != std::string_view::npos;
    words += (is_range ? std::string(token.key).replace(dash, 1, " to ") : token.key) + " ";
  }
  for (const auto& [from, to] : period_replacements) {
    for (std::size_t offset = 0; (offset = words.find(from)) != std::string::npos;)
      words.replace(offset, from.size(), to);
  }
  const std::size_t unit = std::min(words.find(" week"), words.find(" day"));
  const bool starts_with_length = unit != std::string::npos && !words.starts_with(" from ") &&
                                  std::ranges::count(words.substr(0, unit), ' ') == 1 &&
                                  (words.starts_with(" a ") || (words[1] >= '1' && words[1] <= '9'));
  if (starts_with_length) words.insert(0, " for");
  // "for 2 weeks from Monday"
  if (const std::size_t from = words.find(" from "); words.starts_with(" for ") && from != std::string::npos)
    words = words.substr(from, words.size() - from - 1) + words.substr(0, from + 1);
  return std::string(words == original ? text : trim(words));
}

}  // namespace fieldpost::free_text
