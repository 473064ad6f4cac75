#pragma once

#include "daemon/cli/invocation.hpp"
#include "daemon/map_image/map_renderer.hpp"

namespace fieldpost {

Subcommand make_map_command();

// Returns the format for the extension of `file`. Throws `UsageError` unless it is .png or .svg.
ImageFormat get_image_format(const std::string& file);

}  // namespace fieldpost
