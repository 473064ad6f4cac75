#pragma once

#include <cstdint>
#include <string_view>

#include "daemon/commands/handler.hpp"

namespace fieldpost {

// The permissions of one verb, and its handlers if the engine has none.
struct DaemonVerb {
  enum Flag : std::uint16_t {
    // For a player's command.
    owner_only = 1U << 0U,           // not from a deputy or an unregistered address
    needs_running_game = 1U << 1U,   // rejected after the game has ended
    needs_active_player = 1U << 2U,  // rejected from an eliminated player
    before_orders = 1U << 3U,        // handled before the engine gets the orders, and not after
    redirects_mail = 1U << 4U,       // not through the `for` of a referee who plays
    // For a referee's command.
    needs_no_errors = 1U << 5U,  // rejected if another line of the request was
    ruling = 1U << 6U,           // valid in a later turn while its question is open
    // For both.
    any_turn = 1U << 7U,            // exempt from the stale-turn check and the preview lock
    query = 1U << 8U,               // answered by a document, without a receipt
    changes_access = 1U << 9U,      // not executed again after a restore
    limits_backdating = 1U << 10U,  // others rely on its notice, so a late `yes` cannot date it from its first mail
  };

  std::string_view name;
  unsigned flags = 0;
  CommandHandler player_handler = nullptr;
  CommandHandler referee_handler = nullptr;

  bool has_flag(Flag flag) const { return (flags & flag) != 0; }
};

// Returns the row for `name`, or one with no flags and no handlers.
const DaemonVerb& get_daemon_verb(std::string_view name);
// Like `get_daemon_verb`, for a player's command. A house-rule order in `rules` with the same `name` takes precedence.
const DaemonVerb& get_player_verb(const Rules& rules, std::string_view name);

}  // namespace fieldpost
