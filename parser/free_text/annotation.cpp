#include "parser/free_text/annotation.hpp"

#include <algorithm>
#include <ranges>

#include "base/text.hpp"

namespace fieldpost::free_text {
namespace {

constexpr std::uint64_t make_mask(std::initializer_list<WordClass> classes) {
  std::uint64_t mask = 0;
  for (const WordClass word_class : classes) mask |= std::uint64_t{1} << static_cast<int>(word_class);
  return mask;
}

using enum WordClass;
constexpr std::uint64_t modal_mask = make_mask({negation, condition, deferral});
constexpr std::uint64_t filler_mask = make_mask({filler, article, noun, courtesy, greeting, idiom, hedge, conjunction,
                                                 request, affirmation, self, anaphor, all, origin, past, future});
// A phrase of these classes hides the meanings of the shorter phrases inside it.
constexpr std::uint64_t hiding_mask = make_mask({courtesy, greeting, idiom, request});

bool is_in_mask(const Mention& mention, std::uint64_t mask) {
  return mention.phrase != nullptr && mention.phrase->word_class &&
         (make_mask({*mention.phrase->word_class}) & mask) != 0;
}

bool is_strictly_inside(const Mention& inner, const Mention& outer) {
  return outer.begin <= inner.begin && inner.end <= outer.end && inner.end - inner.begin < outer.end - outer.begin;
}

// Removes each mention for which `hides(other, mention)` is true of an overlapping `other`.
template <class Predicate>
void remove_hidden(std::vector<std::vector<Mention>>& mentions, Predicate hides) {
  constexpr std::size_t max_mention_tokens = 12;
  std::vector<std::vector<Mention>> visible(mentions.size());
  for (std::size_t begin = 0; begin < mentions.size(); ++begin) {
    const std::size_t first = begin - std::min(begin, max_mention_tokens);
    auto others = std::span(mentions).subspan(first, begin + 1 - first) | std::views::join;
    for (const Mention& mention : mentions[begin]) {
      if (std::ranges::none_of(others, [&](const Mention& other) { return hides(other, mention); }))
        visible[begin].push_back(mention);
    }
  }
  mentions = std::move(visible);
}

}  // namespace

AnnotatedLine::AnnotatedLine(std::string_view text, const Thesauri& thesauri)
    : text_(text),
      tokens_(tokenize(text)),
      mentions_(size()),
      classes_(size()),
      is_unknown_(size()),
      is_value_(size()) {
  for (std::size_t index = 0; index < size(); ++index) {
    is_unknown_[index] = tokens_[index].kind == Token::Kind::word;
    for (const Thesaurus* thesaurus : thesauri) add_phrases(index, *thesaurus);
  }
  remove_covered_phrases();
  for (const Mention& mention : mentions_ | std::views::join) {
    for (std::size_t index = mention.begin; index < mention.end; ++index) {
      is_unknown_[index] = false;
      if (mention.phrase->word_class) classes_[index] |= make_mask({*mention.phrase->word_class});
    }
  }
}

void AnnotatedLine::add_phrases(std::size_t begin, const Thesaurus& thesaurus) {
  for (const Phrase& phrase : thesaurus.find_phrases(tokens_[begin].stem)) {
    const std::size_t length = phrase.tokens.size();
    const auto input = std::span(tokens_).subspan(begin, std::min(length, size() - begin));
    // Only synonyms are inflected, except that "my losses" does not say "my loss".
    const auto member = phrase.word_class || phrase.is_complement ? &Token::key : &Token::stem;
    if (!std::ranges::equal(input, phrase.tokens, {}, member, member)) continue;
    // "defeated" is listed for its tense, and says something other than "defeat".
    if (phrase.tokens.front().key.ends_with("ed") && !input.front().key.ends_with("ed")) continue;
    const bool is_past_tense = input.front().key != phrase.tokens.front().key && input.front().key.ends_with("ed");
    mentions_[begin].push_back(
        {.begin = begin, .end = begin + length, .phrase = &phrase, .is_past_tense = is_past_tense});
  }
}

void AnnotatedLine::remove_covered_phrases() {
  remove_hidden(mentions_, [](const Mention& other, const Mention& mention) {
    return is_in_mask(other, hiding_mask) && is_strictly_inside(mention, other);
  });
}

void AnnotatedLine::add_values(const Thesauri& thesauri, const NameIndex& names, const SenderKnowledge& knowledge) {
  for (std::size_t index = 0; index < size(); ++index) {
    add_names(index, names, knowledge);
    add_number(index);
  }
  remove_covered_names();
  for (const Mention& mention : mentions_ | std::views::join) {
    if (mention.type == Mention::Type::phrase || mention.is_common_word) continue;
    for (std::size_t index = mention.begin; index < mention.end; ++index) {
      if (mention.quality != MatchQuality::inexact) is_value_[index] = true;
    }
  }
  for (std::size_t index = 0; index < size(); ++index) {
    if (!is_unknown_[index] || is_value_[index]) continue;
    for (const Thesaurus* thesaurus : thesauri) {
      for (const Phrase* phrase : thesaurus->find_misspelt(tokens_[index].key)) {
        mentions_[index].push_back(
            {.begin = index, .end = index + 1, .quality = MatchQuality::inexact, .phrase = phrase});
      }
    }
  }
  mark_addressee();
  mark_thanks();
}

void AnnotatedLine::add_names(std::size_t begin, const NameIndex& names, const SenderKnowledge& knowledge) {
  if (tokens_[begin].is_punctuation()) return;
  std::vector<NameMatch> matches = names.find_matches(tokens_, begin, is_unknown_);
  // A synonym of a name or an alias: "tank" for the type "vehicle".
  for (const Mention& mention : mentions_[begin]) {
    if (!mention.is_synonym() || mention.phrase->word == tokens_[begin].key) continue;
    const std::vector<Token> word = tokenize(mention.phrase->word);
    if (word.size() != 1 || !mention.phrase->value.empty()) continue;
    for (NameMatch& match : names.find_matches(word, 0, {false})) {
      if (!match.is_whole) continue;
      matches.push_back({mention.end, match.kind, match.name, MatchQuality::inexact});
    }
  }
  // A coordinate, which may have a space in it: "C4", "C 4".
  const Token& token = tokens_[begin];
  const bool is_split = token.key.size() == 1 && (token.is_capitalized || token.key != "a") && begin + 1 < size() &&
                        tokens_[begin + 1].kind == Token::Kind::number;
  if (const auto place = knowledge.find_place(token.key + (is_split ? tokens_[begin + 1].key : ""))) {
    const std::size_t end = begin + (is_split ? 2 : 1);
    matches.push_back({end, "place", *place});
    // A battle is named after its place.
    const std::vector<Token> place_tokens = tokenize(*place);
    for (NameMatch& match : names.find_matches(place_tokens, 0, std::vector<bool>(place_tokens.size()))) {
      if (match.name == *place) matches.push_back({end, match.kind, match.name});
    }
  }
  std::ranges::stable_sort(matches, {}, &NameMatch::quality);
  constexpr std::size_t max_mentions_per_token = 48;
  for (NameMatch& match : matches) {
    const auto is_duplicate = [&](const Mention& other) {
      return other.end == match.end && other.kind == match.kind && other.value == match.name;
    };
    const auto indexes = std::views::iota(begin, match.end);
    const auto is_known_word = [&](std::size_t index) {
      return tokens_[index].kind != Token::Kind::number && !is_unknown_[index];
    };
    const auto is_function_word = [&](std::size_t index) {
      const bool is_noun =
          has_class(index, noun) || (index > 0 && tokens_[index].is_capitalized && tokens_[index].key.size() > 3);
      return (is_filler(index) && !is_noun) || is_modal(index);
    };
    // "the" and "of" are parts of many names.
    if (match.quality != MatchQuality::exact && std::ranges::all_of(indexes, is_function_word)) continue;
    if (mentions_[begin].size() >= max_mentions_per_token || std::ranges::any_of(mentions_[begin], is_duplicate))
      continue;
    const bool is_common_word =
        std::ranges::all_of(indexes, is_known_word) && (match.quality != MatchQuality::exact || indexes.size() == 1);
    mentions_[begin].push_back({.type = Mention::Type::name,
                                .begin = begin,
                                .end = match.end,
                                .quality = match.quality,
                                .kind = std::move(match.kind),
                                .value = std::move(match.name),
                                .is_common_word = is_common_word});
  }
}

void AnnotatedLine::add_number(std::size_t begin) {
  std::vector<Mention> numbers;
  const auto add = [&](std::size_t end, std::string value, bool is_common_word) {
    numbers.push_back({.type = Mention::Type::number,
                       .begin = begin,
                       .end = end,
                       .value = std::move(value),
                       .is_common_word = is_common_word});
  };
  if (tokens_[begin].kind == Token::Kind::number) add(begin + 1, tokens_[begin].key, false);
  for (const Mention& mention : mentions_[begin]) {
    if (!mention.is_synonym() || !parse_number(mention.phrase->word)) continue;
    // Number words have no inflections.
    if (tokens_[begin].kind == Token::Kind::word && tokens_[begin].key != mention.phrase->tokens.front().key) continue;
    add(mention.end, mention.phrase->word, mention.phrase->is_weak);
  }
  mentions_[begin].append_range(numbers);
}

// "Iron" in "Iron Fists" is not also a part of "Iron Guard", and "4" in "C 4" is no quantity.
void AnnotatedLine::remove_covered_names() {
  remove_hidden(mentions_, [](const Mention& other, const Mention& mention) {
    if (other.type == Mention::Type::phrase || other.is_common_word) return false;
    if (mention.type == Mention::Type::phrase)
      return other.quality == MatchQuality::exact && is_strictly_inside(mention, other);
    if (is_strictly_inside(mention, other))
      return other.quality <= mention.quality || mention.quality != MatchQuality::exact;
    return other.begin == mention.begin && other.end == mention.end && other.kind == mention.kind &&
           other.quality < mention.quality;
  });
}

// Marks "Sam" in "Hi Sam," and "Thanks Sam" as a part of the greeting.
void AnnotatedLine::mark_addressee() {
  for (std::size_t index = 1; index < size(); ++index) {
    const bool follows_greeting = has_class(index - 1, greeting);
    const bool ends_clause = index + 1 == size() || tokens_[index + 1].is_punctuation();
    if (follows_greeting && ends_clause && is_unknown_[index] && mentions_[index].empty())
      classes_[index] |= make_mask({courtesy});
  }
}

// Marks the clause that follows "thanks for" as a courtesy, unless it has a value of an order.
void AnnotatedLine::mark_thanks() {
  for (std::size_t begin = 0; begin < size(); ++begin) {
    if (!has_class(begin, gratitude)) continue;
    std::size_t end = begin;
    while (end < size() && !tokens_[end].is_punctuation() && !has_class(end, conjunction)) ++end;
    const auto clause = std::span(mentions_).subspan(begin, end - begin);
    const auto is_order_value = [](const Mention& mention) {
      return mention.is_game_name() || (mention.type == Mention::Type::number && !mention.is_common_word);
    };
    if (std::ranges::none_of(clause | std::views::join, is_order_value)) {
      std::ranges::fill(clause, std::vector<Mention>());
      for (std::size_t index = begin; index < end; ++index) {
        classes_[index] = make_mask({courtesy});
        is_value_[index] = false;
      }
    }
    begin = end;
  }
}

std::string_view AnnotatedLine::get_text(std::size_t begin, std::size_t end) const {
  if (begin >= end) return {};
  const std::size_t offset = tokens_[begin].begin;
  return text_.substr(offset, tokens_[end - 1].end - offset);
}

bool AnnotatedLine::has_class(std::size_t begin, std::size_t end, WordClass word_class) const {
  return std::ranges::any_of(std::views::iota(begin, end),
                             [&](std::size_t index) { return has_class(index, word_class); });
}

bool AnnotatedLine::is_modal(std::size_t index) const { return (classes_[index] & modal_mask) != 0; }

bool AnnotatedLine::is_filler(std::size_t index) const {
  return tokens_[index].is_punctuation() || ((classes_[index] & filler_mask) != 0 && !is_modal(index));
}

}  // namespace fieldpost::free_text
