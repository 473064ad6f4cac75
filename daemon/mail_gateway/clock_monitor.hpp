#pragma once

#include <string>

#include "daemon/games/app_context.hpp"
#include "daemon/store/service_state.hpp"

// Detects changes to the system clock, and gaps in service that are indistinguishable from them.
namespace fieldpost {

struct ClockReading {
  Time now;
  std::string boot_id;  // empty if `now` is not from the system clock
  Duration uptime{};    // CLOCK_BOOTTIME, which setting the clock does not change
};

ClockReading read_clocks(const AppContext& app);

// Compares `reading` with the previous one and stores the result, in a transaction of its own.
// A forward step suspends deadlines and alerts the referee; a backward step wakes every game.
void check_clock(AppContext& app, const ClockReading& reading);

}  // namespace fieldpost
