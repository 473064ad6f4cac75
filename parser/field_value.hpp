#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/message.hpp"
#include "parser/lexicon.hpp"

namespace fieldpost::parsing {

// Whether `input_text` is an order form's placeholder: "___".
bool is_blank(std::string_view input_text);

// Parses `input_text` as one value of `field`. Returns nullopt if it is invalid.
std::optional<Value> read_value(const Field& field, std::string_view input_text, const Lexicon& lexicon);

// Returns the valid value of `field` closest to `input_text`, which `read_value` rejected, or "".
std::string suggest_value(const Field& field, std::string_view input_text, Lexicon& lexicon);
// Returns the diagnostic for `input_text`, which `read_value` rejected as a value of `field`.
Diagnostic diagnose_value(const Field& field, std::string_view input_text, Lexicon& lexicon);

}  // namespace fieldpost::parsing
