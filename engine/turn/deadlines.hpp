#pragma once

#include "engine/turn/turn.hpp"

// Moves due times for pauses, holidays and clock corrections. `Question::asked_at` is unchanged by a pause, because
// inbound and outbound mail times are compared with it.
namespace fieldpost {

bool is_holiday(const Calendar& calendar, Time time);

// Returns `time`, postponed by multiples of `step` until it is not in a holiday.
Time skip_holidays(const Calendar& calendar, Time time, std::chrono::days step = std::chrono::days(1));

// Extends `question.time_limit`, if it is set, so that the question is not due in a holiday.
void postpone_past_holidays(const Calendar& calendar, Question& question);

// Returns what `due_time` becomes if a pause that began at `paused_at` ends at `now`: the remaining time is kept, but
// is at least the shorter of one day and the pause. An expired `due_time` is unchanged.
Time get_due_time_after_pause(Time due_time, Time paused_at, Time now);

// Ends a pause at `now`, and postpones the deadline and open questions by `get_due_time_after_pause`.
void resume_clock(World& world, Time now);

// Whether the window, a pause or any open question started after `time`.
bool has_start_after(const World& world, Time time);

// Restarts, at `input.now` and with its full length, whatever started at a later time, and notifies the players.
void correct_future_times(TurnContext& turn);

}  // namespace fieldpost
