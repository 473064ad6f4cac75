// A stored message is moved to cur/ with the number of the read pass in its name: NAME,taken=7.INODE:2,FLAGS. So a
// message that a mail client moved there first is still found, and a data directory restored from a backup reads again
// all mail that arrived after the backup.

#include <fcntl.h>
#include <poll.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <format>

#include <cerrno>
#include <ctime>
#include <tuple>

#include "daemon/mime/ascii.hpp"
#include "daemon/mime/inbound_mail.hpp"
#include "daemon/platform/file_descriptor.hpp"
#include "daemon/transport/inbox_batch.hpp"
#include "daemon/transport/maildir.hpp"

namespace fieldpost::mail {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view pass_marker = ",taken=";
constexpr std::size_t max_stem_bytes = 180;
// inotify does not report another machine's writes to a shared file system.
constexpr std::chrono::milliseconds maildir_poll_interval{30'000};

struct MaildirCursor {
  std::uint64_t pass_number = 0;  // the last completed pass
  std::int64_t start_time = 0;    // files in cur/ from before this time are ignored

  std::string to_string() const { return std::format("maildir {} {}", pass_number, start_time); }
};

MaildirCursor parse_maildir_cursor(std::string_view text, std::int64_t since) {
  const auto numbers = slice_after(text, "maildir ");
  const auto pass_number = parse_leading_number(numbers);
  const auto start_time = parse_leading_number(slice_after(numbers, " "));
  if (pass_number && start_time) return {*pass_number, static_cast<std::int64_t>(*start_time)};
  // With a simulated clock, `since` may be in the future.
  return {0, std::clamp<std::int64_t>(since, 0, std::time(nullptr) - 1)};
}

struct PendingFile {
  fs::path path;
  timespec modification_time{};
  std::size_t size = 0;
  ino_t inode = 0;
};

bool is_older(const PendingFile& a, const PendingFile& b) {
  return std::tie(a.modification_time.tv_sec, a.modification_time.tv_nsec, a.path) <
         std::tie(b.modification_time.tv_sec, b.modification_time.tv_nsec, b.path);
}

std::optional<PendingFile> stat_pending_file(const fs::path& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) {
    if (errno != ENOENT) throw_file_error("read", path);
    return {};
  }
  // An empty file is still being copied in.
  if (!S_ISREG(status.st_mode) || status.st_size == 0) return {};
  return PendingFile{path, status.st_mtim, static_cast<std::size_t>(status.st_size), status.st_ino};
}

// Returns 0 for a file that no pass has stored.
std::uint64_t parse_pass_number(std::string_view name) {
  return parse_leading_number(slice_after(name, pass_marker)).value_or(0);
}

std::vector<PendingFile> list_pending_files(const fs::path& root, const MaildirCursor& cursor) {
  std::vector<PendingFile> files;
  for (const auto& name : list_message_names(root / "new")) {
    if (auto file = stat_pending_file(root / "new" / name)) files.push_back(std::move(*file));
  }
  for (const auto& name : list_message_names(root / "cur")) {
    const auto pass_number = parse_pass_number(name);
    if (pass_number != 0 && pass_number <= cursor.pass_number) continue;
    auto file = stat_pending_file(root / "cur" / name);
    if (file && file->modification_time.tv_sec >= cursor.start_time) files.push_back(std::move(*file));
  }
  std::ranges::sort(files, is_older);
  return files;
}

// Returns nullopt if a mail client has just moved `file`.
std::optional<ReceivedMessage> load_file(const PendingFile& file) {
  const FileDescriptor input(open(file.path.c_str(), O_RDONLY | O_CLOEXEC));
  auto bytes = input.read(file.size > max_mail_bytes ? max_header_bytes : max_mail_bytes + 1);
  if (bytes) return make_received_message(std::move(*bytes), file.size, file.modification_time.tv_sec);
  if (errno != ENOENT) throw_file_error("read", file.path);
  return {};
}

// Needs no sync: if a crash undoes the rename, the message is only read again.
void mark_stored(const fs::path& root, const PendingFile& file, std::uint64_t pass_number) {
  const auto name = file.path.filename().string();
  const auto stem = slice_before(slice_before(name, ":2,"), pass_marker).substr(0, max_stem_bytes);
  // The inode number prevents two messages with the same name from overwriting each other.
  const auto target_path =
      root / "cur" /
      std::format("{}{}{}.{}:2,{}", stem, pass_marker, pass_number, file.inode, slice_after(name, ":2,"));
  if (rename(file.path.c_str(), target_path.c_str()) != 0 && errno != ENOENT) {
    throw_file_error("move", file.path);
  }
}

class MaildirInbox final : public Inbox {
 public:
  MaildirInbox(fs::path root, int interrupt_fd) : root_(std::move(root)), interrupt_fd_(interrupt_fd) {}

