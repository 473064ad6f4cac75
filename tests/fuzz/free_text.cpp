#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "../parser/sample_knowledge.hpp"
#include "parser/free_text/completion.hpp"

// Any text is read without error, each proposal has its diagnostic, and the first line can be tried as a reply to each.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace fieldpost;
  static const sample::Names names;
  static const sample::Knowledge knowledge(names);
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  free_text::FreeTextReader reader(sample::get_verbs(), knowledge, {});
  const ParsedOrders parsed = parse_orders(text, sample::get_verbs(), names, &reader);
  for (const Proposal& proposal : parsed.proposals) {
    if (proposal.orders.empty() || !std::ranges::contains(parsed.diagnostics, proposal.line, &Diagnostic::line))
      std::abort();
    free_text::complete_proposal(proposal, text.substr(0, text.find('\n')), false, reader);
  }
  return 0;
}
