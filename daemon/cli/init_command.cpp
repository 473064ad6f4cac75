#include "daemon/cli/init_command.hpp"

#include <iostream>

#include "base/text.hpp"
#include "daemon/cli/init_prompts.hpp"
#include "daemon/cli/terminal.hpp"
#include "daemon/config/service_directory.hpp"
#include "daemon/games/campaign_files.hpp"
#include "daemon/mime/ascii.hpp"
#include "daemon/platform/durable_file.hpp"
#include "daemon/platform/files.hpp"

namespace fieldpost {
namespace {

namespace fs = std::filesystem;

constexpr const char* default_password_file = "mail.password";
constexpr const char* default_ca_file = "ca.pem";

// A service cannot read users' directories, so it gets copies of the password and certificate.
Value make_account_settings(const Invocation& invocation, const std::string& option, const std::string& maildir,
                            const std::optional<ServiceInfo>& service) {
  const std::string url = invocation.find_option(option).value_or(maildir);
  if (url.starts_with("maildir:")) return {{"url", url}};
  Value account{{"url", url}, {"user", invocation.find_option("user").value_or(invocation.require_option("address"))}};
  const auto get_absolute_path = [&](const std::string& name) {
    return fs::absolute(invocation.require_option(name)).string();
  };
  if (invocation.has_option("token-command")) {
    account.set("token_command", invocation.require_option("token-command"));
  } else if (service) {
    account.set("password_credential", service->credential_file.filename().string());
  } else {
    account.set("password_file",
                invocation.has_option("password-file") ? get_absolute_path("password-file") : default_password_file);
  }
  if (invocation.has_option("ca-file"))
    account.set("ca_file", service ? default_ca_file : get_absolute_path("ca-file"));
  return account;
}

void apply_provider_defaults(const Provider& provider, Invocation& invocation) {
  if (provider.oauth && !invocation.has_option("token-command"))
    throw UsageError("--token-command is missing. " + provider.warning.value_or(provider.advice));
  invocation.options.emplace("imap", provider.imap);
  invocation.options.emplace("smtp", provider.smtp);
  if (!provider.plus_addresses) invocation.options.emplace("token-in", "subject");
}

Value make_initial_settings(const Invocation& invocation, const Provider* provider,
                            const std::optional<ServiceInfo>& service) {
  Value settings{{"address", invocation.require_option("address")}, {"referee", invocation.require_option("referee")}};
  if (invocation.has_option("token-in")) settings.set("token_in", invocation.require_option("token-in"));
  Value inbox = make_account_settings(invocation, "imap", "maildir:mail/in", service);
  Value outbox = make_account_settings(invocation, "smtp", "maildir:mail/out", service);
  if (provider != nullptr) {
    if (provider->trusted_server) settings.set("trusted_server", *provider->trusted_server);
    if (provider->per_day) outbox.set("per_day", *provider->per_day);
    if (provider->short_login && !invocation.has_option("user"))
      inbox.set("user", mail::slice_before(invocation.require_option("address"), "@"));
  }
  settings.set("inbox", std::move(inbox));
  settings.set("outbox", std::move(outbox));
  return settings;
}

void print_next_steps(const Invocation& invocation, bool has_servers, const std::optional<ServiceInfo>& service) {
  const std::string program = std::string(service ? "sudo " : "") + "fieldpost" +
                              (invocation.has_option("home") ? " --home " + invocation.require_option("home") : "");
  std::cout << "Next:\n";
  if (has_servers) std::cout << "  " << program << " doctor\n";
  std::cout << "  " << program << " new GAME --campaign " << list_builtin_campaigns().front() << " --setup FILE\n  "
            << (service ? "sudo systemctl enable --now " + service->unit : program + " serve") << "\n";
}

int run_init_command(Invocation invocation) {
  const DataDirectory data_directory = invocation.resolve_data_directory();
  const std::optional<ServiceInfo> service = find_service_info(data_directory);
  require_uninitialized(data_directory);
  const bool is_interactive = terminal::is_interactive();
  std::string password = is_interactive ? prompt_missing_options(invocation) : "";
  const Provider* provider = find_selected_provider(invocation);
  if (provider != nullptr) apply_provider_defaults(*provider, invocation);
  if (fold_case(invocation.find_option("provider").value_or("")) == "other" &&
      !(invocation.has_option("imap") && invocation.has_option("smtp")))
    throw UsageError("--provider other needs --imap and --smtp");
  const Value settings = make_initial_settings(invocation, provider, service);
  const auto uses_setting = [&](std::string_view key) {
    return settings["inbox"].find(key) != nullptr || settings["outbox"].find(key) != nullptr;
  };
  if (!password.empty()) password += "\n";
  if (service && invocation.has_option("password-file"))
    password = read_bytes(invocation.require_option("password-file"));
  const std::string ca_certificate =
      service && uses_setting("ca_file") ? read_bytes(invocation.require_option("ca-file")) : "";

  ensure_service_directory(data_directory);
  enter_data_directory_as_owner(data_directory);
  const fs::path password_file = service ? service->credential_file : data_directory.directory / default_password_file;
  const bool stores_password =
      uses_setting("password_credential") || (uses_setting("password_file") && !invocation.has_option("password-file"));
  create_data_directory(data_directory, settings, [&] {
    if (stores_password && !password.empty()) replace_private_file(password_file, password);
    if (!ca_certificate.empty()) replace_private_file(data_directory.directory / default_ca_file, ca_certificate);
  });

  std::cout << "Made a home in " << data_directory.directory.string() << ". Its settings are in fieldpost.yaml.\n";
  if (stores_password && !password.empty()) {
    std::cout << "The password is in " << password_file.string() << ".\n";
  } else if (stores_password) {
    if (provider != nullptr && !is_interactive) std::cout << provider->advice << "\n";
    std::cout << "Put the mailbox's password in " << password_file.string() << ".\n";
  }
  if (!uses_setting("user")) std::cout << "It uses Maildirs, so no mail leaves this machine.\n";
  print_next_steps(invocation, uses_setting("user"), service);
  return 0;
}

}  // namespace

Subcommand make_init_command() {
  return {"init",
          "[--address A --referee A]",
          0,
          0,
          "Make a home\nIn a terminal it asks for what is missing. Otherwise, without options for "
          "mail, it uses the\nMaildirs mail/in and mail/out inside the home.",
          {{"address", "A", "the mailbox that players write to"},
           {"referee", "A", "your own address"},
           {"provider", "NAME", "one of " + join(list_provider_choices(), ", "), list_provider_choices()},
           {"imap", "URL", "such as imaps://imap.example.org/INBOX"},
           {"smtp", "URL", "such as smtps://smtp.example.org"},
           {"user", "NAME", "the login, if it is not the address"},
           {"password-file", "FILE", "holds the password; else mail.password in the home"},
           {"token-command", "COMMAND", "prints an OAuth 2 token, in place of a password"},
           {"ca-file", "FILE", "the certificate to trust, for a private server"},
           {"token-in", "WHERE", "address, or subject if the mailbox has no plus-addresses", {"address", "subject"}}},
          run_init_command};
}

}  // namespace fieldpost
