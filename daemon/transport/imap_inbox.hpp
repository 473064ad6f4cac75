#pragma once

#include <memory>

#include "daemon/transport/inbox.hpp"

namespace fieldpost::mail {

std::unique_ptr<Inbox> open_imap_inbox(const Account& account);

}  // namespace fieldpost::mail
