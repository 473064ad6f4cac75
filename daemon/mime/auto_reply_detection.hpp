#pragma once

#include <string>
#include <string_view>

#include "daemon/mime/message_parser.hpp"

// Classifies a message by its headers as written by a person or by a program.
namespace fieldpost::mail {

// Returns the name of the header that marks `message` as automatic, or "" if none does.
std::string find_automatic_header(const Part& message);

// Returns whether `message` has a header that auto-responders set, but that some servers and forwarding services also
// add to a person's mail.
bool is_possibly_automatic(const Part& message);

// Returns whether the sender of `message` is a mail server's daemon.
bool is_from_mail_server(const Part& message);

// Returns whether the sender of `message` is a role address or the null reverse-path, from which a non-delivery report
// may come.
bool is_from_system_address(const Part& message);

// Returns the case-folded subject of `message` up to the first "[" after any leading tags. Each outbound subject starts
// with "[GAME]", so in a response this is the text that the responder added.
std::string get_subject_prefix(const Part& message);

// Returns the first identifier in a Message-ID or In-Reply-To `header`, without angle brackets.
std::string parse_message_id(std::string_view header);

}  // namespace fieldpost::mail
