#include "daemon/store/inbound_content.hpp"

#include "daemon/store/outbox.hpp"
#include "daemon/store/serialization.hpp"

namespace fieldpost {

InboundContent load_content(Store& store, RowId mail_id) {
  return unpack<InboundContent>(load_inbound_content(store, mail_id));
}

void detach_mail_records(Store& store, RowId game, Time now) {
  store.execute_sql("DELETE FROM attachments WHERE letter IN (SELECT id FROM letters WHERE game = ?)", game);
  store.execute_sql(
      "UPDATE letters SET game = 0, seat = ?1, token_seat = ?1, state = ?2, sender = '', holder = "
      "'', "
      "subject = '', content = ?3 WHERE game = ?4",
      no_player, InboundState::done, pack(InboundContent()), game);
  store.execute_sql("DELETE FROM messages WHERE mail IN (SELECT id FROM outbox WHERE game = ?)", game);
  store.execute_sql(
      "UPDATE outbox SET game = 0, seat = ?, recipient = '', message_id = hex(randomblob(16)) "
      "WHERE game = ? AND state = 'sent' AND sent > ?",
      no_player, game, now - std::chrono::days(1));
}

}  // namespace fieldpost
