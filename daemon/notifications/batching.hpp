#pragma once

#include <vector>

#include "daemon/games/unit_of_work.hpp"

// Messages between players have low priority. When the daily quota is low, each recipient gets them later, in one mail.
namespace fieldpost {

// Moves the messages from the player `origin` out of `notices` and into the store, if mailing them now would exceed
// that player's share of the quota.
void batch_messages(UnitOfWork& unit_of_work, const Game& game, PlayerId origin, std::vector<Notice>& notices);

// Queues one mail for each recipient whose stored messages are due. Opens its own transaction.
void enqueue_batched_messages(AppContext& app);

}  // namespace fieldpost
