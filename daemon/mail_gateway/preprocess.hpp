#pragma once

#include "daemon/games/unit_of_work.hpp"
#include "daemon/store/inbound_mail.hpp"

namespace fieldpost {

// Compares the pending `inbound_mail` with its sender's earlier ones, and rewrites its stored content: `input_text`
// loses repeated history, and `remarks` reports the omitted orders. Returns false, after setting its final state, if it
// is a duplicate or auto-generated and must be neither executed nor answered.
bool preprocess_mail(UnitOfWork& unit_of_work, InboundMailRow inbound_mail);

}  // namespace fieldpost
