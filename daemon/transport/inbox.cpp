#include "daemon/transport/inbox.hpp"

#include "daemon/transport/imap_inbox.hpp"
#include "daemon/transport/maildir.hpp"

namespace fieldpost::mail {

std::unique_ptr<Inbox> open_inbox(const Account& account) {
  const auto root = parse_maildir_url(account.url);
  return root ? open_maildir_inbox(*root, account.interrupt_fd) : open_imap_inbox(account);
}

}  // namespace fieldpost::mail
