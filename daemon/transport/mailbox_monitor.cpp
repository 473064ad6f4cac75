#include "daemon/transport/mailbox_monitor.hpp"

#include <fcntl.h>

#include <ctime>
#include <map>
#include <set>

#include "daemon/mime/ascii.hpp"
#include "daemon/mime/charset.hpp"
#include "daemon/transport/imap_session.hpp"
#include "daemon/transport/maildir.hpp"

namespace fieldpost::mail {
namespace {

constexpr std::size_t max_observed_bytes = 256'000;

class ImapMonitor final : public MailboxMonitor {
 public:
  explicit ImapMonitor(const Account& account) : session_(account) {
    std::vector<std::string> mailboxes = session_.list_junk_mailboxes();
    mailboxes.insert(mailboxes.begin(), session_.get_main_mailbox());
    for (const std::string& mailbox : mailboxes) {
      const imap::MailboxState state = session_.examine_mailbox(mailbox);
      std::uint64_t& last_uid = last_uids_[mailbox];
      if (state.next_uid > 0) {
        last_uid = state.next_uid - 1;
      } else if (state.message_count > 0) {
        for (const imap::FetchedMessage& message : session_.list_messages_after(0)) last_uid = message.uid;
      }
    }
  }

  std::vector<ObservedMessage> poll_messages() override {
    std::vector<ObservedMessage> messages;
    for (auto& [mailbox, last_uid] : last_uids_) {
      if (session_.examine_mailbox(mailbox).message_count == 0) continue;
      for (const imap::FetchedMessage& message : session_.list_messages_after(last_uid)) {
        last_uid = message.uid;
        if (message.size > max_observed_bytes) continue;
        messages.push_back({session_.download_messages({&message, 1})[message.uid],
                            message.time.value_or(std::time(nullptr)),
                            mailbox == session_.get_main_mailbox() ? "" : to_single_line(mailbox)});
      }
    }
    return messages;
  }

 private:
  imap::Session session_;
  std::map<std::string, std::uint64_t> last_uids_;
};

class MaildirMonitor final : public MailboxMonitor {
 public:
  explicit MaildirMonitor(std::filesystem::path root) : root_(std::move(root)) {
    make_maildir(root_);
    collect_new_files();
  }

  std::vector<ObservedMessage> poll_messages() override {
    std::vector<ObservedMessage> messages;
    for (const auto& path : collect_new_files()) {
      // A file that the daemon has just moved is found later under its new name.
      if (auto bytes = FileDescriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC)).read(max_observed_bytes))
        messages.push_back({std::move(*bytes), std::time(nullptr)});
    }
    return messages;
  }

 private:
  std::vector<std::filesystem::path> collect_new_files() {
    std::vector<std::filesystem::path> files;
    for (const char* subdirectory : {"new", "cur"}) {
      for (const std::string& name : list_message_names(root_ / subdirectory)) {
        if (seen_paths_.insert(root_ / subdirectory / name).second) files.push_back(root_ / subdirectory / name);
      }
    }
    return files;
  }

  std::filesystem::path root_;
  std::set<std::string> seen_paths_;
};

}  // namespace

std::unique_ptr<MailboxMonitor> open_mailbox_monitor(const Account& account) {
  if (const auto root = parse_maildir_url(account.url)) return std::make_unique<MaildirMonitor>(*root);
  return std::make_unique<ImapMonitor>(account);
}

}  // namespace fieldpost::mail
