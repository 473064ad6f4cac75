#pragma once

#include <string>

#include "base/value.hpp"
#include "daemon/map_image/bitmap.hpp"
#include "engine/model/map.hpp"

// Turns the club's picture into the backdrop that a game stores. Both functions return a JPEG with
// no metadata, and with no more pixels than a drawn map can show.
namespace fieldpost::map_image {

// Returns the part of `image` that lies under the bounding box of `map`, a grid. `anchors` is the
// setup's key, which gives the pixel positions of two to four cells' centres; if it is absent, the
// whole image is stretched over the grid. Throws ValidationError if the anchors do not fit.
std::string make_grid_backdrop(const Bitmap& image, const Map& map, const Value& anchors);

// Scales `image` down, and with it the positions of the sites in `map`, which are in its pixels.
std::string make_site_backdrop(const Bitmap& image, Map& map);

}  // namespace fieldpost::map_image
