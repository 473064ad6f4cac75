#pragma once

#include <string>
#include <vector>

#include "daemon/store/store.hpp"

namespace fieldpost {

enum class InboundState {
  none,
  pending,  // fetched from the mailbox, not yet processed
  done,
  waiting,         // for its sender to confirm it
  deferred,        // until the referee's preview ends
  unknown_sender,  // from an unregistered address
  auto_generated,
  ignored,  // auto-generated, with a token and orders
  failed,   // processing it threw an exception
};
FIELDPOST_ENUM_NAMES(InboundState, "", "pending", "done", "waiting", "deferred", "stranger", "machine", "ignored",
                     "failed")

struct InboundMailRow {
  RowId id = 0;
  std::string fingerprint;
  Time arrival_time;
  InboundState state{};
  std::string sender;
  std::string subject;
  RowId game = 0;
  PlayerId player_id = no_player;
  int turn = 0;
  std::string holder;                    // the registered address that it is attributed to, which gets the reply
  PlayerId token_player_id = no_player;  // whose token it carried, if `sender` may not use that token
  int accepted_count = 0;                // orders that the engine accepted, excluding requests such as `status`
  int rejected_count = 0;                // lines that were rejected
  FIELDPOST_RECORD("id", id, "fingerprint", fingerprint, "arrived", arrival_time, "state", state, "sender", sender,
                   "subject", subject, "game", game, "seat", player_id, "turn", turn, "holder", holder, "token_seat",
                   token_player_id, "accepted_count", accepted_count, "rejected_count", rejected_count)

  // Returns whether it is attributed to `player_id` only because it carried that player's token.
  bool is_foreign() const { return player_id != no_player && token_player_id == player_id; }
};

// Inserts `mail`. Returns false, and inserts nothing, if its fingerprint is already stored.
bool add_inbound_mail(Store& store, const InboundMailRow& mail, const Blob& content);
void update_inbound_mail(Store& store, const InboundMailRow& mail);
std::optional<InboundMailRow> find_inbound_mail(Store& store, RowId id);
Blob load_inbound_content(Store& store, RowId id);

// Each returns at most `max_count` inbound mails in `state`, ordered by arrival time.
std::vector<InboundMailRow> list_oldest_inbound(Store& store, InboundState state, int max_count);
std::vector<InboundMailRow> list_newest_inbound(Store& store, InboundState state, int max_count);
int count_inbound_mail(Store& store, InboundState state);
// Returns the last five inbound mails of `player_id` in `state` and `turn`, the latest first.
std::vector<InboundMailRow> list_player_inbound(Store& store, RowId game, PlayerId player_id, InboundState state,
                                                int turn);

// Returns the inbound mail, in any state, that arrived at or after `since` and has `player_id` as its `player_id` or
// `token_player_id`, the earliest first.
std::vector<InboundMailRow> list_inbound_since(Store& store, RowId game, PlayerId player_id, Time since);
// Returns the inbound mail of `turn` for which `is_foreign` holds, the earliest first.
std::vector<InboundMailRow> list_foreign_mail(Store& store, RowId game, PlayerId player_id, int turn);

// Resets the inbound mail of `game` in `state` to pending. A `game` of 0 selects all games.
void requeue_inbound_mail(Store& store, InboundState state, RowId game = 0);

// Returns the ids of the last `max_count` inbound mails attributed to `player_id`, the latest first.
std::vector<RowId> get_recent_inbound_ids(Store& store, RowId game, PlayerId player_id, int max_count);

std::optional<RowId> find_inbound_id(Store& store, std::string_view fingerprint);

void update_inbound_content(Store& store, RowId mail_id, const Blob& content);

// Returns the inbound mail in `state` that arrived after `since` and is attributed to no game.
std::vector<InboundMailRow> list_unattributed_mail(Store& store, InboundState state, Time since);

std::vector<InboundMailRow> list_game_mail(Store& store, RowId game, InboundState state);

}  // namespace fieldpost
