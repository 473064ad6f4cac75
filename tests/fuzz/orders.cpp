#include "parser/orders.hpp"

#include <cstdint>
#include <cstdlib>

#include "../parser/sample_game.hpp"

// Any text parses without error, and each command round-trips through its own line.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace fieldpost;
  static const sample::Names base_names;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const ParsedOrders parsed = parse_orders(text, sample::get_verbs(), base_names);

  sample::Names names = base_names;
  for (const Command& command : parsed.commands) {
    if (command.verb == "buy" && !names.find("force", fold_case(command.subject))) {
      names.add_name("force", command.subject);
    }
  }
  for (const Command& command : parsed.commands) {
    const std::string line = format_command(command, sample::get_verb(command), names);
    const ParsedOrders reparsed = parse_orders(line, sample::get_verbs(), names);
    if (reparsed.commands.size() != 1 || to_document(reparsed.commands.front()) != to_document(command)) {
      std::abort();
    }
  }
  return 0;
}
