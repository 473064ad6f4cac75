#pragma once

#include <vector>

#include "daemon/games/unit_of_work.hpp"

// Copies the access to a game's players from a replaced store into the restored one.
namespace fieldpost {

// Returns the players whose tokens or grants `replaced_store` has revoked since the backup. A change of address, a
// hand-over and a removal each invalidate the player's tokens.
std::vector<PlayerId> list_players_with_revocations(Store& replaced_store, Store& restored_store, RowId game);

// Copies the contact and grants of `player_id`, and its valid tokens up to `turn`, from `replaced_store`. Unsent and
// waiting mail of any address that loses access is dropped.
void copy_player_access(UnitOfWork& unit_of_work, Store& replaced_store, RowId game, PlayerId player_id, int turn);

}  // namespace fieldpost
