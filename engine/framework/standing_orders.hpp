#pragma once

#include "engine/turn/turn.hpp"
#include "engine/view/order_validation.hpp"

namespace fieldpost {

// The stages in which orders are checked, whatever the order of their lines.
namespace stage {
// Immediate orders.
inline constexpr int cancelling = 0;
inline constexpr int mustering = 1;
inline constexpr int reporting = 2;
inline constexpr int detailing = 3;
inline constexpr int answering = 4;
// Standing orders.
inline constexpr int recruiting = 10;
inline constexpr int refitting = 11;
inline constexpr int reorganising = 12;
inline constexpr int disbanding = 13;
inline constexpr int launching = 14;
inline constexpr int detaching = 14;
inline constexpr int drafting = 15;
inline constexpr int building = 16;
inline constexpr int diplomacy = 16;
inline constexpr int moving = 20;
inline constexpr int raiding = 21;
inline constexpr int sailing = 22;
inline constexpr int marching = 23;
inline constexpr int tactics = 24;
inline constexpr int accounting = 25;
}  // namespace stage

// Applies the standing orders of `player_id` from `first_stage` to `last_stage` (optional) to their army. Records an
// event for each that fails, and returns the results of the rest.
std::vector<OrderResult> execute_orders(TurnContext& turn, PlayerId player_id, int first_stage, int last_stage = 0);

// Calls `execute_orders` with `first_stage` and `last_stage` for every active player, and records each result as an
// event.
void execute_all_orders(TurnContext& turn, int first_stage, int last_stage);

}  // namespace fieldpost
