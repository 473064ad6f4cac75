#pragma once

#include "engine/turn/turn.hpp"
#include "parser/orders.hpp"

namespace fieldpost {

// Declares `approve`, `rule` and `preview`, once every mechanic has declared its questions.
void declare_queue(CampaignBuilder& builder);

void request_preview(TurnContext& turn);

// Parses the referee's commands in `text`, with every name in `world` known. If `hides_secrets`, lines outside the
// documented syntax are read against the public state alone.
ParsedOrders parse_referee_commands(const Campaign& campaign, const World& world, std::string_view text,
                                    bool hides_secrets = false);

// Returns the commands, in the documented syntax, that `reply_line` makes of `proposal`; or nullopt if it is no answer.
std::optional<std::string> complete_referee_proposal(const Campaign& campaign, const World& world,
                                                     const Proposal& proposal, std::string_view reply_line,
                                                     bool hides_secrets);

// Executes `order` atomically: if it is rejected, nothing changes.
void execute_referee_command(TurnContext& turn, const Order& order);

}  // namespace fieldpost
