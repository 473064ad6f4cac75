#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "parser/draft.hpp"
#include "parser/lines.hpp"

namespace fieldpost::parsing {

// The orders in a run of lines.
struct Passage {
  struct Order {
    int line = 0;
    ParseOutcome outcome;
  };
  std::vector<Order> orders;  // empty if the lines contain no order
  std::size_t end = 0;        // the index after its last line
};

// Parses `text` as one plain-text order. Returns nullopt if it is not an order.
std::optional<ParseOutcome> parse_plain_order(std::string_view text, Lexicon& lexicon);

bool is_valid_order(std::string_view text, Lexicon& lexicon);

// Returns an "unknown-verb" rejection of `input_text`, with the closest verb in `lexicon` as the suggestion.
ParseOutcome make_unknown_verb_error(std::string_view input_text, const Lexicon& lexicon);

// Parses the plain-text order at `lines[first]` and its continuation lines.
Passage read_plain_passage(Lines lines, std::size_t first, Lexicon& lexicon);

}  // namespace fieldpost::parsing
