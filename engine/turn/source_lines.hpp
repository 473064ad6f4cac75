#pragma once

#include "base/message.hpp"

namespace fieldpost {

// Returns the first line of `node` that has `word` as a value or a key, or 0.
int find_word_line(const Value& node, const std::string& word);

// A record stores only its first line. Sets `diagnostic.line` to the line of the offending word.
void refine_error_line(Diagnostic& diagnostic, const Value& document);

}  // namespace fieldpost
