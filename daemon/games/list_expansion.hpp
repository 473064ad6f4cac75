#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "daemon/games/game.hpp"
#include "daemon/store/inbound_content.hpp"

// An army list stands for orders: `enlist` lines while the player's first list is pending, or else a `muster`. They
// replace it in the text, which is then executed like any other.
namespace fieldpost {

struct ExpandedList {
  std::string text;              // without `ready`, if the player has something to check first
  std::vector<Message> remarks;  // for the receipt
};

// Replaces the army list that is pasted in the `text` of `player_id`. Returns nullopt if there is none.
std::optional<ExpandedList> expand_pasted_list(const Game& game, PlayerId player_id, std::string_view text);

// Updates `content`, that of the mail `mail_id`, for the army list that is attached to it or else pasted in it.
void expand_mailed_list(Store& store, const Game& game, PlayerId player_id, RowId mail_id, InboundContent& content);

}  // namespace fieldpost
