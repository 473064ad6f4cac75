#include "daemon/site/publish.hpp"

#include <format>

#include "daemon/games/game_map.hpp"
#include "daemon/games/past_battles.hpp"
#include "daemon/platform/files.hpp"
#include "daemon/platform/progress.hpp"
#include "daemon/site/chronicle.hpp"
#include "daemon/site/output_directory.hpp"
#include "engine/view/document.hpp"

namespace fieldpost {
namespace {

constexpr std::array page_files{"index.html", "gazettes.html"};

// Returns the name of the viewpoint of `player_id`. The page's script also builds the file names of maps from these
// names.
std::string get_viewpoint_name(PlayerId player_id) {
  if (player_id == no_player) return "public";
  return player_id == referee ? "all" : std::format("player{}", to_index(player_id) + 1);
}

std::string get_map_path(int turn, PlayerId player_id) {
  return std::format("maps/turn{}-{}.png", turn, get_viewpoint_name(player_id));
}

Value make_public_turn_model(const PublicState& opening_state) {
  return {{"turn", opening_state.turn},
          {"last_turn", opening_state.turn - 1},
          {"ended", opening_state.is_over},
          {"news", make_document(opening_state.news, opening_state.turn - 1)}};
}

// Returns each player's army and events, for a game that is over.
Value make_private_turn_model(const World& opening_state, const std::vector<PlayerId>& player_ids) {
  Value::Items players;
  for (const PlayerId player_id : player_ids) {
    if (player_id == referee) continue;
    const View view = make_view(opening_state, player_id);
    players.push_back({{"viewpoint", get_viewpoint_name(player_id)},
                       {"player", view.get_player_name()},
                       {"treasury", view.army.treasury},
                       {"units", view.army.forces.size()},
                       {"points", view.army.get_points()},
                       {"events", make_document(view.events, opening_state.public_state.turn - 1)}});
  }
  return players;
}

Value make_site_model(const std::string& game, const Rules& rules, const PublicState& public_state) {
  return {{"game", game},
          {"campaign", rules.title},
          {"turn", public_state.turn},
          {"last_turn", public_state.turn - 1},
          {"over", public_state.is_over}};
}

}  // namespace

void publish_site(const Game& game, const std::filesystem::path& directory) {
  const PublicState& public_state = game.get_world().public_state;
  // The only access check: if `revealed_ids` is empty, only each turn's `PublicState` is read.
  const std::vector<PlayerId> revealed_ids =
      public_state.is_over ? game.get_world().get_participants() : std::vector<PlayerId>();

  std::set<std::string> files(page_files.begin(), page_files.end());
  for (int turn = 1; turn <= public_state.turn; ++turn) {
    files.insert(get_map_path(turn, no_player));
    for (const PlayerId player_id : revealed_ids) files.insert(get_map_path(turn, player_id));
  }
  prepare_site_directory(directory, game.row.name, files);

  Chronicle chronicle;
  Value::Items turns;
  Progress progress("maps drawn", files.size() - page_files.size());
  for (int turn = 1; turn <= public_state.turn; ++turn) {
    const World opening_state = load_corrected_opening(game, turn);
    chronicle.add_turn(opening_state.public_state);
    map_image::MapModel map_model = chronicle.make_map_model(opening_state.public_state);
    map_image::add_marks(map_model, game.get_rules(), nullptr);
    write_bytes(directory / get_map_path(turn, no_player),
                map_image::draw_map_model(map_model, game.get_templates(), get_backdrop(game), ImageFormat::png));
    progress.advance_count();
    for (const PlayerId player_id : revealed_ids) {
      progress.advance_count();
      write_bytes(directory / get_map_path(turn, player_id),
                  render_game_map(game, opening_state, player_id, ImageFormat::png));
    }
    Value& turn_model = turns.emplace_back(make_public_turn_model(opening_state.public_state));
    turn_model.set("latest", turn == public_state.turn);
    turn_model.set("secrets", make_private_turn_model(opening_state, revealed_ids));
  }
  std::reverse(turns.begin(), turns.end());

  Value model = make_site_model(game.row.name, game.get_rules(), public_state);
  model.set("standings", chronicle.make_standings(public_state));
  model.set("viewpoints", turns.front()["secrets"]);
  model.set("map", get_map_path(public_state.turn, public_state.is_over ? referee : no_player));
  model.set("turns", std::move(turns));
  // Without the rules, so that the news cites no clauses.
  const RenderContext render_context{game.make_render_context().zone};
  for (const std::string page : page_files) {
    write_bytes(directory / page, game.get_templates().render_file("site/" + page, model, render_context));
  }
}

}  // namespace fieldpost
