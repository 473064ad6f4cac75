#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "daemon/games/command_result.hpp"
#include "daemon/store/contacts.hpp"
#include "daemon/store/outbox.hpp"

namespace fieldpost {

// What a command handler or the scheduler reports. daemon/notifications turns each event into mail,
// from the state of the game when the event is published.

// Each sender has one limit on replies to mail with a token, and another for mail without, so that a forger cannot
// exhaust a player's.
enum class ReplyLimit {
  none,
  token,
  tokenless,
};
FIELDPOST_ENUM_NAMES(ReplyLimit, "", "token", "tokenless")

// The inbound mail that an outbound mail replies to, if any.
struct ReplyOptions {
  std::string message_id;
  ReplyLimit limit{};
  RowId confirmed_mail_id = 0;       // the inbound mail that its token will apply
  std::optional<Contact> recipient;  // if unset, every address that gets the player's mail
  std::string proposal_key;          // the proposals that its token can accept, if it is a receipt or a `confirm` mail
};

// An event with a `recipient` goes to that address alone if it is set, and otherwise to every
// address that receives the mail of `player_id`.

struct GameStartedEvent {};
// The engine has applied an input. The notices for `author` go in their receipt instead.
struct OutcomeEvent {
  InputResult input_result;
  PlayerId author = no_player;
};
// The commands of `author` have been executed.
struct ReceiptEvent {
  Contact author;
  CommandResult result;
  ReplyOptions reply;
};
// An inbound mail waits for `reply.recipient` to confirm it. `preview` is the result of its dry run.
struct ConfirmationEvent {
  LineResults preview;
  Message reason;
  ReplyOptions reply;
};
struct MessageEvent {
  PlayerId player_id;
  std::vector<Message> messages;
  ReplyOptions reply;
};
struct AlertEvent {
  PlayerId player_id;
  std::vector<Message> messages;
  ReplyOptions reply;
};
// For an `address` that has no access to the game, and so must get no token.
struct AddressEvent {
  std::string address;
  Message message;
};
// What every player must be told about a referee who plays (rule C28).
struct DisclosureEvent {
  std::vector<Message> messages;
};
struct InvitationEvent {
  PlayerId player_id;
  std::optional<Contact> recipient;
};
// An address has gained access to `player_id`, and needs that player's current state.
struct AccessGrantedEvent {
  PlayerId player_id;
  std::optional<Contact> recipient;
};
struct AccessOfferedEvent {
  Contact invitee;
  Message offer;
};
struct SecondRefereeEvent {
  Contact second_referee;
};
struct ReportSharedEvent {
  PlayerId owner_id;
  PlayerId recipient_id;
};
struct ReminderEvent {
  PlayerId player_id;
};
// The queue of `second_referee`, or of the first referee if it is unset, needs attention.
struct QueueEvent {
  std::optional<Contact> second_referee;
  bool is_reminder;
};

using DomainEvent = std::variant<GameStartedEvent, OutcomeEvent, ReceiptEvent, ConfirmationEvent, MessageEvent,
                                 AlertEvent, AddressEvent, DisclosureEvent, InvitationEvent, AccessGrantedEvent,
                                 AccessOfferedEvent, SecondRefereeEvent, ReportSharedEvent, ReminderEvent, QueueEvent>;
using EventList = std::vector<DomainEvent>;

}  // namespace fieldpost
