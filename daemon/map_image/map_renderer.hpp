#pragma once

#include <string>

#include "daemon/templating/templates.hpp"

namespace fieldpost {

enum class ImageFormat { png, svg };

// Returns an image of the map in `view`. `backdrop` is the campaign's background PNG, or "".
std::string draw_map(const Rules& rules, const View& view, const Templates& templates, std::string_view backdrop,
                     ImageFormat format);

}  // namespace fieldpost
