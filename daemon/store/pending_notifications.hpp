#pragma once

#include "base/message.hpp"
#include "daemon/store/outbox.hpp"
#include "daemon/store/store.hpp"

namespace fieldpost {

// Player messages that are queued for sending in a batch, and alerts that are queued for `alert_command`.

struct MessageBatch {
  RowId game = 0;
  PlayerId player_id = no_player;
  Time queue_time;  // of its earliest message
  FIELDPOST_RECORD("game", game, "seat", player_id, "queued", queue_time)
};

struct PendingAlert {
  RowId id = 0;
  std::string text;
  FIELDPOST_RECORD("id", id, "text", text)
};

void add_batched_message(Store& store, const MessageBatch& batch, PlayerId origin, const Message& message);

bool has_batched_messages(Store& store, RowId game, PlayerId origin);

// Returns the number of stored messages, for all recipients.
int count_batched_messages(Store& store);

// Returns one batch for each recipient, the oldest first.
std::vector<MessageBatch> list_message_batches(Store& store);

// Deletes the messages of `batch`, and returns them in order.
std::vector<Message> take_batched_messages(Store& store, const MessageBatch& batch);

void add_pending_alert(Store& store, std::string_view text);

std::vector<PendingAlert> list_pending_alerts(Store& store);

void delete_pending_alert(Store& store, RowId id);

}  // namespace fieldpost
