#include "daemon/store/outbox.hpp"

#include "daemon/store/compression.hpp"

namespace fieldpost {

RowId queue_mail(Store& store, const MailRow& mail) {
  store.execute_sql(
      "INSERT INTO outbox (game, seat, kind, priority, answers, recipient, message_id, queued) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
      mail.game, mail.player_id, mail.kind, mail.priority, mail.reply_limit_key, mail.recipient, mail.message_id,
      mail.queue_time);
  return store.get_last_row_id();
}

void save_mail_bytes(Store& store, RowId mail_id, const Blob& compressed) {
  store.execute_sql("INSERT INTO messages VALUES (?, ?)", mail_id, compressed);
}

void update_mail(Store& store, const MailRow& mail) {
  store.execute_sql("UPDATE outbox SET state = ?, attempts = ?, next_try = ?, sent = ?, detail = ? WHERE id = ?",
                    mail.state, mail.attempt_count, mail.next_attempt_time, mail.sent_time, mail.detail, mail.id);
  if (mail.state == OutboundState::sent || mail.state == OutboundState::dropped)
    store.execute_sql("DELETE FROM messages WHERE mail = ?", mail.id);
}

std::string load_mail_bytes(Store& store, RowId mail_id) {
  return decompress(store.query_first<Blob>("SELECT bytes FROM messages WHERE mail = ?", mail_id).value_or(Blob()));
}

std::vector<MailRow> get_due_mail(Store& store, const MailFilter& filter) {
  // Within a priority, relayed messages are sorted after receipts.
  return store.query_all<MailRow>(R"(
      SELECT * FROM outbox
      WHERE state = 'queued' AND priority <= ?1 AND (next_try <= ?2 OR next_try > ?3)
        AND (kind = 'invitation' OR recipient NOT IN (
          SELECT recipient FROM outbox WHERE state = 'queued' AND kind = 'invitation' AND attempts < 3))
        AND (?4 = 0 OR origin = -2 OR (game, origin, priority > 1) NOT IN (
          SELECT game, origin, priority > 1 FROM outbox INDEXED BY outbox_by_sent
          WHERE sent > ?2 - 86400 GROUP BY 1, 2, 3 HAVING count(*) >= ?4))
      ORDER BY (priority * 2 + (kind = 'message')) * ?5, id LIMIT ?6)",
                                  filter.max_priority, filter.now, filter.horizon, filter.origin_limit,
                                  std::int64_t{filter.by_priority ? 1 : 0}, filter.max_count);
}

std::vector<MailRow> get_deferred_mail(Store& store) {
  return store.query_all<MailRow>("SELECT * FROM outbox WHERE state = 'queued' AND attempts > 0 ORDER BY id");
}

std::vector<MailRow> get_rejected_mail(Store& store) {
  return store.query_all<MailRow>(
      "SELECT outbox.* FROM outbox JOIN messages ON mail = id WHERE state = 'bounced' ORDER BY id");
}

Time get_next_attempt_time(Store& store) {
  return store.query_first<Time>("SELECT next_try FROM outbox WHERE state = 'queued' ORDER BY next_try LIMIT 1")
      .value_or(infinite_time);
}

std::vector<MailRow> list_queued_mail(Store& store, RowId game, PlayerId player_id) {
  return store.query_all<MailRow>("SELECT * FROM outbox WHERE state = 'queued' AND game = ? AND seat = ?", game,
                                  player_id);
}

std::vector<MailRow> list_recent_mail(Store& store, OutboundState state, int max_count) {
  return store.query_all<MailRow>("SELECT * FROM outbox WHERE state = ? ORDER BY id DESC LIMIT ?", state, max_count);
}

int count_mail(Store& store, OutboundState state) {
  return store.query_first<int>("SELECT count(*) FROM outbox WHERE state = ?", state).value_or(0);
}

