#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The lexical level of text lists: indentation, bullets, decoration and points.
namespace fieldpost::roster_text {

enum class Notation {
  parentheses,  // "(140 points)"
  brackets,     // "[140 pts]"
  plain,        // "140pts"
  bare,         // "140", at the end of a line
};

struct PointsToken {
  std::int64_t value = 0;
  Notation notation = Notation::plain;
  bool is_increment = false;  // "+20 pts"
  bool is_per_model = false;  // "14 pts each"
  std::string prefix;         // the line's text before the token
  std::string suffix;         // its text after the token, and other text in the token's brackets

  bool is_enclosed() const { return notation == Notation::parentheses || notation == Notation::brackets; }
};

struct TextLine {
  int number = 0;       // from 1
  int last_number = 0;  // greater than `number` if wrapped lines were joined
  std::size_t indent = 0;
  std::string bullet;
  bool is_decorated = false;  // as in "## Core" or "++ Core ++"; with empty `text`, a divider
  std::string text;           // singly spaced, without the bullet and decoration
  std::string folded;         // `text` after `fold_case`
  std::optional<PointsToken> points;

  bool is_blank() const { return text.empty() && !is_decorated; }
  // Appends `continuation`, which a mail client wrapped onto the next line.
  void append_continuation(const TextLine& continuation);
};

// Splits `text` into lines, and joins those that were wrapped at their points. Throws `ValidationError` if
// it exceeds `max_roster_text_bytes` or `max_roster_text_lines`.
std::vector<TextLine> tokenize_lines(std::string_view text);

// Removes a leading "10", "10x" or "10 x" from `text`, and returns the number.
std::optional<int> consume_count(std::string_view& text);

// Returns `text` without leading and trailing spaces and separators, such as "-" and ":".
std::string_view trim_separators(std::string_view text);

}  // namespace fieldpost::roster_text
