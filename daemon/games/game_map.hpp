#pragma once

#include <string>
#include <string_view>

#include "daemon/games/game.hpp"
#include "daemon/map_image/map_renderer.hpp"

namespace fieldpost {

// A stored key of `CampaignSnapshot::files`. The image may be a PNG or a JPEG.
inline constexpr const char* backdrop_file = "backdrop.png";

// Returns the campaign's background image, or "".
std::string_view get_backdrop(const CampaignSnapshot& campaign_snapshot);
inline std::string_view get_backdrop(const Game& game) { return get_backdrop(game.get_campaign_snapshot()); }

// Renders the map of `world` as `player_id` knows it, or in full for the referee.
std::string render_game_map(const Game& game, const World& world, PlayerId player_id, ImageFormat format);

}  // namespace fieldpost
