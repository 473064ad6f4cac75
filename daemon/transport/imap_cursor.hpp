#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>

namespace fieldpost::mail {

// The read position in one mailbox.
struct MailboxCursor {
  std::uint64_t uid_validity = 0;
  std::uint64_t uid = 0;               // all messages up to this UID have been requested
  std::set<std::uint64_t> retry_uids;  // the UIDs up to `uid` that the server did not return
};

// Keyed by mailbox name.
using ImapCursor = std::map<std::string, MailboxCursor>;

// `text` has a line "VALIDITY UID[,RETRY_UID...] MAILBOX" for each mailbox.
ImapCursor parse_imap_cursor(std::string_view text);
std::string format_imap_cursor(const ImapCursor& cursor);

}  // namespace fieldpost::mail
