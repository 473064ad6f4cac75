#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "daemon/games/game.hpp"
#include "daemon/mime/repeated_history.hpp"
#include "daemon/store/inbound_content.hpp"

// Finds orders in the parts of a mail that are not executed, so that none is silently lost.
namespace fieldpost {

// Returns the lines of `text` that start with a verb of `player_id` and parse as an order, valid or not. With
// `is_boilerplate`, lines such as "Ask Sam at the front desk" are not counted.
std::vector<std::string> find_order_like_lines(const Game& game, PlayerId player_id, std::string_view text,
                                               bool is_boilerplate);

// Removes history that repeats `earlier_texts` from `content.input_text`, and replaces the omitted text in `content`
// with remarks about the orders in it.
void process_omitted_text(const Game& game, PlayerId player_id, std::span<const mail::EarlierText> earlier_texts,
                          InboundContent& content);

}  // namespace fieldpost
