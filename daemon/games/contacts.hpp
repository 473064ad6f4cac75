#pragma once

#include "daemon/games/unit_of_work.hpp"

namespace fieldpost {

// Email addresses, and the players that they have access to.

bool is_same_address(std::string_view first_address, std::string_view second_address);

// Returns the bare address in `input_text`, which a mail client may have reformatted. Calls `reject_order` if there is
// no deliverable address.
std::string parse_address(const AppContext& app, std::string_view input_text);

// Returns the players in `game` to which `address` has, or has accepted, access.
std::vector<PlayerId> list_accessible_players(Store& store, RowId game, std::string_view address);

// Calls `reject_order` if `address` has access to any player but `player_id`.
void require_no_other_access(Store& store, RowId game, PlayerId player_id, const std::string& address);

// Returns the contact of `player_id`. The referee's address comes from fieldpost.yaml.
Contact get_contact(UnitOfWork& unit_of_work, const Game& game, PlayerId player_id);

// Invalidates every token that `player_id` has been sent.
void replace_token(UnitOfWork& unit_of_work, const Game& game, PlayerId player_id);

}  // namespace fieldpost
