#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "parser/free_text/segmentation.hpp"
#include "parser/line_kind.hpp"
#include "parser/proposal.hpp"

namespace fieldpost::free_text {

// What is to be done with a line.
struct Interpretation {
  // Has empty `orders` if the line is no order, and no `prompt` if it is accepted. The caller sets
  // `line` and `text`.
  Proposal proposal;
  std::optional<LineKind> kind;  // set if the line is, or is also, something other than orders
  // The verb and subject of each order whose subject is named.
  std::vector<std::pair<std::string, std::string>> named_orders;
  bool uses_group = false;  // "everyone", or "the rest"
  bool has_verb_word = false;
  bool has_game_names = false;  // other than those of players
  bool has_unread_words = false;
  bool has_negated_order = false;  // or a conditional or deferred one

  bool has_orders() const { return !proposal.orders.empty(); }
  bool is_accepted() const { return has_orders() && proposal.prompt.key.empty(); }
  // Turns accepted orders into a proposal.
  void require_confirmation();
};

// Decides whether the `segments` of `line` are accepted, proposed or neither.
Interpretation interpret_segments(const AnnotatedLine& line, std::vector<Segment> segments);

}  // namespace fieldpost::free_text
