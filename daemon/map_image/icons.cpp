#include "daemon/map_image/icons.hpp"

#include "base/text.hpp"
#include "daemon/map_image/player_style.hpp"
#include "daemon/map_image/symbols.hpp"

namespace fieldpost::map_image {
namespace {

// Returns a wall with battlements, from `top` down to the baseline.
Outline make_battlements(double left, double right, double top, int merlon_count) {
  const double step = (right - left) / (2 * merlon_count - 1);
  Outline wall{{right, .85}, {left, .85}};
  for (int segment_index = 0; segment_index < 2 * merlon_count - 1; ++segment_index) {
    const double y = segment_index % 2 == 0 ? top : top + .35;
    wall.insert(wall.end(), {{left + segment_index * step, y}, {left + (segment_index + 1) * step, y}});
  }
  return wall;
}

Outline make_gabled_house(double left, double right, double eaves_y, double ridge_y) {
  return {{left, .8}, {left, eaves_y}, {(left + right) / 2, ridge_y}, {right, eaves_y}, {right, .8}};
}

const std::vector<MarkIcon>& get_mark_icons() {
  static const std::vector<MarkIcon> icons{
      {{"capital"}, {{{-.8, .7}, {-1, -.6}, {-.42, 0}, {0, -.9}, {.42, 0}, {1, -.6}, {.8, .7}}}},
      {{"town", "city"},
       {make_gabled_house(-1, -.42, .05, -.3), make_gabled_house(-.3, .3, -.35, -1),
        make_gabled_house(.42, 1, .05, -.3)}},
      {{"village"}, {{{-.55, .7}, {-.55, 0}, {-.85, 0}, {0, -.75}, {.85, 0}, {.55, 0}, {.55, .7}}}},
      {{"port", "harbour"},
       {make_disc({0, -.72}, .25)},
       {{{0, -.7}, {0, .85}}, {{-.42, -.3}, {.42, -.3}}, {{-.8, .25}, {-.5, .68}, {0, .85}, {.5, .68}, {.8, .25}}}},
      {{"tower"}, {make_battlements(-.42, .42, -.95, 2)}},
      {{"fortress", "fort"}, {make_battlements(-.9, .9, -.55, 3)}},
      {{"castle"},
       {make_battlements(-1, -.35, -.85, 2), make_battlements(.35, 1, -.85, 2), Box{-.4, -.1, .4, .4}.get_outline()}},
      {{"citadel"}, {make_battlements(-1, 1, -.05, 4), make_gabled_house(-.36, .36, -.5, -1.15)}},
      {{"mine"},
       {{{-.6, -.85}, {.1, -.85}, {.55, -.55}, {.85, -.1}, {.85, .6}, {.3, -.3}}},
       {{{-.75, .75}, {.45, -.45}}}},
      {{"quarry"},
       {Box{-.95, .08, -.08, .75}.get_outline(), Box{.08, .08, .95, .75}.get_outline(),
        Box{-.45, -.75, .45, -.08}.get_outline()}},
      {{"bridge"},
       {{{-1, .6},
         {-1, -.25},
         {0, -.55},
         {1, -.25},
         {1, .6},
         {.55, .6},
         {.38, .1},
         {0, -.08},
         {-.38, .1},
         {-.55, .6}}}},
      {{"fleet", "ship"},
       {{{-1, .3}, {1, .3}, {.6, .85}, {-.6, .85}},
        {{.05, -1}, {.8, .15}, {.05, .15}},
        {{-.12, -.6}, {-.12, .15}, {-.7, .15}}}},
      {{"siege"},
       {},
       {{{-.65, .9}, {-.15, -.9}},
        {{.15, .9}, {.65, -.9}},
        {{-.52, .48}, {.26, .48}},
        {{-.4, 0}, {.4, 0}},
        {{-.26, -.48}, {.52, -.48}}}},
      {{"blockade", "interdict"}, {}, {{{-.7, -.7}, {.7, .7}}, {{-.7, .7}, {.7, -.7}}}},
      {{"camp"}, {{{-1, .75}, {0, -.85}, {1, .75}, {.3, .75}, {0, .1}, {-.3, .75}}}},
      {{"banner", "flag"}, {{{-.5, -.9}, {.9, -.42}, {-.5, .05}}}, {{{-.5, -.9}, {-.5, .9}}}}};
  return icons;
}

// Returns the icon of `mark`, or the default icon if its symbol is unknown. Returns null if it has a label and an
// unknown symbol, because the label's box then replaces the default icon.
const MarkIcon* get_icon(const MapMarker& mark) {
  static const MarkIcon default_icon{{}, {make_polygon({}, .62, 4)}};
  if (const MarkIcon* found = find_icon(mark.symbol)) return found;
  return mark.label.empty() ? &default_icon : nullptr;
}

std::string get_short_label(const MapMarker& mark) { return truncate_text(mark.label, 8); }

double get_label_width(const MapMarker& mark) {
  return mark.label.empty() ? 0 : measure_text(get_short_label(mark), {10, true}).x / 10 + 0.5;
}

}  // namespace

const MarkIcon* find_icon(std::string_view name) {
  for (const MarkIcon& icon : get_mark_icons()) {
    if (std::ranges::contains(icon.names, name)) return &icon;
  }
  return nullptr;
}

double get_mark_width(const MapMarker& mark) { return (get_icon(mark) != nullptr ? 2.1 : 0) + get_label_width(mark); }

void draw_mark(Canvas& canvas, const MapModel& map_model, const MapMarker& mark, Point position, double radius) {
  const Colour colour = mark.owner < PlayerId{0}
                            ? text_colour
                            : get_player_style(map_model, mark.owner).colour.blend_colour(text_colour, 0.25);
  if (!mark.label.empty()) {
    const Point label_offset{(get_mark_width(mark) - get_label_width(mark)) * radius / 2, 0};
    const Box label_box = Box::from_centre(position + label_offset, get_label_width(mark) * radius / 2, radius * 0.62);
    canvas.fill_shape(make_rounded_box(label_box, radius / 3), white.make_translucent(0.85));
    canvas.draw_text(get_short_label(mark), label_box.get_centre(), {radius, true}, colour);
  }
  const MarkIcon* icon = get_icon(mark);
  if (icon == nullptr) return;
  position.x -= get_label_width(mark) * radius / 2;
  for (const Outline& filled_shape : icon->filled_shapes)
    canvas.stroke_shape(transform_shape(filled_shape, position, radius), {white, 1.6});
  for (const Outline& line : icon->lines)
    canvas.draw_line(transform_shape(line, position, radius), {white, radius / 4 + 1.6});
  for (const Outline& filled_shape : icon->filled_shapes)
    canvas.fill_shape(transform_shape(filled_shape, position, radius), colour);
  for (const Outline& line : icon->lines)
    canvas.draw_line(transform_shape(line, position, radius), {colour, radius / 4});
}

}  // namespace fieldpost::map_image
