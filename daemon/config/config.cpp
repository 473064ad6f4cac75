#include "daemon/config/config.hpp"

#include <array>

#include "base/text.hpp"
#include "daemon/mime/address.hpp"
#include "daemon/platform/crypto.hpp"
#include "daemon/platform/durable_file.hpp"
#include "daemon/platform/files.hpp"
#include "daemon/store/store.hpp"
#include "engine/model/deserializer.hpp"

namespace fieldpost {
namespace {

constexpr std::string_view maildir_scheme = "maildir:";

struct AccountFile {
  std::string url;
  std::optional<std::string> user;
  std::optional<std::string> password_file;
  std::optional<std::string> password_credential;
  std::optional<std::string> token_command;
  std::optional<std::string> ca_file;
  std::optional<int> timeout_seconds;
  std::optional<int> per_minute;
  std::optional<int> per_day;
  int line = 0;
  FIELDPOST_RECORD("url", url, "user", user, "password_file", password_file, "password_credential", password_credential,
                   "token_command", token_command, "ca_file", ca_file, "timeout_seconds", timeout_seconds, "per_minute",
                   per_minute, "per_day", per_day)
};

struct ConfigFile {
  std::string address;
  std::string referee;
  std::optional<std::string> token_in;
  std::optional<std::string> trusted_server;
  std::optional<int> replies_per_hour;
  std::optional<std::string> alert_command;
  AccountFile inbox;
  AccountFile outbox;
  FIELDPOST_RECORD("address", address, "referee", referee, "token_in", token_in, "trusted_server", trusted_server,
                   "answers_per_hour", replies_per_hour, "alert_command", alert_command, "inbox", inbox, "outbox",
                   outbox)
};

std::string replace_character(std::string text, char character, std::string_view replacement) {
  for (std::size_t index = text.find(character); index != std::string::npos;
       index = text.find(character, index + replacement.size()))
    text.replace(index, 1, replacement);
  return text;
}

// Paths in `command`, like all others in the file, are relative to `data_directory`.
std::string make_shell_command(const DataDirectory& data_directory, const std::string& command) {
  const std::string directory = std::filesystem::absolute(data_directory.directory).string();
  return "cd '" + replace_character(directory, '\'', R"('\'')") + "' || exit\n" + command;
}

mail::Account make_account(const DataDirectory& data_directory, const AccountFile& file, const std::string& address,
                           const std::string& protocol, Deserializer& deserializer) {
  const auto secret_count = std::ranges::count(
      std::array{file.password_file.has_value(), file.password_credential.has_value(), file.token_command.has_value()},
      true);
  if (secret_count > 1) deserializer.add_error(file.line, {"config-two-secrets"_msg});
  const auto resolve_path = [&](const std::optional<std::string>& path) {
    return path ? std::filesystem::absolute(data_directory.directory / *path) : std::filesystem::path();
  };
  mail::Account account{
      .url = file.url,
      .user = file.user.value_or(secret_count > 0 ? address : ""),
      .password_file = resolve_path(file.password_file),
      .password_credential = file.password_credential.value_or(""),
      .token_command = file.token_command ? make_shell_command(data_directory, *file.token_command) : "",
      .ca_file = resolve_path(file.ca_file)};
  if (file.timeout_seconds) account.timeout = std::chrono::seconds(std::max(*file.timeout_seconds, 1));
  if (file.url.starts_with(maildir_scheme)) {
    account.url = std::string(maildir_scheme) + resolve_path(file.url.substr(maildir_scheme.size())).string();
  } else if (!file.url.starts_with(protocol + "://") && !file.url.starts_with(protocol + "s://")) {
    deserializer.add_error(file.line, {"config-url"_msg, {{"protocol", protocol}}});
  }
  return account;
}

std::string format_yaml(const Value& settings, const std::string& indent) {
  std::string text;
  for (const auto& [key, value] : settings.get_members()) {
    text += indent + key + ":";
    if (value.has_kind(Value::Kind::map)) {
      text += "\n" + format_yaml(value, indent + "  ");
      continue;
    }
    std::string scalar = value.get_text();
    if (scalar.find_first_of(" '\"#[]{}&*!|>%,\n") != std::string::npos) {
      scalar = "'" + replace_character(scalar, '\'', "''") + "'";
    }
    text += " " + scalar + "\n";
  }
  return text;
}

bool is_data_directory(const DataDirectory& data_directory) {
  std::error_code error;
  const bool found = std::filesystem::exists(data_directory.get_config_path(), error);
  if (!error) return found;
  throw UserError("Cannot look in " + data_directory.directory.string() + ": " + error.message() + "." +
                  (error == std::errc::permission_denied ? " For a service's home, use sudo." : ""));
}

}  // namespace

Config read_config(const DataDirectory& data_directory, std::string_view text) {
  const Value document = read_document(text);
  Deserializer deserializer;
  ConfigFile file;
  deserializer.read_value(document, "fieldpost.yaml", file);
  deserializer.throw_if_errors();
  for (const auto& [key, address] : {std::pair("address", file.address), std::pair("referee", file.referee)}) {
    if (!mail::is_valid_address(address))
      deserializer.add_error(document[key].line, {"address-invalid"_msg, {{"address", address}}});
  }
  if (mail::get_address_key(file.address) == mail::get_address_key(file.referee)) {
    deserializer.add_error(document["referee"].line, {"address-is-ours"_msg, {{"address", file.referee}}});
  }
  if (file.inbox.per_minute || file.inbox.per_day)
    deserializer.add_error(file.inbox.line, {"config-quota-in-inbox"_msg});
  const bool uses_smtp = !file.outbox.url.starts_with(maildir_scheme);
  const std::string token_in = deserializer.match_choice("token_in", file.token_in.value_or("address"),
                                                         {"address", "subject"}, document["token_in"].line);
  Config config{.address = file.address,
                .referee = file.referee,
                .token_in_subject = token_in == "subject",
                .trusted_server = file.trusted_server.value_or(""),
                .alert_command = file.alert_command ? make_shell_command(data_directory, *file.alert_command) : "",
                .inbox = make_account(data_directory, file.inbox, file.address, "imap", deserializer),
                .outbox = make_account(data_directory, file.outbox, file.address, "smtp", deserializer),
                .per_minute = file.outbox.per_minute.value_or(uses_smtp ? 25 : 0),
                .per_day = file.outbox.per_day.value_or(uses_smtp ? 450 : 0),
                .replies_per_hour = std::max(file.replies_per_hour.value_or(30), 1)};
  deserializer.throw_if_errors();
  return config;
}

Config load_config(const DataDirectory& data_directory) {
  if (!is_data_directory(data_directory)) {
    throw UserError("There is no home at " + data_directory.directory.string() +
                    ". Make one with “fieldpost init”, or name yours with --home.");
  }
  return with_file_context(data_directory.get_config_path().string(),
                           [&] { return read_config(data_directory, read_bytes(data_directory.get_config_path())); });
}

void require_uninitialized(const DataDirectory& data_directory) {
  if (is_data_directory(data_directory)) {
    throw UserError(data_directory.directory.string() +
                    " is a home already. Edit its fieldpost.yaml, or name another with --home.");
  }
}

void create_data_directory(const DataDirectory& data_directory, const Value& settings,
                           const std::function<void()>& add_files) {
  namespace fs = std::filesystem;
  require_uninitialized(data_directory);
  const std::string text = format_yaml(settings, "");
  Config config;
  try {
    config = read_config(data_directory, text);
  } catch (ValidationError& validation_error) {
    // The line numbers refer to generated text that the user has not seen.
    for (Diagnostic& diagnostic : validation_error.diagnostics) diagnostic.line = 0;
    throw;
  }
  ensure_directory(data_directory.directory);
  if (add_files) add_files();
  for (const mail::Account* account : {&config.inbox, &config.outbox}) {
    if (!account->url.starts_with(maildir_scheme)) continue;
    for (const char* subdirectory : {"tmp", "new", "cur"}) {
      fs::create_directories(fs::path(account->url.substr(maildir_scheme.size())) / subdirectory);
    }
  }
  if (!fs::exists(data_directory.get_store_path())) {
    write_bytes(data_directory.get_store_path(), "");
    fs::permissions(data_directory.get_store_path(), fs::perms::owner_read | fs::perms::owner_write);
  }
  Store store(data_directory.get_store_path(), true);
  if (store.get_property("token_key").empty()) {
    store.set_property("created", std::chrono::floor<Duration>(std::chrono::system_clock::now()));
    store.set_property("token_key", generate_random_hex(32));
  }
  write_bytes(data_directory.get_config_path(), text);
}

}  // namespace fieldpost
