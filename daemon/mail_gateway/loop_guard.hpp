#pragma once

#include <string_view>

#include "daemon/games/events.hpp"
#include "daemon/games/unit_of_work.hpp"
#include "daemon/presentation/line_results.hpp"
#include "daemon/store/inbound_content.hpp"

// Ends mail loops with autoresponders that are not marked as such. Their mail never has an accepted line, so only
// replies to such mail are limited, per sender and turn.
namespace fieldpost {

// Returns whether `sender` may be sent `line_results` for the mail with `content`, and if so counts that reply. Each
// `reply_limit` has its own count, so forged mail cannot suppress replies to authenticated mail. An accepted line
// resets the sender's counts.
bool try_acquire_reply(UnitOfWork& unit_of_work, const Game& game, const Contact& sender, ReplyLimit reply_limit,
                       const LineResults& line_results, const InboundContent& content);

// Returns whether `player_id` may be notified that their token was replaced, and if so counts that alert. Each alert
// carries a new token, which an autoresponder's reply would expose again.
bool try_acquire_token_alert(UnitOfWork& unit_of_work, const Game& game, PlayerId player_id);

}  // namespace fieldpost
