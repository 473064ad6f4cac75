#pragma once

#include "daemon/games/events.hpp"
#include "daemon/games/unit_of_work.hpp"
#include "daemon/store/access_grants.hpp"

// Granting and revoking access to a player (rule C27).
namespace fieldpost {

// Discards the held inbound and the unsent mail of `player_id` at `address`, or at every address for "".
void discard_pending_mail(UnitOfWork& unit_of_work, RowId game, PlayerId player_id, const std::string& address);

// Revokes the old address of `player_id`. Returns the events that send the invitation and the player's report to
// `address`.
[[nodiscard]] EventList change_address(UnitOfWork& unit_of_work, const Game& game, PlayerId player_id,
                                       const std::string& address);

// Ends `access_grant`, and discards the grantee's held inbound and unsent mail.
void revoke_grant(UnitOfWork& unit_of_work, AccessGrant access_grant);
[[nodiscard]] EventList revoke_grants(UnitOfWork& unit_of_work, const Game& game, PlayerId player_id, GrantRole role);

// Invalidates every token, grant, absence, held inbound mail and unsent mail of `player_id`.
[[nodiscard]] EventList revoke_all_access(UnitOfWork& unit_of_work, const Game& game, PlayerId player_id);

// Grants and revokes access as `input_result` requires. Returns the resulting events, followed by the `OutcomeEvent`
// for `input_result` and `author`.
[[nodiscard]] EventList process_input_result(UnitOfWork& unit_of_work, const Game& game, InputResult input_result,
                                             PlayerId author = no_player);

}  // namespace fieldpost
