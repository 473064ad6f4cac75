#pragma once

#include "daemon/map_image/canvas.hpp"
#include "daemon/map_image/map_model.hpp"

namespace fieldpost::map_image {

// A player's colour and shape. They depend only on the player id and team, which are public.
struct PlayerStyle {
  Colour colour;
  Outline shape;  // centred on the origin, with a radius of about 1

  Colour get_text_colour() const;
  // Returns the colour of the player's territory.
  Colour get_tint() const;
};

// Returns the style of `player_id` in `map_model`. The viewer is a blue disc. Team-mates share a shape, and have shades
// of one colour.
PlayerStyle get_player_style(const MapModel& map_model, PlayerId player_id);

}  // namespace fieldpost::map_image
