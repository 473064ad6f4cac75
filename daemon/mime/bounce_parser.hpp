#pragma once

#include <optional>
#include <string_view>

#include "daemon/mime/inbound_mail.hpp"
#include "daemon/mime/message_parser.hpp"

namespace fieldpost::mail {

// Returns the delivery failure that `message` reports, or nullopt if it is not a non-delivery report. `bytes` is the
// unparsed message, which is read if its MIME structure is broken.
std::optional<Bounce> read_bounce(const Part& message, std::string_view bytes);

}  // namespace fieldpost::mail
