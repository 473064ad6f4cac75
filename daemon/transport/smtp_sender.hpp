#pragma once

#include <memory>

#include "daemon/transport/sender.hpp"

namespace fieldpost::mail {

std::unique_ptr<Sender> open_smtp_sender(const Account& account);

}  // namespace fieldpost::mail
