#include "daemon/transport/login_transcript.hpp"

#include <ranges>

#include "base/text.hpp"
#include "daemon/mime/ascii.hpp"
#include "daemon/mime/charset.hpp"

namespace fieldpost::mail {
namespace {

constexpr std::size_t max_error_bytes = 65'536;

}  // namespace

LoginTranscript::LoginTranscript(std::string secret) : secrets_{std::move(secret)} {}

void LoginTranscript::add_client_line(std::string_view line) {
  line = trim(line);
  // An IMAP command follows a tag.
  const std::string command = to_lower_case(line);
  const std::string_view untagged_command = slice_after(command, " ");
  if (command == "quit" || untagged_command == "logout") {
    has_logged_out_ = true;
  } else if (untagged_command == "starttls") {
    is_login_disabled_ = false;
  } else if (command.starts_with("auth ") || starts_with_any(untagged_command, {"authenticate ", "login "})) {
    has_login_attempt_ = true;
    // An initial response follows the mechanism's name.
    const auto arguments = command.starts_with("auth ") ? line : slice_after(line, " ");
    secrets_.emplace_back(slice_after(slice_after(arguments, " "), " "));
  } else if (has_login_attempt_ && line != "*") {
    secrets_.emplace_back(line);
  }
}

void LoginTranscript::add_server_line(std::string_view line) {
  if (has_logged_out_ || line.empty() || errors_.size() > max_error_bytes) return;
  const std::string reply = to_lower_case(line);
  is_login_disabled_ = is_login_disabled_ || reply.contains("logindisabled");
  if (line.front() == '4' || line.front() == '5') {
    errors_.append(trim(line)) += ' ';
  } else if (starts_with_any(slice_after(reply, " "), {"no ", "bad ", "bye ", "ok [alert]"})) {
    errors_.append(trim(slice_after(line, " "))) += ' ';
  }
}

std::string LoginTranscript::get_errors() const {
  std::string errors = errors_;
  for (const std::string& secret : secrets_ | std::views::reverse) {
    if (secret.empty()) continue;
    errors = errors | std::views::split(secret) | std::views::join_with(std::string_view("***")) |
             std::ranges::to<std::string>();
  }
  return to_single_line(errors, 500);
}

}  // namespace fieldpost::mail
