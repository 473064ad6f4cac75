#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace fieldpost::free_text {

struct Token {
  enum class Kind {
    word,
    number,   // `key` is its digits, after any sign
    numeral,  // digits that are not a quantity: "25th", "9:30", "20/3", "78-45"
    address,  // an email address
    punctuation,
  };

  Kind kind = Kind::word;
  std::size_t begin = 0;  // byte offsets in the text
  std::size_t end = 0;
  std::string key;  // case-folded, without accents or apostrophes
  std::string stem;
  bool is_capitalized = false;
  bool is_possessive = false;

  bool is_punctuation() const { return kind == Kind::punctuation; }
  // Whether it is one of the punctuation characters in `characters`.
  bool is_one_of(std::string_view characters) const { return is_punctuation() && characters.contains(key.front()); }
};

// Splits `text` into tokens. An arrow becomes the word "to", "&" becomes "and", and "@" becomes
// "at". A line break is punctuation. Other symbols are dropped.
std::vector<Token> tokenize(std::string_view text);

// Returns the lower-case English `word` without its inflection: "moves" and "moving" give "mov".
std::string get_stem(std::string word);

// Whether `input` differs from `target` by no more typing errors than its length allows.
bool is_misspelling(std::string_view input, std::string_view target);

}  // namespace fieldpost::free_text
