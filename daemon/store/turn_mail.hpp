#pragma once

#include "daemon/store/outbox.hpp"

namespace fieldpost {

// Counts the reports, battle mails and messages that were queued for the recipient and position of `first_mail`, from
// that mail on. Replies are not counted.
int count_game_mail_since(Store& store, const MailRow& first_mail);

}  // namespace fieldpost
