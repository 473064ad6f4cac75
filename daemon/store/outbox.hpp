#pragma once

#include <string>
#include <vector>

#include "daemon/store/store.hpp"

namespace fieldpost {

enum class OutboundState {
  none,
  queued,
  sent,
  bounced,  // or rejected by the local server
  dropped,  // its address was replaced before it was sent
};
FIELDPOST_ENUM_NAMES(OutboundState, "", "queued", "sent", "bounced", "dropped")

struct MailRow {
  RowId id = 0;
  RowId game = 0;
  PlayerId player_id = no_player;
  std::string kind;
  int priority = 0;             // the lowest is sent first
  std::string reply_limit_key;  // identifies the reply limit that the mail counts against; "" for none
  std::string recipient;
  std::string message_id;
  Time queue_time;
  OutboundState state{};
  int attempt_count = 0;
  Time next_attempt_time;
  Time sent_time;
  std::string detail;
  FIELDPOST_RECORD("id", id, "game", game, "seat", player_id, "kind", kind, "priority", priority, "answers",
                   reply_limit_key, "recipient", recipient, "message_id", message_id, "queued", queue_time, "state",
                   state, "attempts", attempt_count, "next_try", next_attempt_time, "sent", sent_time, "detail", detail)
};

// Inserts `mail` and returns its id. Call `save_mail_bytes` in the same transaction.
RowId queue_mail(Store& store, const MailRow& mail);
void save_mail_bytes(Store& store, RowId mail_id, const Blob& compressed);
// Updates `mail`, and deletes its bytes if it is sent or dropped. A rejected mail retains them.
void update_mail(Store& store, const MailRow& mail);
std::string load_mail_bytes(Store& store, RowId mail_id);

// Selects queued mail whose `next_attempt_time` is not after `now`, or is after `horizon`, which means that the clock
// was set back. A recipient's other mail waits for the first attempts to send their invitation.
struct MailFilter {
  Time now;
  Time horizon;
  int max_priority = 0;
  // Mail is excluded if this many mails of the same origin were sent in the day before `now`; 0 for no limit. Urgent
  // mail and other mail are counted separately.
  int origin_limit = 0;
  bool by_priority = false;  // if false, mail is selected in queue order
  int max_count = 0;
};
std::vector<MailRow> get_due_mail(Store& store, const MailFilter& filter);
// Returns the queued mail that has been deferred at least once, the earliest first.
std::vector<MailRow> get_deferred_mail(Store& store);
// Returns the bounced mail whose bytes are still stored, the earliest first.
std::vector<MailRow> get_rejected_mail(Store& store);
Time get_next_attempt_time(Store& store);
std::vector<MailRow> list_queued_mail(Store& store, RowId game, PlayerId player_id);
std::vector<MailRow> list_recent_mail(Store& store, OutboundState state, int max_count);
int count_mail(Store& store, OutboundState state);
int count_sent_mail(Store& store, Time after, Time until);
// Returns the number of replies to `recipient` with `reply_limit_key` that were queued after `after`, up to and
// including `until`.
int count_replies(Store& store, std::string_view recipient, std::string_view reply_limit_key, Time after, Time until);
// A mail's origin is the player whose inbound mail caused it. Sets `origin` on the mail of `game` with an id above
// `after_id`, unless that includes a turn's reports. Replies that count against `unverified_limit_key` answer forgeable
// mail, so they get a separate origin for each player.
void set_mail_origin(Store& store, RowId after_id, RowId game, PlayerId origin, std::string_view unverified_limit_key);
// Counts the mail that `origin` has caused since `after`.
int count_mail_of_origin(Store& store, Time after, RowId game, PlayerId origin);

std::optional<MailRow> find_mail_by_message_id(Store& store, std::string_view message_id);
std::optional<MailRow> find_last_sent_mail(Store& store, std::string_view recipient, Time after);

// Identifies a prompt to a player, for looking up the mail that carried it.
struct PromptKey {
  RowId game = 0;
  int turn = 0;
  PlayerId player_id = no_player;
  std::string kind;
  std::string subject;
};

void record_prompt_mail(Store& store, const PromptKey& prompt_key, RowId mail_id);
std::optional<MailRow> find_prompt_mail(Store& store, const PromptKey& prompt_key);

// Returns the first mails of `game` that were queued for `recipient` at or after `since`: all those with the earliest
// queue time.
std::vector<MailRow> list_first_mail_since(Store& store, RowId game, std::string_view recipient, Time since);

// Returns the highest id in the outbox, or 0. Ids order mail even if the clock is changed.
RowId get_last_mail_id(Store& store);

// Returns the players of `game` to whom any mail has been sent.
std::vector<PlayerId> list_mailed_players(Store& store, RowId game);

void set_next_attempt_time(Store& store, std::string_view message_id, Time time);

}  // namespace fieldpost