int count_sent_mail(Store& store, Time after, Time until) {
  return store.query_first<int>("SELECT count(*) FROM outbox WHERE sent > ? AND sent <= ?", after, until).value_or(0);
}

int count_replies(Store& store, std::string_view recipient, std::string_view reply_limit_key, Time after, Time until) {
  return store
      .query_first<int>(
          "SELECT count(*) FROM outbox WHERE recipient = ? COLLATE NOCASE AND answers = ? AND "
          "queued > ? AND queued <= ?",
          recipient, reply_limit_key, after, until)
      .value_or(0);
}

void set_mail_origin(Store& store, RowId after_id, RowId game, PlayerId origin, std::string_view unverified_limit_key) {
  store.execute_sql(R"(
      UPDATE outbox NOT INDEXED SET origin = iif(answers = ?4, -3 - ?3, ?3)
      WHERE id > ?1 AND game = ?2 AND (answers != '' OR NOT EXISTS (
        SELECT 1 FROM outbox WHERE id > ?1 AND kind = 'report' AND answers = '' AND seat != ?3)))",
                    after_id, game, origin, unverified_limit_key);
}

int count_mail_of_origin(Store& store, Time after, RowId game, PlayerId origin) {
  return store
      .query_first<int>("SELECT count(*) FROM outbox WHERE game = ? AND origin = ? AND queued > ?", game, origin, after)
      .value_or(0);
}

std::optional<MailRow> find_mail_by_message_id(Store& store, std::string_view message_id) {
  return store.query_first<MailRow>("SELECT * FROM outbox WHERE message_id = ?", message_id);
}

std::optional<MailRow> find_last_sent_mail(Store& store, std::string_view recipient, Time after) {
  return store.query_first<MailRow>(
      "SELECT * FROM outbox WHERE recipient = ? COLLATE NOCASE AND queued > ? AND state = 'sent' "
      "ORDER BY sent DESC, priority, id DESC LIMIT 1",
      recipient, after);
}

void record_prompt_mail(Store& store, const PromptKey& prompt_key, RowId mail_id) {
  store.execute_sql("INSERT OR REPLACE INTO askings VALUES (?, ?, ?, ?, ?, ?)", prompt_key.game, prompt_key.turn,
                    prompt_key.player_id, prompt_key.kind, prompt_key.subject, mail_id);
}

std::optional<MailRow> find_prompt_mail(Store& store, const PromptKey& prompt_key) {
  return store.query_first<MailRow>(
      "SELECT outbox.* FROM askings JOIN outbox ON outbox.id = mail "
      "WHERE askings.game = ? AND turn = ? AND askings.seat = ? AND askings.kind = ? AND subject = "
      "?",
      prompt_key.game, prompt_key.turn, prompt_key.player_id, prompt_key.kind, prompt_key.subject);
}

std::vector<MailRow> list_first_mail_since(Store& store, RowId game, std::string_view recipient, Time since) {
  return store.query_all<MailRow>(R"(
      SELECT * FROM outbox WHERE recipient = ?1 COLLATE NOCASE AND game = ?2 AND queued = (
        SELECT min(queued) FROM outbox
        WHERE recipient = ?1 COLLATE NOCASE AND game = ?2 AND queued >= ?3))",
                                  recipient, game, since);
}

RowId get_last_mail_id(Store& store) {
  return store.query_first<RowId>("SELECT id FROM outbox ORDER BY id DESC LIMIT 1").value_or(0);
}

std::vector<PlayerId> list_mailed_players(Store& store, RowId game) {
  return store.query_all<PlayerId>("SELECT DISTINCT seat FROM outbox WHERE game = ? AND seat >= 0 AND state = 'sent'",
                                   game);
}

void set_next_attempt_time(Store& store, std::string_view message_id, Time time) {
  store.execute_sql("UPDATE outbox SET next_try = ? WHERE message_id = ?", time, message_id);
}

}  // namespace fieldpost
