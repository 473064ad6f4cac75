#include "parser/free_text/name_index.hpp"

#include <algorithm>
#include <ranges>

#include "base/text.hpp"

namespace fieldpost::free_text {
namespace {

// These bound the work per token on a map with thousands of names.
constexpr std::size_t max_postings_per_stem = 64;
constexpr std::size_t max_stems_compared = 400;

bool is_approximate_match(const Token& input, const Token& target) {
  constexpr std::size_t min_abbreviation_length = 3;
  if (input.kind != Token::Kind::word || input.key.size() < min_abbreviation_length) return false;
  // "Cav" for "Cavalry", "Termies" for "Terminators", "Benny" for "Ben".
  const auto common_length =
      static_cast<std::size_t>(std::ranges::mismatch(input.stem, target.key).in1 - input.stem.begin());
  const bool is_abbreviation =
      common_length == input.stem.size() || (common_length >= 4 && common_length + 1 == input.stem.size());
  // "Sqd" for "Squad".
  std::string consonants = target.key;
  std::erase_if(consonants, [](char letter) { return std::string_view("aeiou").contains(letter); });
  return is_abbreviation || input.key == consonants || is_misspelling(input.key, target.key) ||
         (input.key != input.stem && is_misspelling(input.stem, target.stem));
}

bool is_same_word(const Token& input, const Token& target) {
  return input.key == target.key || (input.kind != target.kind && input.stem == target.stem) ||  // "2nd" and "Second"
         (input.is_possessive && input.key.size() == target.key.size() + 1 && input.key.starts_with(target.key)) ||
         (target.is_possessive && input.key + 's' == target.key);
}

}  // namespace

void NameIndex::add_name(const std::string& kind, const std::string& name, std::string_view text,
                         MatchQuality quality) {
  Entry entry{.kind = kind, .name = name, .tokens = tokenize(text), .quality = quality};
  entry.has_punctuation = std::erase_if(entry.tokens, std::mem_fn(&Token::is_punctuation)) > 0;
  std::string joined;
  std::string initials;
  for (std::size_t index = 0; index < entry.tokens.size(); ++index) {
    const Token& token = entry.tokens[index];
    std::vector<Posting>& postings = postings_by_stem_[token.stem];
    if (postings.size() < max_postings_per_stem) postings.emplace_back(entries_.size(), index);
    joined += token.key;
    initials += token.key.front();
  }
  entries_by_contraction_.emplace(joined, entries_.size());
  if (entry.tokens.size() > 1 && quality == MatchQuality::exact)
    entries_by_contraction_.emplace(" " + initials, entries_.size());
  entries_.push_back(std::move(entry));
}

std::set<NameIndex::Posting> NameIndex::find_postings(const Token& token, bool is_unknown) const {
  if (const auto found = postings_by_stem_.find(token.stem); found != postings_by_stem_.end())
    return {found->second.begin(), found->second.end()};
  std::set<Posting> postings;
  if (!is_unknown) return postings;
  const auto first = postings_by_stem_.size() <= max_stems_compared
                         ? postings_by_stem_.begin()
                         : postings_by_stem_.lower_bound(token.key.substr(0, 2));
  for (const auto& [stem, candidates] :
       std::ranges::subrange(first, postings_by_stem_.end()) | std::views::take(max_stems_compared)) {
    const auto [entry_index, token_index] = candidates.front();
    if (is_approximate_match(token, entries_[entry_index].tokens[token_index]))
      postings.insert(candidates.begin(), candidates.end());
  }
  return postings;
}

std::vector<NameMatch> NameIndex::find_matches(std::span<const Token> tokens, std::size_t begin,
                                               const std::vector<bool>& is_unknown) const {
  std::vector<NameMatch> matches;
  const auto add_contractions = [&](const std::string& key, std::size_t end, MatchQuality quality) {
    const auto [first, last] = entries_by_contraction_.equal_range(key);
    for (const auto& [contraction, index] :
         std::ranges::subrange(first, last) | std::views::take(max_postings_per_stem)) {
      const Entry& entry = entries_[index];
      matches.push_back({end, entry.kind, entry.name, std::max(quality, entry.quality)});
    }
  };
  // A whole name, however it is spaced: "ironfists", "out riders".
  constexpr std::size_t max_joined_tokens = 6;
  std::string joined;
  for (std::size_t end = begin; end < std::min(tokens.size(), begin + max_joined_tokens);) {
    if (tokens[end].is_punctuation()) break;
    joined += tokens[end].key;
    add_contractions(joined, ++end, MatchQuality::exact);
  }
  if (is_unknown[begin] && tokens[begin].is_capitalized)
    add_contractions(" " + tokens[begin].key, begin + 1, MatchQuality::inexact);

  for (const auto& [entry_index, first_word] : find_postings(tokens[begin], is_unknown[begin])) {
    const Entry& entry = entries_[entry_index];
    MatchQuality quality = entry.quality;
    std::size_t end = begin;
    for (std::size_t word = first_word; word < entry.tokens.size(); ++word) {
      if (entry.has_punctuation && end < tokens.size() && tokens[end].is_one_of(",.-:!\"()")) ++end;
      if (end == tokens.size()) break;
      const Token& input = tokens[end++];
      const Token& target = entry.tokens[word];
      if (!is_same_word(input, target)) {
        if (input.stem != target.stem && !is_approximate_match(input, target)) break;
        quality = MatchQuality::inexact;
      }
      const bool is_whole = first_word == 0 && word + 1 == entry.tokens.size();
      // A lone number is a quantity, and not a part of "Squad 3".
      if (!is_whole && word == first_word && input.kind == Token::Kind::number) continue;
      matches.push_back(
          {end, entry.kind, entry.name, is_whole ? quality : std::max(quality, MatchQuality::partial), is_whole});
    }
  }
  return matches;
}

}  // namespace fieldpost::free_text
