#pragma once

#include "daemon/games/game.hpp"
#include "parser/orders.hpp"

namespace fieldpost {

// Parses `text` as commands from `player_id`, against the current state of `game`.
ParsedOrders parse_commands(const Game& game, PlayerId player_id, std::string_view text);

// Parses `text`, which a referee has entered for `player_id`. A referee who must not see that player's secrets gets
// only the documented syntax, since a proposal would list the player's forces.
ParsedOrders parse_relayed_orders(const Game& game, PlayerId player_id, std::string_view text);

// Returns whether the first word of `line` is a referee verb. It is compared with no secret name.
bool starts_with_command(const Game& game, std::string_view line);

}  // namespace fieldpost
