#include "daemon/transport/imap_inbox.hpp"

#include <poll.h>
#include <format>

#include <ctime>
#include <map>
#include <optional>
#include <random>
#include <utility>

#include "daemon/mime/ascii.hpp"
#include "daemon/mime/charset.hpp"
#include "daemon/transport/imap_cursor.hpp"
#include "daemon/transport/imap_session.hpp"
#include "daemon/transport/inbox_batch.hpp"

namespace fieldpost::mail {
namespace {

using namespace std::chrono_literals;

// Routers drop an idle connection long before the 29 minutes that RFC 2177 allows. Each wake-up also polls the junk
// mailbox, which IDLE does not watch.
constexpr std::chrono::milliseconds idle_interval = 4min;
constexpr std::chrono::milliseconds imap_poll_interval = 30s;
constexpr std::chrono::milliseconds reconnect_delay = 5s;
// Each reconnection is a login, and providers rate-limit logins.
constexpr int max_reconnections_per_read = 4;

// The unprocessed mail of one mailbox.
struct Backlog {
  std::string mailbox;
  imap::MailboxState state;
  std::vector<imap::FetchedMessage> messages;
  std::vector<imap::FetchedMessage> retries;
  std::uint64_t last_uid = 0;  // including mail that is too old to read
  std::size_t processed_count = 0;

  std::span<const imap::FetchedMessage> get_remaining() const { return std::span(messages).subspan(processed_count); }
};

// One pass over the mailboxes, which stores their mail in order of arrival.
class ImapReadPass {
 public:
  // `session` is replaced if the server drops it during a download.
  ImapReadPass(const Account& account, std::unique_ptr<imap::Session>& session, std::string cursor, std::int64_t since,
               const StoreBatch& store_batch)
      : account_(account),
        session_(session),
        stored_cursor_(std::move(cursor)),
        cursor_(parse_imap_cursor(stored_cursor_)),
        since_(since),
        store_batch_(store_batch) {}

  // Returns the messages and mailboxes that could not be read.
  std::vector<UnreadableItem> read_mailboxes() {
    for (const auto& mailbox : session_->list_junk_mailboxes()) {
      try {
        list_backlog(mailbox);
      } catch (const imap::CommandRejectedError& error) {
        unreadable_items_.push_back({"folder " + mailbox, error.what(), true});
      }
    }
    list_backlog(session_->get_main_mailbox());
    while (Backlog* backlog = find_earliest_backlog(nullptr)) {
      if (!can_reconnect()) throw MailError(disconnect_error_);
      const auto batch = get_next_batch(*backlog);
      backlog->processed_count += process_batch(*backlog, batch);
    }
    for (auto& backlog : backlogs_) {
      cursor_[backlog.mailbox].uid = backlog.last_uid;
      retry_messages(backlog);
    }
    commit_batch({});
    return std::move(unreadable_items_);
  }

  // Returns the main mailbox's state before its mail was listed.
  imap::MailboxState get_main_state() const { return backlogs_.back().state; }

 private:
  bool can_reconnect() const { return reconnection_count_ < max_reconnections_per_read; }

  imap::MailboxState open_mailbox(const std::string& mailbox) {
    current_mailbox_.clear();
    const auto state = session_->examine_mailbox(mailbox);
    current_mailbox_ = mailbox;
    return state;
  }

  void reopen_mailbox(const Backlog& backlog) {
    if (current_mailbox_ != backlog.mailbox && open_mailbox(backlog.mailbox).uid_validity != backlog.state.uid_validity)
      throw MailError(session_->get_server() + " renumbered its mail while it was being read.");
  }

