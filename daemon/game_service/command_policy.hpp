#pragma once

#include <expected>

#include "daemon/authorization/principal.hpp"
#include "daemon/commands/handler.hpp"
#include "daemon/game_service/verb_table.hpp"
#include "parser/orders.hpp"

namespace fieldpost {

// Applies the permissions of the verb table. RefereeGuard adds those for a referee who plays.

// Why a whole request was not executed.
enum class Rejection {
  stale_turn,    // it was written for another turn
  preview_lock,  // it must wait until the referee's preview ends
};

// Returns whether the orders of `player_id` must wait until the referee's preview ends.
bool is_locked_by_preview(const World& world, PlayerId player_id);

// Returns a `Rejection` unless `parsed_orders`, which `principal` wrote during `expected_turn`, can be executed in
// `world`.
std::expected<void, Rejection> authorize_turn(const World& world, const Principal& principal,
                                              const ParsedOrders& parsed_orders, int expected_turn);
// Calls `reject_order` unless the player in `context` may use `verb`.
void authorize_player_verb(const CommandContext& context, const DaemonVerb& verb);

}  // namespace fieldpost
