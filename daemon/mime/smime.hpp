#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace fieldpost::mail {

// Returns the message inside the opaque S/MIME signature `ber`, or nullopt for anything else, such as an encrypted
// message. The signature is not verified: the token authenticates the sender.
std::optional<std::string> extract_signed_content(std::string_view ber);

}  // namespace fieldpost::mail
