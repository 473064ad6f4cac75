#pragma once

#include "daemon/games/events.hpp"
#include "daemon/games/unit_of_work.hpp"
#include "daemon/store/access_grants.hpp"

// A deputy, a new address and a second referee get no secret until they have sent `confirm`.
namespace fieldpost {

inline constexpr std::chrono::days confirmation_timeout{7};

// Calls `reject_order` if the address of `access_grant` may not have its role, or if the player has made too many
// recent offers. An earlier offer to the same address is withdrawn.
[[nodiscard]] EventList make_offer(UnitOfWork& unit_of_work, const Game& game, AccessGrant access_grant);

[[nodiscard]] EventList offer_second_referee(UnitOfWork& unit_of_work, const Game& game, const std::string& input_text);

// Accepts `access_grant`, which the grantee has confirmed from their own address. Returns the resulting events.
[[nodiscard]] EventList accept_offer(UnitOfWork& unit_of_work, Game& game, AccessGrant access_grant);

// Activates and ends the grants that are due by `until`. Returns the resulting events.
[[nodiscard]] EventList process_due_grants(UnitOfWork& unit_of_work, const Game& game, Time until);

}  // namespace fieldpost
