#pragma once

#include "daemon/mime/inbound_mail.hpp"
#include "daemon/mime/message_parser.hpp"

namespace fieldpost::mail {

// Sets `input_text`, `omitted` and `skipped_attachments` of `mail` from `message`, or else `read_error`.
void read_body(Part message, InboundMail& mail);

Message make_too_complex_message();

}  // namespace fieldpost::mail
