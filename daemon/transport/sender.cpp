#include "daemon/transport/sender.hpp"

#include "daemon/transport/maildir.hpp"
#include "daemon/transport/smtp_sender.hpp"

namespace fieldpost::mail {

std::unique_ptr<Sender> open_sender(const Account& account) {
  const auto root = parse_maildir_url(account.url);
  return root ? open_maildir_sender(*root) : open_smtp_sender(account);
}

}  // namespace fieldpost::mail
