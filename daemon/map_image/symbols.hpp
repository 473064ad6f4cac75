#pragma once

#include <string>

#include "daemon/map_image/canvas.hpp"
#include "daemon/map_image/map_model.hpp"

// The symbols that the map and its legend share. None is distinguished by colour alone.
namespace fieldpost::map_image {

inline constexpr Colour background_colour{0xFBF8F0};
inline constexpr Colour text_colour{0x1F2733};
inline constexpr Colour muted_text_colour{0x414856};
inline constexpr Colour white{0xFFFFFF};
inline constexpr Colour cell_name_colour{0x5A1E12};
inline constexpr Colour road_colour{0x7A6142};
inline constexpr Colour fog_colour{0x8496B2};

// Returns a cell of the grid of `map`, as large as a hex of `radius`. A map of sites gets a flat hex.
Outline make_cell_outline(const Map& map, Point centre, double radius);

// Draws `token` with its number of forces, or else its owner's initials.
void draw_token(Canvas& canvas, const MapModel& map_model, const Token& token, Point position, double radius);
void draw_holding(Canvas& canvas, const Outline& shape, Colour colour);
void draw_arrow(Canvas& canvas, Outline path, Colour colour, bool is_ordered, double width);
void draw_open_battle(Canvas& canvas, Point position, double radius);
void draw_past_battle(Canvas& canvas, Point position, double radius);
void draw_link(Canvas& canvas, Point from, Point to, bool is_road);
// Draws the `side` between territories that touch but are not linked.
void draw_barrier(Canvas& canvas, const Outline& side);
// Draws `text` on a box of the colour `background`, so that it is legible anywhere.
void draw_tag(Canvas& canvas, const std::string& text, Point position, const TextStyle& style, Colour colour,
              Colour background);

}  // namespace fieldpost::map_image
