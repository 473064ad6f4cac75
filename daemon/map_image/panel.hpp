#pragma once

#include "daemon/map_image/map_layout.hpp"
#include "daemon/map_image/terrain_style.hpp"

namespace fieldpost::map_image {

// The inputs that all parts of one map share.
struct DrawContext {
  const MapModel& map_model;
  const Templates& templates;
  const Bitmap* backdrop;  // or null
  Plane plane{map_model.get_map(), backdrop, map_model.viewer != referee};
  TerrainStyles terrain_styles{map_model.get_map(), !map_model.public_state->owners.empty()};
};

// The space that a panel of a grid needs above it and to its left, for column letters and row numbers.
inline constexpr Point ruler_size{20, 15};

class TerrainLayer;
void draw_panel(Canvas& canvas, const DrawContext& context, const Panel& panel, const TerrainLayer& layer,
                const std::set<PlaceId>& crowded_places);

// Draws an overview of the map, with the numbered windows of `panels` and a dot for each token.
void draw_locator(Canvas& canvas, const DrawContext& context, const Panel& locator, const std::vector<Panel>& panels);

}  // namespace fieldpost::map_image
