#include "parser/proposal.hpp"

namespace fieldpost {

Value to_document(const Proposal& proposal) {
  Value::Items options;
  for (const auto& [answer, orders] : proposal.options) options.push_back({{"answer", answer}, {"orders", orders}});
  return {{"line", proposal.line},
          {"text", proposal.text},
          {"prompt", std::string(proposal.prompt.key)},
          {"arguments", proposal.prompt.arguments},
          {"orders", proposal.orders},
          {"options", std::move(options)}};
}

Proposal parse_proposal(const Value& document) {
  Proposal proposal{.line = static_cast<int>(document["line"].get_number()),
                    .text = document["text"].get_text(),
                    .prompt = {MessageKey(document["prompt"].get_text()), document["arguments"]},
                    .orders = document["orders"].get_text()};
  for (const Value& option : document["options"].get_items())
    proposal.options.push_back({option["answer"].get_text(), option["orders"].get_text()});
  return proposal;
}

}  // namespace fieldpost
