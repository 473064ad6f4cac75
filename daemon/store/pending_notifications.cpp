#include "daemon/store/pending_notifications.hpp"

#include "daemon/store/serialization.hpp"

namespace fieldpost {
namespace {

struct BatchedMessage {
  Message message;
  FIELDPOST_RECORD("note", message)
};

}  // namespace

void add_batched_message(Store& store, const MessageBatch& batch, PlayerId origin, const Message& message) {
  store.execute_sql("INSERT INTO batched_notes VALUES (NULL, ?, ?, ?, ?, ?)", batch.game, batch.player_id, origin,
                    batch.queue_time, pack(BatchedMessage{message}));
}

bool has_batched_messages(Store& store, RowId game, PlayerId origin) {
  return store.query_first<RowId>("SELECT id FROM batched_notes WHERE game = ? AND origin = ? LIMIT 1", game, origin)
      .has_value();
}

int count_batched_messages(Store& store) {
  return store.query_first<int>("SELECT count(*) FROM batched_notes").value_or(0);
}

std::vector<MessageBatch> list_message_batches(Store& store) {
  return store.query_all<MessageBatch>(
      "SELECT game, seat, min(queued) FROM batched_notes GROUP BY game, seat ORDER BY min(id)");
}

std::vector<Message> take_batched_messages(Store& store, const MessageBatch& batch) {
  std::vector<Message> messages;
  for (const Blob& blob : store.query_all<Blob>(
           "SELECT note FROM batched_notes WHERE game = ? AND seat = ? ORDER BY id", batch.game, batch.player_id)) {
    messages.push_back(unpack<BatchedMessage>(blob).message);
  }
  store.execute_sql("DELETE FROM batched_notes WHERE game = ? AND seat = ?", batch.game, batch.player_id);
  return messages;
}

void add_pending_alert(Store& store, std::string_view text) {
  store.execute_sql("INSERT INTO pending_alerts (text) VALUES (?)", text);
}

std::vector<PendingAlert> list_pending_alerts(Store& store) {
  return store.query_all<PendingAlert>("SELECT id, text FROM pending_alerts ORDER BY id");
}

void delete_pending_alert(Store& store, RowId id) { store.execute_sql("DELETE FROM pending_alerts WHERE id = ?", id); }

}  // namespace fieldpost