  std::vector<UnreadableItem> read_new_mail(const std::string& cursor, std::int64_t since,
                                            const StoreBatch& store_batch) override {
    make_maildir(root_);
    start_watch();
    auto maildir_cursor = parse_maildir_cursor(cursor, since);
    const auto files = list_pending_files(root_, maildir_cursor);
    if (files.empty() && maildir_cursor.to_string() != cursor) store_batch({}, maildir_cursor.to_string());

    // Pass numbers are never reused, even after a restore, or another backup's cursor would skip mail.
    auto pass_number = maildir_cursor.pass_number + 1;
    for (const auto& file : files)
      pass_number = std::max(pass_number, parse_pass_number(file.path.filename().string()) + 1);
    std::vector<UnreadableItem> unreadable_items;
    for (std::span remaining_files(files); !remaining_files.empty();) {
      const auto batch = take_batch(remaining_files);
      std::vector<ReceivedMessage> messages;
      std::vector<const PendingFile*> loaded_files;
      for (const auto& file : batch) {
        try {
          auto message = load_file(file);
          if (!message) continue;
          messages.push_back(std::move(*message));
          loaded_files.push_back(&file);
        } catch (const MailError& error) {
          unreadable_items.push_back({.id = std::format("file {}", file.inode),
                                      .detail = error.what(),
                                      .time = file.modification_time.tv_sec});
        }
      }
      if (remaining_files.empty()) maildir_cursor.pass_number = pass_number;
      store_batch(std::move(messages), maildir_cursor.to_string());
      for (const auto* file : loaded_files) mark_stored(root_, *file, pass_number);
    }
    return unreadable_items;
  }

  void wait_for_mail(std::chrono::milliseconds timeout, std::span<const int> wake_fds) override {
    std::vector<int> all_wake_fds(wake_fds.begin(), wake_fds.end());
    all_wake_fds.push_back(interrupt_fd_);
    if (poll_descriptor(inotify_fd_.get_fd(), POLLIN, all_wake_fds,
                        make_deadline(std::min(timeout, maildir_poll_interval))) == PollResult::ready) {
      drain_events();
    }
  }

 private:
  // Called before listing, so that any file that the listing misses raises an event. If inotify fails, polling is the
  // fallback.
  void start_watch() {
    if (!inotify_fd_) inotify_fd_ = FileDescriptor(inotify_init1(IN_NONBLOCK | IN_CLOEXEC));
    inotify_add_watch(inotify_fd_.get_fd(), (root_ / "new").c_str(), IN_CREATE | IN_MOVED_TO | IN_CLOSE_WRITE);
    drain_events();
  }

  void drain_events() const { inotify_fd_.read(std::numeric_limits<std::size_t>::max()); }

  fs::path root_;
  int interrupt_fd_;
  FileDescriptor inotify_fd_;
};

}  // namespace

std::unique_ptr<Inbox> open_maildir_inbox(const fs::path& root, int interrupt_fd) {
  return std::make_unique<MaildirInbox>(root, interrupt_fd);
}

}  // namespace fieldpost::mail