  void list_backlog(const std::string& mailbox) {
    Backlog backlog{mailbox, open_mailbox(mailbox)};
    const auto& state = backlog.state;
    const auto cursor_entry = cursor_.find(mailbox);
    // A mailbox restored from a backup can have lower UIDs under the same UIDVALIDITY.
    if (cursor_entry == cursor_.end() || cursor_entry->second.uid_validity != state.uid_validity ||
        (state.next_uid != 0 && state.next_uid <= cursor_entry->second.uid)) {
      cursor_[mailbox] = {state.uid_validity, session_->find_last_uid_before(since_, state)};
    }
    MailboxCursor& mailbox_cursor = cursor_[mailbox];
    backlog.last_uid = mailbox_cursor.uid;
    std::vector<imap::FetchedMessage> listing;
    if (state.message_count > 0) {
      listing = session_->list_messages_after(
          mailbox_cursor.retry_uids.empty() ? mailbox_cursor.uid : *mailbox_cursor.retry_uids.begin() - 1);
    }
    // A message that has been deleted is no longer retried.
    const auto retry_uids = std::exchange(mailbox_cursor.retry_uids, {});
    for (auto& message : listing) {
      backlog.last_uid = std::max(backlog.last_uid, message.uid);
      if (retry_uids.contains(message.uid)) {
        mailbox_cursor.retry_uids.insert(message.uid);
        backlog.retries.push_back(message);
      } else if (message.uid > mailbox_cursor.uid && message.time.value_or(since_) >= since_) {
        backlog.messages.push_back(message);
      }
    }
    backlogs_.push_back(std::move(backlog));
  }

  Backlog* find_earliest_backlog(const Backlog* excluded_backlog) {
    Backlog* earliest_backlog = nullptr;
    for (auto& backlog : backlogs_) {
      if (&backlog == excluded_backlog || backlog.get_remaining().empty()) continue;
      if (earliest_backlog == nullptr || backlog.get_remaining()[0].time < earliest_backlog->get_remaining()[0].time)
        earliest_backlog = &backlog;
    }
    return earliest_backlog;
  }

  std::span<const imap::FetchedMessage> get_next_batch(const Backlog& backlog) {
    auto remaining_messages = backlog.get_remaining();
    const auto batch = take_batch(remaining_messages);
    const Backlog* next_backlog = find_earliest_backlog(&backlog);
    if (next_backlog == nullptr) return batch;
    const auto is_later = [&](const auto& message) { return message.time > next_backlog->get_remaining()[0].time; };
    return {batch.begin(), std::ranges::find_if(batch, is_later)};
  }

  // Returns the bodies of `batch` by UID, or reconnects and returns nullopt after a disconnection. By default, Dovecot
  // disconnects at a message that it cannot read.
  std::optional<std::map<std::uint64_t, std::string>> download_batch(const Backlog& backlog,
                                                                     std::span<const imap::FetchedMessage> batch) {
    reopen_mailbox(backlog);
    try {
      return session_->download_messages(batch);
    } catch (const MailError& error) {
      reconnect(backlog, error);
      return std::nullopt;
    }
  }

  void reconnect(const Backlog& backlog, const MailError& cause) {
    disconnect_error_ = cause.what();
    ++reconnection_count_;
    session_ = std::make_unique<imap::Session>(account_);
    current_mailbox_.clear();
    reopen_mailbox(backlog);
  }

  // Passes the messages of `batch` to `store_batch_`. Returns how many of them were requested.
  std::size_t process_batch(const Backlog& backlog, std::span<const imap::FetchedMessage> batch) {
    // After a disconnection, messages are fetched singly to find the one that causes it.
    if (reconnection_count_ > 0) batch = batch.first(1);
    auto bodies = download_batch(backlog, batch);
    if (!bodies && batch.size() > 1) return 0;
    const std::string reason = bodies ? session_->get_last_error() : disconnect_error_;
    MailboxCursor& mailbox_cursor = cursor_[backlog.mailbox];
    std::vector<ReceivedMessage> received_messages;
    for (const auto& message : batch) {
      mailbox_cursor.uid = std::max(mailbox_cursor.uid, message.uid);
      mailbox_cursor.retry_uids.erase(message.uid);
      if (bodies && bodies->contains(message.uid)) {
        received_messages.push_back(make_received_message(std::move(bodies->at(message.uid)), message.size,
                                                          message.time.value_or(std::max(std::time(nullptr), since_))));
      } else {
        mailbox_cursor.retry_uids.insert(message.uid);
        report_unreadable(backlog, message, reason);
      }
    }
    commit_batch(std::move(received_messages));
    return batch.size();
  }

