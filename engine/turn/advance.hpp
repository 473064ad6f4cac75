#pragma once

#include "engine/turn/turn.hpp"

namespace fieldpost {

// Applies `input` to `world`. It is deterministic, and nothing else modifies a world. Only a time input runs a turn.
InputResult apply_input(const Campaign& campaign, World& world, const Input& input);

// Opens turn 1 of a newly set up `world`.
InputResult begin_first_turn(const Campaign& campaign, World& world, Time now);

// Returns when a time input will next change `world`; `infinite_time` while paused or over.
Time get_next_due_time(const World& world);

// Whether the turn is closed and awaits the referee's review.
bool is_in_preview(const World& world);

// Prepares `snapshot`, taken just before a turn ran, to replace `undone_world`. It is paused as of `run_time`.
void restore_before_turn(World& snapshot, const World& undone_world, Time run_time);

}  // namespace fieldpost
