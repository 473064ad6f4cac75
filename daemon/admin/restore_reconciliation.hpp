#pragma once

#include <string>
#include <vector>

#include "daemon/games/app_context.hpp"

namespace fieldpost {

// Updates the restored store of `app` with the state that must not be rolled back, and queues the players'
// notifications. `replaced_store` is the store that it replaces, or null if unknown. Returns sentences for the referee.
// Access that `replaced_store` had revoked stays revoked. Mail sent under such access can then no longer be
// authenticated, so its orders for the open turn are taken from the replaced journal, as are changes to that turn's
// deadline and a pause.
std::vector<std::string> reconcile_restored_games(AppContext& app, Store* replaced_store);

// Returns the names of the games that are in `replaced_store` and not in `restored_store`.
std::vector<std::string> list_missing_games(Store& replaced_store, Store& restored_store);

}  // namespace fieldpost
