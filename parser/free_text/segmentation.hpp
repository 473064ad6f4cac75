#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "parser/free_text/annotation.hpp"
#include "parser/free_text/situation.hpp"

namespace fieldpost::free_text {

// The tokens [begin, end) of a line, which are one order or none.
struct Segment {
  std::size_t begin = 0;
  std::size_t end = 0;
  // The best reading, then any that are nearly as good. Empty if the tokens are no order.
  std::vector<Reading> readings;
};

// Splits `line` into the segments that have the highest total score. Adds the number of search
// steps to `work`.
std::vector<Segment> segment_line(const AnnotatedLine& line, std::span<const Frame> frames, Situation& situation,
                                  std::size_t& work);

}  // namespace fieldpost::free_text
