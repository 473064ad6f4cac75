#pragma once

#include <optional>
#include <string>

#include "daemon/authorization/principal.hpp"
#include "daemon/games/unit_of_work.hpp"
#include "daemon/map_image/map_renderer.hpp"

namespace fieldpost {

// One game at one turn, as one player or the referee may see it. It holds a read transaction.
class GameView {
 public:
  // These return the view as JSON, as the text of a report, and as a web page with inline images. `render_html`
  // requires a player's view.
  std::string render_json() const;
  std::string render_text();
  std::string render_html();
  std::string render_map(ImageFormat format) const;

 private:
  friend class GameService;

  GameView(AppContext& app, const Principal& principal, RowId game_id, std::optional<int> turn);

  std::string get_current_player_name() const { return game_.get_world().public_state.get_player_name(player_id_); }

  UnitOfWork unit_of_work_;
  const Game& game_;
  std::optional<World> earlier_world_;
  const World& world_;
  PlayerId player_id_;
};

}  // namespace fieldpost
