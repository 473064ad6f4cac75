#include <algorithm>
#include <numeric>

#include "base/text.hpp"

namespace fieldpost {
namespace {

std::u32string fold_to_utf32(std::string_view text) {
  const std::string folded = fold_case(text);
  std::u32string characters;
  for (std::size_t offset = 0; offset < folded.size();) characters += decode_character(folded, offset);
  return characters;
}

std::size_t get_max_edits(const std::u32string& input_text, const std::u32string& target) {
  const std::size_t length = std::max(input_text.size(), target.size());
  // Any two-letter word is one edit from dozens of others, so only a transposition counts.
  if (length <= 2) return std::ranges::is_permutation(input_text, target) ? 1 : 0;
  if (length <= 6) return 1;
  return length <= 12 ? 2 : 3;
}

}  // namespace

std::size_t compute_edit_distance(const std::u32string& from, const std::u32string& to) {
  const std::size_t width = to.size() + 1;
  std::vector<std::size_t> rows(3 * width);
  std::size_t* second_previous_row = rows.data();
  std::size_t* previous_row = second_previous_row + width;
  std::size_t* row = previous_row + width;
  std::iota(previous_row, previous_row + width, 0);
  for (std::size_t i = 1; i <= from.size(); ++i) {
    row[0] = i;
    for (std::size_t j = 1; j < width; ++j) {
      const std::size_t substitution_cost = from[i - 1] == to[j - 1] ? 0 : 1;
      row[j] = std::min({previous_row[j] + 1, row[j - 1] + 1, previous_row[j - 1] + substitution_cost});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
        row[j] = std::min(row[j], second_previous_row[j - 2] + 1);
      }
    }
    std::swap(second_previous_row, previous_row);
    std::swap(previous_row, row);
  }
  return previous_row[to.size()];
}

std::string find_closest(std::string_view input_text, std::span<const std::string> candidates) {
  constexpr std::size_t min_abbreviation_length = 3;
  constexpr std::size_t abbreviation_rank = 4;  // ranks after any edit distance
  const std::u32string input = fold_to_utf32(input_text);
  std::string best_candidate;
  std::size_t best_rank = abbreviation_rank + 1;
  for (const std::string& candidate : candidates) {
    const std::u32string target = fold_to_utf32(candidate);
    const std::size_t max_edits = get_max_edits(input, target);
    std::size_t rank = best_rank;
    if (input.size() >= min_abbreviation_length && target.starts_with(input)) rank = abbreviation_rank;
    if (input.size() <= target.size() + max_edits && target.size() <= input.size() + max_edits) {
      const std::size_t distance = compute_edit_distance(input, target);
      if (distance <= max_edits) rank = distance;
    }
    if (rank < best_rank) {
      best_candidate = candidate;
      best_rank = rank;
    }
  }
  return best_candidate;
}

}  // namespace fieldpost
