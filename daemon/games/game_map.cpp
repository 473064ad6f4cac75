#include "daemon/games/game_map.hpp"

#include "daemon/map_image/map_model.hpp"

namespace fieldpost {
namespace {

map_image::MapModel make_referee_map_model(const Rules& rules, const World& world) {
  map_image::MapModel map_model = map_image::make_public_model(world.public_state);
  map_model.viewer = referee;
  map_image::add_marks(map_model, rules, nullptr);
  for (const PlayerId player_id : world.get_participants()) {
    if (player_id == referee) continue;
    View view = make_view(world, player_id);
    // With delayed reports, a view has the army as its player believes it to be.
    view.army = world.get_player(player_id).army;
    map_image::add_player_state(map_model, rules, view);
  }
  return map_model;
}

}  // namespace

std::string_view get_backdrop(const CampaignSnapshot& campaign_snapshot) {
  const auto found = campaign_snapshot.files.find(backdrop_file);
  return found == campaign_snapshot.files.end() ? std::string_view() : found->second;
}

std::string render_game_map(const Game& game, const World& world, PlayerId player_id, ImageFormat format) {
  if (player_id == referee) {
    return map_image::draw_map_model(make_referee_map_model(game.get_rules(), world), game.get_templates(),
                                     get_backdrop(game), format);
  }
  return draw_map(game.get_rules(), make_view(world, player_id), game.get_templates(), get_backdrop(game), format);
}

}  // namespace fieldpost
