#include "daemon/map_image/symbols.hpp"

#include "base/text.hpp"
#include "daemon/map_image/initials.hpp"
#include "daemon/map_image/player_style.hpp"

namespace fieldpost::map_image {
namespace {

constexpr Colour battle_colour{0xA3200F};
constexpr Colour open_battle_fill_colour{0xFFD23F};

}  // namespace

Outline make_cell_outline(const Map& map, Point centre, double radius) {
  const double half_side = radius * cell_pitch / 2;
  if (map.layout.shape == CellShape::square) return Box::from_centre(centre, half_side, half_side).get_outline();
  return make_polygon(centre, radius, 6, map.layout.shape == CellShape::pointy_hex ? 0.25 : 0);
}

void draw_token(Canvas& canvas, const MapModel& map_model, const Token& token, Point position, double radius) {
  const PlayerStyle style = get_player_style(map_model, token.owner);
  const Outline shape = transform_shape(style.shape, position, radius);
  const bool is_remembered = token.kind == Token::Kind::remembered;
  if (is_remembered) {
    canvas.fill_shape(shape, style.colour.blend_colour(white, 0.76));
    canvas.stroke_shape(shape, {style.colour.blend_colour(text_colour, 0.3), 1.1, 2});
  } else {
    canvas.stroke_shape(shape, {white, radius * 0.32});
    canvas.fill_shape(shape, style.colour);
  }
  const std::string text = token.count > 0 ? std::to_string(token.count) : get_initials(map_model, token.owner);
  canvas.draw_text(text, position, {radius * (count_characters(text) > 1 ? 0.95 : 1.25), true},
                   is_remembered ? muted_text_colour : style.get_text_colour());
}

void draw_holding(Canvas& canvas, const Outline& shape, Colour colour) { canvas.stroke_shape(shape, {colour, 1.7}); }

void draw_arrow(Canvas& canvas, Outline path, Colour colour, bool is_ordered, double width) {
  const Point tip = path.back();
  const Point last_segment = tip - path[path.size() - 2];
  if (last_segment.get_length() == 0) return;
  const Point direction = last_segment * (width / last_segment.get_length());
  const Point normal{-direction.y, direction.x};
  const Point head_base = tip - direction * 2.8;
  const Outline head{tip, head_base + normal * 1.9, head_base - normal * 1.9};
  path.back() = head_base;
  canvas.draw_line(path, {white, width + 1.6});
  canvas.stroke_shape(head, {white, 1.6});
  canvas.draw_line(path, {colour, width, is_ordered ? width * 1.1 : 0});
  canvas.fill_shape(head, is_ordered ? white : colour);
  if (is_ordered) canvas.stroke_shape(head, {colour, width / 2});
}

void draw_open_battle(Canvas& canvas, Point position, double radius) {
  const Outline star = make_polygon(position, radius, 12, 0, 0.74);
  canvas.fill_shape(star, open_battle_fill_colour);
  canvas.stroke_shape(star, {battle_colour, 1.4});
}

void draw_past_battle(Canvas& canvas, Point position, double radius) {
  canvas.fill_shape(make_disc(position, radius + 0.8), white);
  canvas.fill_shape(make_disc(position, radius), battle_colour);
  for (const double x_sign : {-1.0, 1.0}) {
    const Pen sword_pen{white, radius * 0.19};
    canvas.draw_line(transform_shape({{-.52 * x_sign, .52}, {.52 * x_sign, -.52}}, position, radius), sword_pen);
    canvas.draw_line(transform_shape({{-.52 * x_sign, .12}, {-.12 * x_sign, .52}}, position, radius), sword_pen);
  }
}

void draw_link(Canvas& canvas, Point from, Point to, bool is_road) {
  if (!is_road) return canvas.draw_line({from, to}, {muted_text_colour.make_translucent(0.75), 1.4, 2.5});
  canvas.draw_line({from, to}, {road_colour, 4.4});
  canvas.draw_line({from, to}, {{0xF6E2B3}, 2.4});
}

void draw_barrier(Canvas& canvas, const Outline& side) { canvas.draw_line(side, {{0x55493A}, 3}); }

void draw_tag(Canvas& canvas, const std::string& text, Point position, const TextStyle& style, Colour colour,
              Colour background) {
  const Point size = measure_text(text, style);
  canvas.fill_shape(make_rounded_box(Box::from_centre(position, size.x / 2 + 2, size.y / 2), 3), background);
  canvas.draw_text(text, position, style, colour);
}

}  // namespace fieldpost::map_image
