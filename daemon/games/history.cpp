#include "daemon/games/history.hpp"

#include "daemon/games/past_battles.hpp"
#include "engine/turn/overview.hpp"

namespace fieldpost {

std::optional<mail::Attachment> make_history_attachment(const Game& game) {
  constexpr std::size_t max_bytes = 2'000'000;
  std::string text;
  for (int turn = 1; turn <= game.get_world().public_state.turn; ++turn) {
    text += game.get_templates().render_file("history.txt",
                                             make_overview(game.get_campaign(), load_corrected_opening(game, turn)),
                                             game.make_render_context());
    if (text.size() > max_bytes) return std::nullopt;
  }
  return mail::Attachment{game.row.name + "-history.md", "text/markdown; charset=utf-8", std::move(text)};
}

}  // namespace fieldpost
