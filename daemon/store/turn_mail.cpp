#include "daemon/store/turn_mail.hpp"

namespace fieldpost {

int count_game_mail_since(Store& store, const MailRow& first_mail) {
  return store
      .query_first<int>(R"(
          SELECT count(*) FROM outbox
          WHERE recipient = ? COLLATE NOCASE AND queued >= ? AND id >= ? AND game = ? AND seat = ? AND answers = ''
            AND kind IN ('report', 'battle', 'message'))",
                        first_mail.recipient, first_mail.queue_time, first_mail.id, first_mail.game,
                        first_mail.player_id)
      .value_or(0);
}

}  // namespace fieldpost
