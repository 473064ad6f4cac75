#pragma once

#include "daemon/games/events.hpp"
#include "daemon/games/unit_of_work.hpp"
#include "daemon/store/inbound_mail.hpp"

// Inbound mail that waits for confirmation from its registered address.
namespace fieldpost {

// Mails `reply.recipient` a dry run of `inbound_mail` and the `reason` why it is held, with a token that confirms only
// that mail.
void request_confirmation(UnitOfWork& unit_of_work, const Game& game, const InboundMailRow& inbound_mail,
                          Message reason, ReplyOptions reply);

// Returns the open turn's inbound mail that `sender` can confirm, the latest first.
std::vector<InboundMailRow> list_waiting_mail(UnitOfWork& unit_of_work, const Game& game, const Contact& sender);

// If one of the first skipped lines of `parsed_orders` is only "yes", replaces that line with a `confirm` command.
void convert_yes_to_confirm(ParsedOrders& parsed_orders);

}  // namespace fieldpost
