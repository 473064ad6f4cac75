#include "daemon/map_image/terrain_style.hpp"

#include "base/text.hpp"
#include "daemon/map_image/icons.hpp"
#include "daemon/map_image/symbols.hpp"

namespace fieldpost::map_image {
namespace {

constexpr Colour default_land_colour{0xF7F0D4};
constexpr Colour default_sea_colour{0xD3EAF7};

Outline make_fir_tree(Point position, double radius) {
  return transform_shape({{0, -1},
                          {.5, -.2},
                          {.25, -.2},
                          {.7, .55},
                          {.14, .55},
                          {.14, 1},
                          {-.14, 1},
                          {-.14, .55},
                          {-.7, .55},
                          {-.25, -.2},
                          {-.5, -.2}},
                         position, radius);
}

Outline make_wave(double y) {
  return {{-1, y + .1}, {-.6, y - .15}, {-.2, y + .1}, {.2, y - .15}, {.6, y + .1}, {1, y - .15}};
}

const std::vector<TerrainStyle>& get_known_styles() {
  static const std::vector<TerrainStyle> styles{
      {{"wood", "forest", "jungle"}, {0xB4D9A0}, {make_fir_tree({-.5, .12}, .8), make_fir_tree({.48, -.05}, .95)}},
      {{"hill", "highland", "ridge"}, {0xE6C795}, {{{-1.15, .65}, {-.3, -.8}, {.2, .05}, {.52, -.35}, {1.15, .65}}}},
      {{"fort", "castle", "keep", "citadel", "stronghold"},
       {0xE3B4B0},
       {{{-.85, .8},
         {-.85, -.8},
         {-.48, -.8},
         {-.48, -.4},
         {-.19, -.4},
         {-.19, -.8},
         {.19, -.8},
         {.19, -.4},
         {.48, -.4},
         {.48, -.8},
         {.85, -.8},
         {.85, .8},
         {.25, .8},
         {.25, .25},
         {0, .05},
         {-.25, .25},
         {-.25, .8}}}},
      {{"urban", "city", "town", "village", "ruin"},
       {0xD3CCE3},
       {Box{-1, -.15, -.45, .8}.get_outline(),
        Box{-.3, -.85, .3, .8}.get_outline(),
        {{.45, .8}, {.45, -.1}, {.75, -.45}, {1.05, -.1}, {1.05, .8}}}},
      {{"drop", "landing", "port"},
       {0xF7E38A},
       {{{-.2, -.9}, {.2, -.9}, {.2, -.25}, {.6, -.25}, {0, .42}, {-.6, -.25}, {-.2, -.25}}},
       {{{-.85, .35}, {-.85, .75}, {.85, .75}, {.85, .35}}}},
      {{"coast", "shore", "beach"}, {0xEFE6B8}, {}, {{{-.9, -.3}, {.9, -.3}}, make_wave(.4)}},
      {{"water", "sea", "ocean"}, {0xAAD4EE}, {}, {make_wave(-.3), make_wave(.4)}, true},
      {{"lake"}, {0xBDE2F0}, {}, {make_wave(0)}, true},
      {{"river", "ford"}, {0xCFE6E4}, {}, {make_wave(-.5), make_wave(0), make_wave(.5)}},
      {{"mountain", "peak"}, {0xCDBBA7}, {{{-1.1, .8}, {0, -1}, {1.1, .8}, {.55, .8}, {0, -.15}, {-.55, .8}}}},
      {{"farm", "field"}, {0xE6E9A8}, {}, {{{-.6, -.6}, {-.6, .6}}, {{0, -.6}, {0, .6}}, {{.6, -.6}, {.6, .6}}}},
      {{"marsh", "swamp", "bog"},
       {0xB7D8CB},
       {},
       {{{-.9, .6}, {.9, .6}}, {{0, .6}, {0, -.7}}, {{-.3, .6}, {-.7, -.3}}, {{.3, .6}, {.7, -.3}}}},
      {{"desert", "sand", "waste"},
       {0xF5DDB0},
       {make_disc({-.6, .4}, .22), make_disc({0, -.4}, .22), make_disc({.6, .4}, .22)}}};
  return styles;
}

const std::vector<TerrainStyle>& get_fallback_styles() {
  static const std::vector<TerrainStyle> styles{
      {{}, {0xC5DEDC}, {}, {{{-.8, 0}, {0, -.8}, {.8, 0}, {0, .8}, {-.8, 0}}}},
      {{}, {0xF0C9DD}, {}, {{{-.8, 0}, {.8, 0}}, {{0, -.8}, {0, .8}}}},
      {{}, {0xD9DFA5}, {}, {{{-.8, 0}, {0, -.6}, {.8, 0}}, {{-.8, .7}, {0, .1}, {.8, .7}}}},
      {{}, {0xC3CFF0}, {make_polygon({}, .9, 6, .25, .4)}},
      {{}, {0xF2C6A8}, {}, {{{-.8, .6}, {-.2, -.6}}, {{.2, .6}, {.8, -.6}}}},
      {{}, {0xD8D2C4}, {make_disc({-.5, 0}, .33), make_disc({.5, 0}, .33)}},
      {{}, {0xBFE3C0}, {}, {{{-.7, -.6}, {.7, -.6}, {-.7, .6}, {.7, .6}}}}};
  return styles;
}

const TerrainStyle* find_known_style(const std::string& terrain) {
  for (const TerrainStyle& style : get_known_styles()) {
    const auto is_in_name = [&](std::string_view keyword) { return terrain.find(keyword) != std::string::npos; };
    if (std::ranges::any_of(style.keywords, is_in_name)) return &style;
  }
  return nullptr;
}

}  // namespace

bool is_water_terrain(const std::string& terrain) {
  const TerrainStyle* style = find_known_style(fold_case(terrain));
  return style != nullptr && style->is_water;
}

std::string get_last_word(const std::string& terrain) {
  return fold_case(terrain.substr(terrain.find_last_of(" -_") + 1));
}

TerrainStyles::TerrainStyles(const Map& map, bool is_muted) : is_muted_(is_muted) {
  for (const auto& terrain_override : map.terrain_overrides) styles_.try_emplace(terrain_override.second);
  styles_.erase(map.default_terrain);
  // Two terrains with similar names, such as town and city, must still look different.
  std::set<const TerrainStyle*> used_styles;
  std::size_t fallback_count = 0;
  for (auto& [terrain, style] : styles_) {
    const TerrainStyle* known_style = find_known_style(fold_case(terrain));
    const bool is_unused = known_style != nullptr && used_styles.insert(known_style).second;
    style = is_unused ? *known_style : get_fallback_styles()[fallback_count++ % get_fallback_styles().size()];
    if (const MarkIcon* icon = find_icon(get_last_word(terrain)))
      style = {{}, style.fill_colour, icon->filled_shapes, icon->lines};
  }
  const bool is_sea = is_water_terrain(map.default_terrain);
  styles_[map.default_terrain] = {{}, is_sea ? default_sea_colour : default_land_colour};
}

Colour TerrainStyles::get_colour(const std::string& terrain, bool is_fogged) const {
  const TerrainStyle& style = styles_.at(terrain);
  const Colour fill_colour =
      style.fill_colour.blend_colour(default_land_colour, is_muted_ && !style.is_water ? 0.7 : 0);
  return is_fogged ? fill_colour.blend_colour(fog_colour, 0.5) : fill_colour;
}

bool TerrainStyles::is_water(const std::string& terrain) const { return styles_.at(terrain).is_water; }

void TerrainStyles::draw_icon(Canvas& canvas, const std::string& terrain, Point position, double radius) const {
  const TerrainStyle& style = styles_.at(terrain);
  const Colour colour = style.fill_colour.blend_colour(text_colour, style.is_water ? 0.25 : 0.68);
  for (const Outline& filled_shape : style.filled_shapes)
    canvas.fill_shape(transform_shape(filled_shape, position, radius), colour);
  for (const Outline& line : style.lines)
    canvas.draw_line(transform_shape(line, position, radius), {colour, radius / 4});
}

}  // namespace fieldpost::map_image
