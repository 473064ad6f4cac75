#pragma once

#include <optional>

#include "daemon/games/game.hpp"
#include "daemon/mime/message_writer.hpp"

namespace fieldpost {

// Returns every turn of `game` without fog of war; nullopt if it is too large to mail to everyone.
std::optional<mail::Attachment> make_history_attachment(const Game& game);

}  // namespace fieldpost
