#include "daemon/transport/credentials.hpp"

#include <fcntl.h>
#include <unistd.h>
#include <format>

#include <cstdlib>

#include "base/text.hpp"
#include "daemon/mime/ascii.hpp"
#include "daemon/platform/privileges.hpp"
#include "daemon/platform/subprocess.hpp"

namespace fieldpost::mail {
namespace {

constexpr std::size_t max_secret_bytes = 65'536;

// Error messages omit `file`, because it may be the password itself, set under the wrong key.
std::string read_password(const std::filesystem::path& file, const std::string& setting) {
  const FileDescriptor input(open(file.c_str(), O_RDONLY | O_CLOEXEC));
  const auto bytes = input.read(max_secret_bytes);
  if (!bytes) {
    throw MailError(std::format(
        "Cannot read the password that {} in fieldpost.yaml points to: {}. Put the password alone "
        "in {}.",
        setting, get_errno_message(),
        setting.ends_with("credential") ? "the file of that name in /etc/credstore, and use sudo or restart the service"
                                        : "that file, and let fieldpost's user read it"));
  }
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  std::string_view text = *bytes;
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  const auto password = slice_before(slice_before(text, "\n"), "\r");
  if (password.empty() || password.find('\0') != std::string_view::npos) {
    throw MailError(
        std::format("The file that {} in fieldpost.yaml points to holds no password. "
                    "Put the password on its first line, and save it as UTF-8.",
                    setting));
  }
  return std::string(password);
}

std::filesystem::path get_credential_path(const std::string& name, const std::string& setting) {
  const char* directory = std::getenv("CREDENTIALS_DIRECTORY");
  if (directory == nullptr) {
    throw MailError(
        std::format("{} in fieldpost.yaml names a systemd credential, but systemd passed none. Add "
                    "LoadCredential= to the unit, or use password_file outside systemd.",
                    setting));
  }
  return std::filesystem::path(directory) / name;
}

// Error messages omit the command and its output, because both can contain secrets.
std::string fetch_token(const Account& account, const std::string& setting) {
  const auto result =
      run_shell_command(account.token_command, "", {account.timeout, max_secret_bytes, account.interrupt_fd});
  const auto token = trim(result.output);
  if (!token.empty() && std::ranges::all_of(token, is_graphic)) return std::string(token);

  using Status = SubprocessResult::Status;
  if (result.status == Status::interrupted) throw MailError("Stopped while waiting for " + setting + ".");
  const char* error = result.status == Status::timed_out ? "did not finish in time"
                      : result.status == Status::failed  ? "failed"
                                                         : "printed no token";
  throw MailError(
      std::format("{} in fieldpost.yaml {}. Run it yourself as fieldpost's user: it "
                  "must print the access token alone, and ask no questions.",
                  setting, error));
}

}  // namespace

Credentials read_credentials(const Account& account, std::string_view section) {
  const auto qualify_key = [&](std::string_view name) { return std::format("{}.{}", section, name); };
  if (!account.token_command.empty()) {
    const auto setting = qualify_key("token_command");
    return {fetch_token(account, setting), true, setting};
  }
  if (!account.password_credential.empty()) {
    const auto setting = qualify_key("password_credential");
    const std::string& name = account.password_credential;
    const auto file = get_credential_path(name, setting);
    // Root can read every service's credentials, so a data directory may request only fieldpost's.
    std::optional<FilePrivilegeGuard> privileges;
    if (name.starts_with("fieldpost") && !name.contains("/")) privileges.emplace(file);
    return {read_password(file, setting), false, setting};
  }
  const auto setting = qualify_key("password_file");
  if (account.password_file.empty()) return {"", false, setting};
  return {read_password(account.password_file, setting), false, setting};
}

}  // namespace fieldpost::mail
