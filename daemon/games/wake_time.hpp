#pragma once

#include "daemon/games/game.hpp"

namespace fieldpost {

// When a game next needs the scheduler.

Time get_next_reminder_time(const Game& game, const Question& question, Time now);
Time get_next_reminder_time(const Game& game, PlayerId player_id, Time now);
Time get_next_digest_time(const Game& game);

// Returns when `game` next needs `run_due_tasks`, even if no mail arrives.
Time get_next_wake_time(const Game& game);

}  // namespace fieldpost
