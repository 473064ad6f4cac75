#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "daemon/mime/message_parser.hpp"

namespace fieldpost::mail {

// Returns the body, if any, and the attachments of the winmail.dat `bytes`, or nullopt if corrupt.
std::optional<std::vector<Part>> unpack_winmail(std::string_view bytes);

}  // namespace fieldpost::mail
