#pragma once

#include <span>
#include <string_view>

#include "daemon/commands/handler.hpp"
#include "daemon/games/command_result.hpp"
#include "parser/orders.hpp"

// What becomes of the lines of a player's mail that are written for a person (rules C17, C26 and C28).
namespace fieldpost {

// Returns whether a line of `parsed` asks or objects.
bool has_referable_prose(const ParsedOrders& parsed);

// Returns whether `parsed` may object to a battle report that `player_id` has yet to answer.
bool objects_to_report(const World& world, PlayerId player_id, const ParsedOrders& parsed);

// Removes the reason from each `dispute` that was read from free wording, if it could reach a referee who plays.
// Returns whether there was one.
bool withhold_implied_reasons(const CommandContext& context, std::string_view text, ParsedOrders& parsed);

// Stops the open reports that `text` concerns from being accepted by timeout. If it names no battle, that is all of
// them.
void register_objection(const CommandContext& context, std::string_view text, CommandResult& result);

// Puts the prose of `text` in the referee's queue if it asks or objects, and if a referee who does not play can read
// it. Other prose gets a proposal to send it, unless `result` has orders.
void refer_prose(const CommandContext& context, std::string_view text, CommandResult& result);

// Mails the images of `mail_ids` to the referee who rules on the sender's question or dispute, if its number is above
// `previous_queue_number`.
void forward_images(const CommandContext& context, int previous_queue_number, std::span<const RowId> mail_ids,
                    CommandResult& result);

}  // namespace fieldpost
