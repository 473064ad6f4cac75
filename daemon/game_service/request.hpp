#pragma once

#include <string>
#include <string_view>

#include "daemon/commands/handler.hpp"
#include "daemon/games/command_result.hpp"
#include "parser/orders.hpp"

namespace fieldpost {

// One mail, or one input on the command line.
struct Request {
  std::string_view text;
  ParsedOrders parsed;        // `text`, parsed since the game last changed
  RowId mail_id = 0;          // 0 on the command line
  std::string answered_key;   // the proposals of the receipt that it replies to
  std::string confirmed_key;  // its own proposals, as a preview showed them to the sender who has confirmed it
};

// Returns whether `request` answers the proposals of a receipt.
bool has_answers(const CommandContext& context, const Request& request);

// Executes the proposals that `request` accepts, with the time of their own mail, and then its commands. Refers its
// prose, and stores the proposals that the receipt will show (rule C2).
CommandResult execute_request(const CommandContext& context, Request request);

}  // namespace fieldpost
