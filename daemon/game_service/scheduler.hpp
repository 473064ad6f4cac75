#pragma once

#include "daemon/games/unit_of_work.hpp"

// Scheduled tasks: deadlines, reminders and the referee's digest.
namespace fieldpost {

// Advances `game` to `read_until`, the time up to which all mail has been read and processed.
void advance_time(UnitOfWork& unit_of_work, Game& game, Time read_until);

// Calls `advance_time`, and then sends the reminders and the digest that are due.
void run_due_tasks(UnitOfWork& unit_of_work, Game& game, Time read_until);

}  // namespace fieldpost
