#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "daemon/transport/inbox.hpp"
#include "daemon/transport/sender.hpp"

namespace fieldpost::mail {

// Returns the directory of a maildir: `url`, or nullopt for another scheme.
std::optional<std::filesystem::path> parse_maildir_url(std::string_view url);

// Creates any missing directories of the Maildir at `root`, accessible only to their owner.
void make_maildir(const std::filesystem::path& root);

// Returns the file names of the messages in `directory`, which is new/ or cur/.
std::vector<std::string> list_message_names(const std::filesystem::path& directory);

// Throws a `MailError` for `errno`: "Cannot `operation` `path`: ...".
[[noreturn]] void throw_file_error(std::string_view operation, const std::filesystem::path& path);

std::unique_ptr<Inbox> open_maildir_inbox(const std::filesystem::path& root, int interrupt_fd);
std::unique_ptr<Sender> open_maildir_sender(const std::filesystem::path& root);

}  // namespace fieldpost::mail
