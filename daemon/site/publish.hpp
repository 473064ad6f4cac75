#pragma once

#include <filesystem>

#include "daemon/games/game.hpp"

namespace fieldpost {

// Writes the static site of `game` to `directory`: public state while it runs, and everything once it is over. Throws
// `UserError`, having changed nothing, if it would overwrite an unrelated file.
void publish_site(const Game& game, const std::filesystem::path& directory);

}  // namespace fieldpost
