#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "parser/plain_order.hpp"

namespace fieldpost::parsing {

// Returns the field of `verb` for the YAML `key`, or null.
const Field* find_field(const Verb& verb, std::string_view key);

// Parses `item` of a YAML list of orders: a map, or a plain-text order.
ParseOutcome parse_order_item(const Value& item, Lexicon& lexicon);

// Parses the YAML item or flow list that starts at `lines[first]`. Returns nullopt if none does.
std::optional<Passage> read_yaml_passage(Lines lines, std::size_t first, Lexicon& lexicon);

}  // namespace fieldpost::parsing
