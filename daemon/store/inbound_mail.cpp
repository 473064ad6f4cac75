#include "daemon/store/inbound_mail.hpp"

namespace fieldpost {

#define INBOUND_MAIL_COLUMNS                                                            \
  "SELECT id, fingerprint, arrived, state, sender, subject, game, seat, turn, holder, " \
  "token_seat, accepted_count, rejected_count FROM letters "

bool add_inbound_mail(Store& store, const InboundMailRow& mail, const Blob& content) {
  return store
      .query_first<RowId>(
          "INSERT OR IGNORE INTO letters (fingerprint, arrived, state, sender, subject, content) "
          "VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
          mail.fingerprint, mail.arrival_time, mail.state, mail.sender, mail.subject, content)
      .has_value();
}

void update_inbound_mail(Store& store, const InboundMailRow& mail) {
  store.execute_sql(
      "UPDATE letters SET state = ?, game = ?, seat = ?, turn = ?, holder = ?, token_seat = ?, "
      "accepted_count = ?, rejected_count = ? WHERE id = ?",
      mail.state, mail.game, mail.player_id, mail.turn, mail.holder, mail.token_player_id, mail.accepted_count,
      mail.rejected_count, mail.id);
}

std::optional<InboundMailRow> find_inbound_mail(Store& store, RowId id) {
  return store.query_first<InboundMailRow>(INBOUND_MAIL_COLUMNS "WHERE id = ?", id);
}

Blob load_inbound_content(Store& store, RowId id) {
  return store.query_first<Blob>("SELECT content FROM letters WHERE id = ?", id).value_or(Blob());
}

std::vector<InboundMailRow> list_oldest_inbound(Store& store, InboundState state, int max_count) {
  return store.query_all<InboundMailRow>(INBOUND_MAIL_COLUMNS "WHERE state = ? ORDER BY arrived, id LIMIT ?", state,
                                         max_count);
}

std::vector<InboundMailRow> list_newest_inbound(Store& store, InboundState state, int max_count) {
  return store.query_all<InboundMailRow>(INBOUND_MAIL_COLUMNS "WHERE state = ? ORDER BY arrived DESC, id DESC LIMIT ?",
                                         state, max_count);
}

int count_inbound_mail(Store& store, InboundState state) {
  return store.query_first<int>("SELECT count(*) FROM letters WHERE state = ?", state).value_or(0);
}

std::vector<InboundMailRow> list_player_inbound(Store& store, RowId game, PlayerId player_id, InboundState state,
                                                int turn) {
  return store.query_all<InboundMailRow>(
      INBOUND_MAIL_COLUMNS "WHERE game = ? AND seat = ? AND state = ? AND turn = ? ORDER BY id DESC LIMIT 5", game,
      player_id, state, turn);
}

std::vector<InboundMailRow> list_inbound_since(Store& store, RowId game, PlayerId player_id, Time since) {
  // A UNION uses the index of each column, where an OR would scan all of the game's rows.
  return store.query_all<InboundMailRow>(
      INBOUND_MAIL_COLUMNS "WHERE game = ?1 AND seat = ?2 AND arrived >= ?3 UNION "  //
      INBOUND_MAIL_COLUMNS "WHERE game = ?1 AND token_seat = ?2 AND arrived >= ?3 ORDER BY arrived, id",
      game, player_id, since);
}

std::vector<InboundMailRow> list_foreign_mail(Store& store, RowId game, PlayerId player_id, int turn) {
  return store.query_all<InboundMailRow>(
      INBOUND_MAIL_COLUMNS "WHERE game = ?1 AND seat = ?2 AND token_seat = ?2 AND turn = ?3 ORDER BY arrived, id", game,
      player_id, turn);
}

void requeue_inbound_mail(Store& store, InboundState state, RowId game) {
  store.execute_sql("UPDATE letters SET state = ?1 WHERE state = ?2 AND ?3 IN (0, game)", InboundState::pending, state,
                    game);
}

std::vector<RowId> get_recent_inbound_ids(Store& store, RowId game, PlayerId player_id, int max_count) {
  return store.query_all<RowId>("SELECT id FROM letters WHERE game = ? AND seat = ? ORDER BY id DESC LIMIT ?", game,
                                player_id, max_count);
}

std::optional<RowId> find_inbound_id(Store& store, std::string_view fingerprint) {
  return store.query_first<RowId>("SELECT id FROM letters WHERE fingerprint = ?", fingerprint);
}

void update_inbound_content(Store& store, RowId mail_id, const Blob& content) {
  store.execute_sql("UPDATE letters SET content = ? WHERE id = ?", content, mail_id);
}

std::vector<InboundMailRow> list_unattributed_mail(Store& store, InboundState state, Time since) {
  return store.query_all<InboundMailRow>(
      INBOUND_MAIL_COLUMNS "INDEXED BY letters_by_state WHERE state = ? AND arrived > ? AND game = 0", state, since);
}

std::vector<InboundMailRow> list_game_mail(Store& store, RowId game, InboundState state) {
  return store.query_all<InboundMailRow>(INBOUND_MAIL_COLUMNS "WHERE game = ? AND state = ?", game, state);
}

}  // namespace fieldpost
