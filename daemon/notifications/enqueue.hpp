#pragma once

#include <string>
#include <vector>

#include "daemon/games/events.hpp"
#include "daemon/games/unit_of_work.hpp"
#include "daemon/mail_format/player_mail.hpp"
#include "daemon/notifications/render_batch.hpp"

// Queueing of outbound mail.
namespace fieldpost {

// Queues `mail_spec` for `player_id`, with a valid token unless its kind is `share`, and returns the mail's id. When
// the reply limit of `reply` is reached, a limit notice replaces `mail_spec` and its id is returned. Beyond the limit,
// nothing is queued and 0 is returned.
RowId enqueue_mail(UnitOfWork& unit_of_work, const Game& game, PlayerId player_id, MailSpec mail_spec,
                   const ReplyOptions& reply = {});

// Queues a mail of `kind` for `player_id`, and returns its id. `make_mail` supplies its content when `render_batch`
// runs.
RowId enqueue_mail(UnitOfWork& unit_of_work, MailRenderBatch& render_batch, const Game& game, PlayerId player_id,
                   const std::string& kind, std::function<MailSpec()> make_mail);

// Queues the same text for each of `player_ids`, regardless of their time zones.
void enqueue_for_players(UnitOfWork& unit_of_work, const Game& game, const std::vector<PlayerId>& player_ids,
                         MailSpec mail_spec);

// Queues `messages` as one mail of `kind` (message or alert), to a player or to the referee.
RowId enqueue_messages(UnitOfWork& unit_of_work, const Game& game, PlayerId player_id, const std::string& kind,
                       const std::vector<Message>& messages, const ReplyOptions& reply = {});

}  // namespace fieldpost
