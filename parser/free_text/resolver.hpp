#pragma once

#include <cstddef>
#include <vector>

#include "parser/free_text/search.hpp"
#include "parser/free_text/situation.hpp"

namespace fieldpost::free_text {

// The tokens [begin, end) of `line`.
struct Clause {
  const AnnotatedLine& line;
  std::size_t begin = 0;
  std::size_t end = 0;
  const Reading* previous = nullptr;  // the order before it on the line
};

// Replaces the pronouns, directions and implied values of `path` with names. Returns one reading
// for each way of doing so.
std::vector<Reading> resolve_path(const Path& path, const Frame& frame, const Clause& clause, Situation& situation);

}  // namespace fieldpost::free_text
