#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "parser/verb.hpp"

namespace fieldpost::parsing {

// Returns the comparison key of a verb, keyword or choice: "Dig in", "dig-in" and "digin" are equal.
std::string normalize_keyword(std::string_view text);

// Returns `text` without its enclosing quotes, if any.
std::string_view unquote(std::string_view text);

// Encloses `name` in double quotes, and doubles those inside it.
std::string quote_name(std::string_view name);
// The inverse of `quote_name`. Returns nullopt if an inner quote of `text` is not doubled.
std::optional<std::string> unescape_quoted(std::string_view text);
// Whether `text` starts with a double quote.
bool starts_with_quote(std::string_view text);

struct Word {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string key;         // from `normalize_keyword`; empty if quoted
  bool is_quoted = false;  // the text between two double quotes is one word
  char punctuation = 0;    // a comma, colon, hash or final full stop is a separate word
};

// A line split into words. It does not own the text.
class Words {
 public:
  // Splits at most `max_words` words from the start of `line`.
  explicit Words(std::string_view line, std::size_t max_words = std::string_view::npos);

  std::size_t size() const { return words_.size(); }
  const Word& operator[](std::size_t index) const { return words_[index]; }
  bool is_punctuation(std::size_t index, char punctuation) const {
    return index < size() && words_[index].punctuation == punctuation;
  }

  // Return the original text of the words [from, to), or of all words starting at `from`.
  std::string_view get_text(std::size_t from, std::size_t to) const;
  std::string_view get_text_from(std::size_t from) const;

  // Whether the words [from, to) exist and are short enough to be one name.
  bool fits_name_length(std::size_t from, std::size_t to) const;

  // Whether only a final full stop or a comment remains at `index`.
  bool is_end(std::size_t index) const;

  // Returns how many words at `index` match `pattern`, whose hyphens may be spaces or omitted, or 0.
  std::size_t match_keyword(std::size_t index, std::string_view pattern) const;
  // Matches the keyword of `field`; a flag such as "days" may be singular.
  std::size_t match_keyword(std::size_t index, const Field& field) const;

 private:
  std::string_view line_;
  std::vector<Word> words_;
  std::vector<std::size_t> cumulative_lengths_{0};
};

// Returns the field of `verb` whose keyword is a near miss of `input_text`, or null.
const Field* suggest_keyword(const Verb& verb, std::string_view input_text);

}  // namespace fieldpost::parsing
