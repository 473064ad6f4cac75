#pragma once

#include "daemon/commands/handler.hpp"
#include "daemon/games/unit_of_work.hpp"

// The handlers of the referee's commands.
namespace fieldpost {

// Applies the engine's referee `command`. Throws `ValidationError` if the engine rejects it.
HandlerResult execute_engine_command(const CommandContext& context, const Command& command);

HandlerResult admit_player(const CommandContext& context, const Command& command);
HandlerResult transfer_player(const CommandContext& context, const Command& command);
HandlerResult reinstate_player(const CommandContext& context, const Command& command);
HandlerResult correct_address(const CommandContext& context, const Command& command);
HandlerResult appoint_second_referee(const CommandContext& context, const Command& command);
HandlerResult register_referee_player(const CommandContext& context, const Command& command);
HandlerResult renew_player_token(const CommandContext& context, const Command& command);
// Runs the turn without waiting.
HandlerResult force_turn(const CommandContext& context, const Command& command);

// Applies the membership `decision` to a world that has been rolled back, and sends no mail. Returns whether the engine
// accepted it.
bool reapply_decision(UnitOfWork& unit_of_work, Game& game, Order decision, const Message& removal_reason);

}  // namespace fieldpost
