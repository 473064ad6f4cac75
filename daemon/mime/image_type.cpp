#include "daemon/mime/image_type.hpp"

#include <algorithm>

namespace fieldpost::mail {

std::string_view detect_image_type(std::string_view bytes) {
  const auto has_signature = [&](std::size_t offset, std::string_view signature) {
    return bytes.substr(std::min(offset, bytes.size())).starts_with(signature);
  };
  if (has_signature(0, "\xFF\xD8\xFF")) return "image/jpeg";
  if (has_signature(0, "\x89PNG\r\n\x1A\n")) return "image/png";
  if (has_signature(0, "GIF87a") || has_signature(0, "GIF89a")) return "image/gif";
  if (has_signature(0, "RIFF") && has_signature(8, "WEBP")) return "image/webp";
  if (has_signature(4, "ftypheic") || has_signature(4, "ftypheix")) return "image/heic";
  return "";
}

}  // namespace fieldpost::mail
