#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "parser/line_kind.hpp"
#include "parser/proposal.hpp"
#include "parser/verb.hpp"

namespace fieldpost {

namespace free_text {
class FreeTextReader;
}

inline constexpr std::size_t max_orders = 5'000;
inline constexpr std::size_t max_text_bytes = 1'000'000;

// A line that was not read as an order.
struct SkippedLine {
  int line = 0;
  std::string text;
  bool is_echoed = false;  // it starts with the echo mark
  LineKind kind = LineKind::ignorable;
};

struct ParsedOrders {
  std::vector<Command> commands;
  // If the verb is known, the cause's arguments include "verb" and any invalid "field".
  std::vector<Diagnostic> diagnostics;
  std::vector<SkippedLine> skipped;
  // Each also has a diagnostic, and its line may be in `skipped` too.
  std::vector<Proposal> proposals;
  bool has_possible_order = false;  // among `skipped`

  // Whether a line that looks like an order was not read as one.
  bool has_errors() const { return has_possible_order || !diagnostics.empty(); }
  // Removes all that was parsed from the line with the 1-based number `line`.
  void remove_line(int line);
};

// Parses the orders in `text` (plain text, YAML or both) with `verbs` and `names`. An invalid order does not affect
// valid ones. Text over a limit yields one diagnostic and no commands.
ParsedOrders parse_orders(std::string_view text, std::span<const Verb> verbs, const Vocabulary& names,
                          free_text::FreeTextReader* free_text_reader = nullptr);

}  // namespace fieldpost
