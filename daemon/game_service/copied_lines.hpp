#pragma once

#include <string>
#include <string_view>

#include "daemon/games/game.hpp"

namespace fieldpost {

// Returns `text` without `echo_mark` on the lines that `player_id` copied from our mail. They keep it if they
// may be history that a client quoted without quote marks, and the sentences of such history then get quote marks.
// `is_history_removed` means that the mail's quotation was recognized, and is not in `text`.
std::string unmark_copied_lines(const Game& game, PlayerId player_id, std::string_view text, bool is_history_removed);

}  // namespace fieldpost
