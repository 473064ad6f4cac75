#include "engine/rules/faction_names.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <vector>

#include "base/text.hpp"

namespace fieldpost {
namespace {

// Returns a stem that is equal for the singular and plural of the noun `word`. It need not be a word.
std::string stem_noun(std::string word) {
  using Ending = std::pair<std::string_view, std::string_view>;
  constexpr std::array endings{Ending{"ves", "f"}, Ending{"ven", "f"},   Ending{"ve", "f"},  Ending{"ies", "y"},
                               Ending{"ie", "y"},  Ending{"men", "man"}, Ending{"ss", "ss"}, Ending{"es", ""},
                               Ending{"s", ""},    Ending{"e", ""}};
  for (const auto& [ending, replacement] : endings) {
    if (word.size() > ending.size() && word.ends_with(ending))
      return word.replace(word.size() - ending.size(), ending.size(), replacement);
  }
  return word;
}

std::vector<std::string> split_into_stems(std::string_view name) {
  std::string folded_name = fold_case(name);
  std::ranges::replace(folded_name, '-', ' ');
  std::vector<std::string> stems;
  for (const auto word : std::views::split(folded_name, ' ')) {
    const std::string_view text(word);
    if (!text.empty() && (text != "the" || !stems.empty())) stems.push_back(stem_noun(std::string(text)));
  }
  return stems;
}

}  // namespace

std::string make_faction_key(std::string_view name) { return join(split_into_stems(name), ""); }

bool resembles_faction(std::string_view name, std::string_view faction) {
  return make_faction_key(name) == make_faction_key(faction) ||
         std::ranges::contains_subrange(split_into_stems(name), split_into_stems(faction)) ||
         !find_closest(fold_case(name), std::array{fold_case(faction)}).empty();
}

}  // namespace fieldpost
