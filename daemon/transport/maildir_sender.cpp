#include <fcntl.h>
#include <sodium.h>
#include <sys/stat.h>
#include <unistd.h>
#include <format>
#include <ranges>

#include <array>
#include <unordered_set>

#include "daemon/mime/ascii.hpp"
#include "daemon/platform/file_descriptor.hpp"
#include "daemon/transport/maildir.hpp"

namespace fieldpost::mail {
namespace {

namespace fs = std::filesystem;

// syncfs() also waits for other programs' writes, so it is faster only for many files.
constexpr std::size_t max_fsync_file_count = 4;
constexpr std::size_t max_file_name_bytes = 180;

std::string make_file_name(const std::string& message_id) {
  const auto is_safe_character = [](char c) {
    return is_alphanumeric(c) || std::string_view("@._+=-").contains({&c, 1});
  };
  if (!message_id.empty() && message_id.size() <= max_file_name_bytes && message_id[0] != '.' &&
      std::ranges::all_of(message_id, is_safe_character)) {
    return message_id;
  }
  std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
  crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(message_id.data()), message_id.size());
  return hash | std::views::transform([](unsigned char byte) { return std::format("{:02x}", byte); }) |
         std::views::join | std::ranges::to<std::string>();
}

// A file in tmp/, which is removed unless it is moved to new/.
class StagedFile {
 public:
  StagedFile(const fs::path& root, const std::string& name)
      : path_(root / "tmp" / name), target_path_(root / "new" / name) {}
  StagedFile(StagedFile&& other) noexcept
      : path_(std::exchange(other.path_, {})), target_path_(std::move(other.target_path_)) {}
  ~StagedFile() {
    if (!path_.empty()) unlink(path_.c_str());
  }

  void write(std::string_view bytes, bool should_sync) const {
    FileDescriptor file(open(path_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR));
    if (!file || !file.write(bytes) || (should_sync && fsync(file.get_fd()) != 0) || !file.close()) {
      throw_file_error("write", path_);
    }
  }

  void move_to_target() {
    if (rename(path_.c_str(), target_path_.c_str()) != 0) throw_file_error("write", target_path_);
    path_.clear();
  }

 private:
  fs::path path_;
  fs::path target_path_;
};

class MaildirSender final : public Sender {
 public:
  explicit MaildirSender(fs::path root) : root_(std::move(root)) {}

  std::vector<Delivery> send_batch(std::span<const Envelope> batch) override {
    if (batch.empty()) return {};
    try {
      deliver_batch(batch);
      return std::vector<Delivery>(batch.size());
    } catch (const MailError& error) {
      // A partial delivery is harmless, because a retry uses the same file names.
      return {{Delivery::Status::unavailable, error.what()}};
    }
  }

 private:
  void deliver_batch(std::span<const Envelope> batch) const {
    make_maildir(root_);
    // Opened first, because syncfs() reports only errors that occur after the open.
    const FileDescriptor directory(open((root_ / "new").c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!directory) throw_file_error("open", root_ / "new");

    std::unordered_set<std::string> existing_names;
    for (const auto& name : list_message_names(root_ / "cur")) {
      existing_names.emplace(slice_before(slice_before(name, ":"), ","));
    }
    const bool should_sync_each_file = batch.size() <= max_fsync_file_count;
    std::vector<StagedFile> files;
    for (const auto& envelope : batch) {
      const auto name = make_file_name(envelope.message_id);
      if (!existing_names.insert(name).second) continue;
      files.emplace_back(root_, name).write(envelope.bytes, should_sync_each_file);
    }
    if (!should_sync_each_file && syncfs(directory.get_fd()) != 0) throw_file_error("sync", root_);
    for (auto& file : files) file.move_to_target();
    if (fsync(directory.get_fd()) != 0) throw_file_error("sync", root_ / "new");
  }

  fs::path root_;
};

}  // namespace

std::unique_ptr<Sender> open_maildir_sender(const fs::path& root) { return std::make_unique<MaildirSender>(root); }

}  // namespace fieldpost::mail
