#include "daemon/templating/inflection.hpp"

#include <algorithm>
#include <ranges>
#include <vector>

#include "base/text.hpp"

namespace fieldpost {
namespace {

std::string pluralize_noun(const std::string& noun, std::string_view invariant_nouns) {
  const std::string last_word = fold_case(noun.substr(noun.rfind(' ') + 1));
  const auto is_last_word = [&](auto word) { return std::string_view(word) == last_word; };
  if (last_word.size() < 2 || std::ranges::any_of(std::views::split(invariant_nouns, ' '), is_last_word)) return noun;
  const auto has_suffix = [&](auto... suffixes) { return (last_word.ends_with(suffixes) || ...); };
  const auto replace_suffix = [&](std::size_t length, const char* suffix) {
    return noun.substr(0, noun.size() - length) + suffix;
  };
  if (has_suffix("ss", "us", "x", "ch", "sh", "hero")) return noun + "es";
  if (has_suffix("s")) return noun;
  if (has_suffix("y") && !has_suffix("ay", "ey", "oy")) return replace_suffix(1, "ies");
  if (has_suffix("lf")) return replace_suffix(1, "ves");
  if (has_suffix("man") && !has_suffix("human", "shaman")) return replace_suffix(2, "en");
  return noun + "s";
}

}  // namespace

std::string separate_words(std::string text) {
  for (std::size_t index = 1; index + 1 < text.size(); ++index) {
    if ((text[index] == '-' || text[index] == '_') && text[index - 1] != ' ') text[index] = ' ';
  }
  return text;
}

std::string prefix_article(const std::string& noun) {
  const std::string folded = fold_case(noun);
  const bool starts_with_vowel = folded.find_first_of("aeiou") == 0 && !folded.starts_with("uni");
  return (starts_with_vowel ? "an " : "a ") + separate_words(noun);
}

std::string inflect_nouns(std::string_view nouns, bool is_plural, std::string_view invariant_nouns) {
  std::vector<std::string> items;
  for (const auto part : std::views::split(nouns, ',')) {
    const std::string item = separate_words(std::string(trim(std::string_view(part))));
    const bool has_count = item.find_first_of("0123456789") == 0;
    const bool needs_plural = has_count ? !item.starts_with("1 ") : is_plural;
    items.push_back(needs_plural ? pluralize_noun(item, invariant_nouns) : item);
  }
  return join(items, ", ");
}

}  // namespace fieldpost