  void retry_messages(Backlog& backlog) {
    // If some messages always cause a disconnection, shuffling lets a later pass reach the others.
    std::ranges::shuffle(backlog.retries, std::random_device());
    for (const auto& message : backlog.retries) {
      if (can_reconnect()) {
        process_batch(backlog, {&message, 1});
      } else {
        report_unreadable(backlog, message, disconnect_error_);
      }
    }
  }

  void report_unreadable(const Backlog& backlog, const imap::FetchedMessage& message, const std::string& reason) {
    UnreadableItem entry{
        .id = std::format("{} {} {}", backlog.state.uid_validity, message.uid, backlog.mailbox),
        .detail = std::format("{} will not hand over the message with UID {} in {}{}.", session_->get_server(),
                              message.uid, to_single_line(backlog.mailbox), reason.empty() ? "" : " (" + reason + ")"),
        .time = message.time};
    try {
      if (can_reconnect()) entry.sender = session_->fetch_sender(message.uid);
    } catch (const MailError& error) {
      reconnect(backlog, error);
    }
    unreadable_items_.push_back(std::move(entry));
  }

  void commit_batch(std::vector<ReceivedMessage> received_messages) {
    const std::string previous_cursor = std::exchange(stored_cursor_, format_imap_cursor(cursor_));
    if (received_messages.empty() && stored_cursor_ == previous_cursor) return;
    store_batch_(std::move(received_messages), stored_cursor_);
  }

  const Account& account_;
  std::unique_ptr<imap::Session>& session_;
  std::string stored_cursor_;
  ImapCursor cursor_;
  std::int64_t since_;
  const StoreBatch& store_batch_;
  std::vector<Backlog> backlogs_;
  std::string current_mailbox_;
  std::vector<UnreadableItem> unreadable_items_;
  int reconnection_count_ = 0;
  std::string disconnect_error_;  // of the last disconnection
};

class ImapInbox final : public Inbox {
 public:
  explicit ImapInbox(Account account) : account_(std::move(account)) {}

  std::vector<UnreadableItem> read_new_mail(const std::string& cursor, std::int64_t since,
                                            const StoreBatch& store_batch) override {
    // A local owns the session, so that any exception closes it.
    auto session = acquire_session();
    ImapReadPass read_pass(account_, session, cursor, since, store_batch);
    std::vector<UnreadableItem> unreadable_items = read_pass.read_mailboxes();
    last_state_ = read_pass.get_main_state();
    session_ = std::move(session);
    return unreadable_items;
  }

  void wait_for_mail(std::chrono::milliseconds timeout, std::span<const int> wake_fds) override {
    auto delay = imap_poll_interval;
    const auto deadline = make_deadline(timeout);
    try {
      if (session_ && session_->can_idle()) {
        // IDLE reports only changes after EXAMINE, so changes since `read_new_mail()` are checked first.
        if (session_->examine_mailbox(session_->get_main_mailbox()) != last_state_) return;
        session_->run_idle(last_state_.message_count, std::min(deadline, make_deadline(idle_interval)), wake_fds);
        return;
      }
    } catch (const MailError&) {
      // Servers routinely drop idle connections. `read_new_mail()` reports any persistent error.
      session_.reset();
      delay = reconnect_delay;
    }
    poll_descriptor(account_.interrupt_fd, POLLIN, wake_fds, std::min(deadline, make_deadline(delay)));
  }

 private:
  std::unique_ptr<imap::Session> acquire_session() {
    try {
      if (session_) session_->send_noop();
    } catch (const MailError&) {
      session_.reset();
    }
    return session_ ? std::move(session_) : std::make_unique<imap::Session>(account_);
  }

  Account account_;
  std::unique_ptr<imap::Session> session_;
  imap::MailboxState last_state_;
};

}  // namespace

std::unique_ptr<Inbox> open_imap_inbox(const Account& account) { return std::make_unique<ImapInbox>(account); }

}  // namespace fieldpost::mail
