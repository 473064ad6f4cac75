#pragma once

#include <string>
#include <vector>

#include "engine/turn/campaign.hpp"
#include "roster/roster.hpp"

namespace fieldpost {

// A unit of an imported list, in a campaign's terms.
struct MappedUnit {
  Command command;                        // an `enlist`; its subject is unique in the list
  std::vector<std::string> assumed_keys;  // the fields of `command` that the list does not give
};

// Returns whether `campaign` has first lists, and so can import one.
bool supports_list_import(const Campaign& campaign);

// Returns the units of `roster` under the `list_import` rules of `campaign`, with the general first. If
// `needs_general` and the list marks none, its most expensive character is the general.
std::vector<MappedUnit> map_roster_units(const Campaign& campaign, Roster roster, bool needs_general = true);

// Returns whether `campaign` has the order `muster`, which takes a list's totals and not its units.
bool supports_muster(const Campaign& campaign);

// Returns the fields of the `muster` order for `roster`: its points, its faction and its allies.
Value make_muster_fields(const Roster& roster);

// Returns a line for each of `units` that has assumed fields: an `enlist` with only those, after the echo mark.
std::string format_assumptions(const Campaign& campaign, const std::vector<MappedUnit>& units);

// Returns an error for each `list_import` rule of `campaign` that sets an unknown field or value.
std::vector<Diagnostic> validate_import_rules(const Campaign& campaign);

// Returns an error for each unread line of `roster`, and one if its units do not add up to its stated total.
std::vector<Diagnostic> validate_roster(const Roster& roster);

}  // namespace fieldpost
