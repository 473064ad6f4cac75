#pragma once

#include <string>
#include <string_view>

// Reverses the transformations that mail clients apply to plain text.
namespace fieldpost::mail {

// Returns format=flowed `text` (RFC 3676) with its soft line breaks removed. `delete_space` is the DelSp parameter.
std::string decode_flowed_text(std::string_view text, bool delete_space);

// Returns `text` without the armour of an inline PGP signature (RFC 4880, section 7).
std::string strip_pgp_armour(std::string_view text);

// Removes from `line` the link targets that Outlook adds: ana@example.org<mailto:ana@example.org>.
std::string strip_link_targets(std::string_view line);

}  // namespace fieldpost::mail
