#pragma once

#include "daemon/games/unit_of_work.hpp"

namespace fieldpost {

// Queues mail for every player that `input_result` affects, except `sender_id`, whose receipt covers it.
void enqueue_result_mails(UnitOfWork& unit_of_work, const Game& game, const InputResult& input_result,
                          PlayerId sender_id = no_player);

// Records that `mail_id` carried `prompts` to `player_id`, in case it later proves undelivered.
void record_prompt_mails(UnitOfWork& unit_of_work, const Game& game, PlayerId player_id,
                         const std::vector<AskedQuestion>& prompts, RowId mail_id);

}  // namespace fieldpost
