// English grammar for the nouns that a campaign defines, such as its types and goods.
#pragma once

#include <string>
#include <string_view>

namespace fieldpost {

// Replaces each hyphen or underscore inside a word with a space: "raid-army" becomes "raid army".
std::string separate_words(std::string text);

// Prefixes "a" or "an", chosen by the spelling of `noun`.
std::string prefix_article(const std::string& noun);

// Inflects a comma-separated list of nouns. An item that starts with a count, as "2 cart" does, agrees with that count,
// and any other is plural if `is_plural`. `invariant_nouns` is a space-separated list of words that have no plural.
std::string inflect_nouns(std::string_view nouns, bool is_plural, std::string_view invariant_nouns);

}  // namespace fieldpost
