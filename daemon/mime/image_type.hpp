#pragma once

#include <string_view>

namespace fieldpost::mail {

// Returns the MIME type of the raster image in `bytes`, such as "image/jpeg", or "" for any other content. A sender's
// declared type is not used, so that no script can be forwarded as an image.
std::string_view detect_image_type(std::string_view bytes);

}  // namespace fieldpost::mail
