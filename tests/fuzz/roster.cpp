#include <cstdint>
#include <cstdlib>

#include "base/message.hpp"
#include "roster/roster_file.hpp"

// Any input is parsed or rejected, and a parsed roster is within the limits.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace fieldpost;
  try {
    const Roster roster = parse_roster_file({reinterpret_cast<const char*>(data), size});
    if (roster.units.empty() || roster.units.size() > max_roster_units) std::abort();
    for (const RosterUnit& unit : roster.units) {
      if (unit.models < 1 || unit.models > max_roster_unit_models || unit.points < 0) std::abort();
      if (unit.line > roster.last_line) std::abort();
    }
  } catch (const ValidationError& error) {
    if (error.diagnostics.empty()) std::abort();
  }
  return 0;
}
