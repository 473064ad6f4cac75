#pragma once

#include <string_view>

#include "daemon/commands/handler.hpp"

namespace fieldpost {

// The implementation of `GameService::execute`, which the commands `for` and `allow` re-enter for a player.

// Authorizes and executes each command of `parsed_orders`, and publishes its events before the next. `parsed_orders`
// must have been parsed from `text` since the game last changed. Returns the result of each line.
CommandResult execute_commands(const CommandContext& context, std::string_view text, ParsedOrders parsed_orders);
// Implements `execute_commands` for a `context.principal` who is a referee.
CommandResult execute_referee_commands(const CommandContext& context, ParsedOrders parsed_orders);

}  // namespace fieldpost
