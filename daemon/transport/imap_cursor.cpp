#include "daemon/transport/imap_cursor.hpp"

#include "daemon/mime/ascii.hpp"

namespace fieldpost::mail {

ImapCursor parse_imap_cursor(std::string_view text) {
  ImapCursor cursor;
  for (; !text.empty(); text = slice_after(text, "\n")) {
    const auto line = slice_before(text, "\n");
    auto uids = slice_before(slice_after(line, " "), " ");
    const auto uid_validity = parse_leading_number(line);
    const auto uid = parse_leading_number(uids);
    if (!uid_validity || !uid) continue;
    MailboxCursor& mailbox = cursor[std::string(slice_after(slice_after(line, " "), " "))] = {*uid_validity, *uid};
    while (const auto retry_uid = parse_leading_number(uids = slice_after(uids, ",")))
      mailbox.retry_uids.insert(*retry_uid);
  }
  return cursor;
}

std::string format_imap_cursor(const ImapCursor& cursor) {
  std::string text;
  for (const auto& [name, mailbox] : cursor) {
    text += std::to_string(mailbox.uid_validity) + ' ' + std::to_string(mailbox.uid);
    for (const std::uint64_t uid : mailbox.retry_uids) text += ',' + std::to_string(uid);
    text += ' ' + name + '\n';
  }
  return text;
}

}  // namespace fieldpost::mail
