#pragma once

#include "engine/mechanics/movement/roads/day.hpp"

namespace fieldpost::roads {

struct StrongholdHooks {
  // Each returns true if a column that has halted in a place does not take it.
  std::vector<std::function<bool(const Day&, const Column&)>> seizure_exemptions;
};

// Returns false if the column's side holds the place where it stands, or an exemption applies.
bool may_seize(const Day& day, const Column& column);

// Transfers the place where `column` stands to its lord, if `may_seize` allows. The previous holder is not notified.
void seize_place(Day& day, Column& column);

}  // namespace fieldpost::roads
