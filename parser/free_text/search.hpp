#pragma once

#include <cstddef>
#include <vector>

#include "parser/free_text/steps.hpp"

namespace fieldpost::free_text {

// A sequence of steps that covers a clause.
struct Path {
  struct Item {
    const Step* step = nullptr;
    const Step* keyword = nullptr;  // of a value that has one
  };

  std::vector<Item> items;  // without fillers
  int score = 0;            // before any penalty for missing fields
  bool is_guess = false;
};

// Returns the best few paths from the token `begin` to each of the ascending indexes `ends`. Adds
// the number of steps tried to `work`.
std::vector<std::vector<Path>> find_paths(const AnnotatedLine& line, const Frame& frame, const StepTable& steps,
                                          std::size_t begin, std::span<const std::size_t> ends, std::size_t& work);

// Returns the score of a `step` that identifies its verb.
int get_verb_score(const Step& step);

}  // namespace fieldpost::free_text
