#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/value.hpp"
#include "parser/free_text/tokens.hpp"

namespace fieldpost::free_text {

// The lists under `words` in data/wording.yaml, which describes each.
enum class WordClass : std::uint8_t {
  filler,
  article,
  noun,
  courtesy,
  greeting,
  gratitude,
  idiom,
  hedge,
  conjunction,
  negation,
  condition,
  deferral,
  question,
  auxiliary,
  request,
  objection,
  affirmation,
  denial,
  self,
  opponent,
  anaphor,
  all,
  rest,
  exception,
  origin,
  past,
  future,
  increase,
  decrease,
  date,
  date_link,
  continuation,
};

// A sequence of words, and either its class or the declared word that it is a synonym of.
struct Phrase {
  enum class Side { either, before, after };

  std::vector<Token> tokens;
  std::optional<WordClass> word_class;
  std::string verb;   // if set, the synonym applies to this verb alone, and identifies it
  std::string word;   // a verb, keyword, choice, name, number or "bearing"
  std::string value;  // what the keyword's field is set to
  Side value_side = Side::either;
  // The field's value is the opponent of the player named, or the number of models not counted.
  bool is_complement = false;
  bool is_weak = false;  // also common in chat
};

// Returns the text of data/wording.yaml. The build generates its definition.
std::string_view get_default_wording();

// Synonyms, word classes and hints about verbs, in the format of data/wording.yaml.
class Thesaurus {
 public:
  // The shipped data/wording.yaml, parsed on first use.
  static const Thesaurus& get_default();

  Thesaurus() = default;
  // `document` is that file, or a campaign's setting `wording`.
  explicit Thesaurus(const Value& document);

  // `meaning` is a key of the table `synonyms`, and `pattern` is one of its items.
  void add_synonym(std::string_view meaning, std::string_view pattern);

  // Returns the phrases whose first token has `stem`.
  std::span<const Phrase> find_phrases(const std::string& stem) const;
  // Returns the single-word synonyms that `key` may be a misspelling of.
  std::vector<const Phrase*> find_misspelt(const std::string& key) const;
  // Whether the list `hint` has `item`, which is a verb, a keyword or VERB.KEYWORD.
  bool has_hint(const std::string& hint, const std::string& item) const { return hints_.contains({hint, item}); }

 private:
  void add_phrase(Phrase phrase);

  std::unordered_map<std::string, std::vector<Phrase>> phrases_by_stem_;
  // The stems of single-word synonyms, by first byte.
  std::map<char, std::set<std::string>> synonym_stems_;
  std::set<std::pair<std::string, std::string>> hints_;
};

// The thesauri that apply together: the default, a campaign's own, and the declared words.
using Thesauri = std::vector<const Thesaurus*>;

}  // namespace fieldpost::free_text
