#pragma once

#include <cstddef>
#include <optional>

#include "parser/free_text/annotation.hpp"
#include "parser/line_kind.hpp"

namespace fieldpost::free_text {

// The grammatical mood of the sentence that a token is in.
enum class Mood {
  statement,
  request,   // a statement with a question mark, or "could you ...?"
  question,  // it starts with a question word
};

Mood get_mood(const AnnotatedLine& line, std::size_t index);

// Returns the kind of a `line` that has only greetings, thanks, "yes" or "no".
std::optional<LineKind> classify_formula(const AnnotatedLine& line);

// Returns the kind of a `line` that is not accepted as an order.
LineKind classify_text(const AnnotatedLine& line);

}  // namespace fieldpost::free_text
