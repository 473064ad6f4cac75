#pragma once

#include <span>
#include <vector>

#include "roster/roster.hpp"
#include "roster/text_line.hpp"

namespace fieldpost::roster_text {

// Returns the list builder that exported `lines`, or `plain_text` if none is recognized.
RosterFormat detect_text_format(std::span<const TextLine> lines);

// Joins each unit's line that a mail client wrapped before its points. Only formats that put
// options before the points have such lines.
std::vector<TextLine> join_wrapped_units(std::vector<TextLine> lines, RosterFormat format);

// Returns true for Old World Builder's short export, which has one line for each unit and no
// headings.
bool is_short_export(std::span<const TextLine> lines, RosterFormat format);

// Returns true for "Warband 2 (150 points)".
bool is_warband_heading(const TextLine& line);

// Returns true for Old World Builder's "Warhammer: The Old World, FACTION, RULES".
bool is_game_line(const TextLine& line);

}  // namespace fieldpost::roster_text
