#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "parser/free_text/knowledge.hpp"
#include "parser/free_text/name_index.hpp"
#include "parser/free_text/thesaurus.hpp"

namespace fieldpost::free_text {

// One possible meaning of the tokens [begin, end). Mentions may overlap.
struct Mention {
  enum class Type { phrase, name, number };

  Type type = Type::phrase;
  std::size_t begin = 0;
  std::size_t end = 0;
  MatchQuality quality = MatchQuality::exact;
  const Phrase* phrase = nullptr;
  std::string kind;             // of a name
  std::string value;            // a name, or a number's digits
  bool is_past_tense = false;   // a synonym with "-ed" added
  bool is_common_word = false;  // a name or number whose tokens also have another meaning

  bool has_class(WordClass expected) const { return phrase != nullptr && phrase->word_class == expected; }
  // Whether it clearly names something other than a player.
  bool is_game_name() const {
    return type == Type::name && !is_common_word && quality != MatchQuality::inexact && kind != "player" &&
           kind != "recipient";
  }
  bool is_synonym() const { return phrase != nullptr && !phrase->word_class; }
};

// A line's tokens, with everything that each of them might mean.
class AnnotatedLine {
 public:
  // Finds the phrases of `thesauri`. `text` must outlive the object.
  AnnotatedLine(std::string_view text, const Thesauri& thesauri);
  // Finds names, numbers and misspellings.
  void add_values(const Thesauri& thesauri, const NameIndex& names, const SenderKnowledge& knowledge);

  std::size_t size() const { return tokens_.size(); }
  const Token& operator[](std::size_t index) const { return tokens_[index]; }
  std::span<const Mention> get_mentions(std::size_t begin) const { return mentions_[begin]; }
  // Returns the text of the tokens [begin, end) as typed.
  std::string_view get_text(std::size_t begin, std::size_t end) const;

  // Whether a phrase of `word_class` covers the token at `index`, or any in [begin, end).
  bool has_class(std::size_t index, WordClass word_class) const {
    return index < size() && (classes_[index] >> static_cast<int>(word_class) & 1) != 0;
  }
  bool has_class(std::size_t begin, std::size_t end, WordClass word_class) const;
  // Whether the token at `index` is a negation, a condition or a deferral.
  bool is_modal(std::size_t index) const;
  // Whether an order may leave the token at `index` without a role.
  bool is_filler(std::size_t index) const;
  bool is_unknown(std::size_t index) const { return is_unknown_[index]; }
  // Whether a name or number that is no common word covers the token at `index`.
  bool is_value(std::size_t index) const { return is_value_[index]; }

 private:
  void add_phrases(std::size_t begin, const Thesaurus& thesaurus);
  void remove_covered_phrases();
  void add_names(std::size_t begin, const NameIndex& names, const SenderKnowledge& knowledge);
  void add_number(std::size_t begin);
  void remove_covered_names();
  void mark_addressee();
  void mark_thanks();

  std::string_view text_;
  std::vector<Token> tokens_;
  std::vector<std::vector<Mention>> mentions_;  // by first token
  std::vector<std::uint64_t> classes_;          // a bit for each WordClass
  std::vector<bool> is_unknown_;
  std::vector<bool> is_value_;
};

}  // namespace fieldpost::free_text
