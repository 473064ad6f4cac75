#pragma once

#include <cstddef>

#include "parser/draft.hpp"
#include "parser/words.hpp"

namespace fieldpost::parsing {

// A longer line is rejected without being parsed. The limit allows for the longest prose.
inline constexpr std::size_t max_order_bytes = 20'000;

// Splits `words`, from index `first`, into the subject and fields of `verb`. If no segmentation is valid, returns the
// one with the fewest and likeliest errors.
Draft segment_order(const Verb& verb, const Words& words, std::size_t first, Lexicon& lexicon);

}  // namespace fieldpost::parsing
