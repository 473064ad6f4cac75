#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"

namespace fieldpost {

// Stands for a missing value in an order form or a proposal.
inline constexpr std::string_view blank_marker = "___";

struct ProposalOption {
  std::string answer;  // the reply that selects it
  std::string orders;
};

// The probable meaning of a line that was not accepted. A short reply can complete it.
struct Proposal {
  int line = 0;
  std::string text;  // the line as typed
  Message prompt;
  // In the documented syntax, one order per line, with `blank_marker` for each missing value.
  std::string orders;
  std::vector<ProposalOption> options;  // empty unless there is a short list to choose from

  // Whether a reply of "yes" accepts `orders`.
  bool is_complete() const { return options.empty() && !orders.contains(blank_marker); }
};

// Convert a proposal to and from its stored form.
Value to_document(const Proposal& proposal);
Proposal parse_proposal(const Value& document);

}  // namespace fieldpost
