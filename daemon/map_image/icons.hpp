#pragma once

#include "daemon/map_image/canvas.hpp"
#include "daemon/map_image/map_model.hpp"

namespace fieldpost::map_image {

// The icon of a map marker, centred on the origin, with a radius of 1.
struct MarkIcon {
  std::vector<std::string_view> names;
  std::vector<Outline> filled_shapes;
  std::vector<Outline> lines;
};

// Returns the icon called `name`, or null if there is none.
const MarkIcon* find_icon(std::string_view name);

// Returns the drawn width of `mark`, in radii.
double get_mark_width(const MapMarker& mark);

// Draws the icon of `mark` in its owner's colour, and its label.
void draw_mark(Canvas& canvas, const MapModel& map_model, const MapMarker& mark, Point position, double radius);

}  // namespace fieldpost::map_image
