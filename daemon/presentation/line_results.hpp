#pragma once

#include <string>
#include <vector>

#include "engine/view/rules.hpp"
#include "parser/orders.hpp"

namespace fieldpost {

// The result of each line of one inbound mail.
struct LineResults {
  struct AcceptedLine {
    int line_number = 0;
    std::string line;
    Message outcome;
  };
  std::vector<AcceptedLine> accepted;
  std::vector<Diagnostic> rejected;
  std::vector<SkippedLine> skipped;
  std::vector<Message> remarks;
  // Identifies the proposals among `rejected` that a reply to the receipt can accept; "" if there are none.
  std::string proposal_key;
  int correction_count = 0;  // of those proposals, how many "yes" accepts
  int incomplete_count = 0;  // and how many need a value
  bool answer_restores_ready = false;
  bool is_prose_referred = false;  // the prose among `skipped` has gone to the referee

  bool has_orders() const { return !accepted.empty() || !rejected.empty(); }
};

// Sets the members of `model` that list the accepted, rejected and skipped lines and the remarks of `line_results`.
void add_line_results(const Rules& rules, LineResults line_results, Value& model);

// Returns `verbs` as `help` lists them. Each is described by the phrase `prefix`-VERB.
Value describe_verbs(const std::vector<Verb>& verbs, const std::string& prefix);

}  // namespace fieldpost
