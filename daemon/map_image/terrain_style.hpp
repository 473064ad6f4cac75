#pragma once

#include <map>
#include <string>
#include <vector>

#include "daemon/map_image/canvas.hpp"

namespace fieldpost::map_image {

struct TerrainStyle {
  std::vector<std::string_view> keywords;  // any of which may be part of the terrain's name
  Colour fill_colour;
  std::vector<Outline> filled_shapes;  // its icon, centred on the origin with a radius of 1
  std::vector<Outline> lines;
  bool is_water = false;
};

// Returns whether `terrain` is drawn as sea or lake.
bool is_water_terrain(const std::string& terrain);

// Returns the last word of `terrain`, case-folded: "village" for "mining-village".
std::string get_last_word(const std::string& terrain);

// A colour and an icon for each terrain of one map. The default terrain has no icon.
class TerrainStyles {
 public:
  // Set `is_muted` on a map with territory tints, so that unowned land does not look owned.
  TerrainStyles(const Map& map, bool is_muted);

  Colour get_colour(const std::string& terrain, bool is_fogged) const;
  bool is_water(const std::string& terrain) const;
  void draw_icon(Canvas& canvas, const std::string& terrain, Point position, double radius) const;

 private:
  std::map<std::string, TerrainStyle> styles_;
  bool is_muted_;
};

}  // namespace fieldpost::map_image
