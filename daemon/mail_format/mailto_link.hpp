#pragma once

#include <string>
#include <string_view>

namespace fieldpost {

// Returns a mailto: link for `mail_text`, whose first line is the subject. Lines that exceed the length limit are
// omitted.
std::string make_mailto_link(std::string_view address, std::string_view mail_text);

}  // namespace fieldpost
