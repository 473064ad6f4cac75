#pragma once

#include <optional>

#include "daemon/authorization/principal.hpp"
#include "daemon/games/events.hpp"

namespace fieldpost {

struct CommandContext {
  UnitOfWork& unit_of_work;
  Game& game;
  Principal principal;
  Time received_at;
};

struct HandlerResult {
  Message message;  // for the receipt
  EventList events;
  std::optional<MailSpec> document;  // the response to a query
};

// Executes one authorized command, or calls `reject_order` before changing anything. It queues no mail.
using CommandHandler = HandlerResult (*)(const CommandContext& context, const Command& command);

}  // namespace fieldpost
