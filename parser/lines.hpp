#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace fieldpost::parsing {

// A line of a mail, without its indentation.
struct Line {
  enum class Kind {
    content,
    blank,
    comment,  // or a horizontal rule, or a fence around YAML
    quoted,   // starts with ">"
    echoed,
  };

  Kind kind = Kind::content;
  int number = 0;
  std::string_view input_text;  // trimmed
  std::string_view content;     // after any bullet or list number
  std::size_t indent = 0;       // in characters
  std::size_t column = 0;       // of the content
  bool is_bulleted = false;
};

using Lines = std::span<const Line>;

std::vector<Line> read_lines(std::string_view text);

// Whether one of `lines` is a divider or a signature delimiter, such as "--" or "________". No
// order continues past one.
bool has_horizontal_rule(Lines lines);

// Returns the index of the first content or echoed line after `index`, or `lines.size()`.
std::size_t find_next_text_line(Lines lines, std::size_t index);

// Whether `line` has the length at which mail clients wrap.
bool is_likely_wrapped(const Line& line);

struct KeyValue {
  std::string_view key;
  std::string_view value;  // empty if there is only a comment
};

// Splits `content` such as "to: C4". The key is at most three words.
std::optional<KeyValue> split_key(std::string_view content);

}  // namespace fieldpost::parsing
