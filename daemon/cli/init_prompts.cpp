#include "daemon/cli/init_prompts.hpp"

#include <unistd.h>

#include <iostream>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "daemon/cli/terminal.hpp"
#include "daemon/mime/address.hpp"
#include "daemon/mime/ascii.hpp"

namespace fieldpost {
namespace {

// Returns the error message for an answer, or "" if it is valid.
using Validator = std::function<std::string(const std::string&)>;

std::string prompt_until_valid(const std::string& question, const std::string& default_answer,
                               const Validator& validate_answer) {
  while (true) {
    std::string answer = terminal::prompt_line(question, default_answer);
    const std::string error = validate_answer(answer);
    if (error.empty()) return answer;
    std::cout << error << "\n";
  }
}

std::string validate_nonempty(const std::string& answer) {
  return answer.empty() ? "This is needed. Ctrl-C stops." : "";
}

void prompt_addresses(Invocation& invocation) {
  const auto prompt_address = [&](const std::string& option, const std::string& question,
                                  const std::string& other_address) {
    if (invocation.has_option(option)) return;
    invocation.options[option] = prompt_until_valid(question, "", [&](const std::string& answer) {
      if (!mail::is_valid_address(answer)) return "Give a bare address, such as name@example.org.";
      const bool is_duplicate = mail::get_address_key(answer) == mail::get_address_key(other_address);
      return is_duplicate ? "The game needs a mailbox of its own, apart from yours." : "";
    });
  };
  const bool has_address_option = invocation.has_option("address");
  while (true) {
    prompt_address("address", "The mailbox that players write to", invocation.find_option("referee").value_or(""));
    const Provider* provider = find_provider(invocation.require_option("address"));
    if (provider == nullptr || !provider->warning || invocation.has_option("token-command") ||
        invocation.has_option("imap") || fold_case(invocation.find_option("provider").value_or("")) == "maildir") {
      break;
    }
    std::cout << *provider->warning << "\n";
    if (has_address_option || fold_case(terminal::prompt_line("Use this mailbox all the same", "no")).starts_with('y'))
      break;
    invocation.options.erase("address");
  }
  prompt_address("referee", "Your own address", invocation.require_option("address"));
}

void prompt_provider(Invocation& invocation) {
  if (invocation.has_option("provider") || invocation.has_option("imap") || invocation.has_option("smtp")) return;
  std::string default_provider = "other";
  for (const auto& entry : get_providers()) {
    if (&entry.second == find_provider(invocation.require_option("address"))) default_provider = entry.first;
  }
  std::cout << "Known providers are " << join(get_keys(get_providers()), ", ")
            << ".\nSay other to name the servers, or maildir to rehearse without any.\n";
  invocation.options["provider"] =
      prompt_until_valid("The mailbox's provider", default_provider, [](const auto& answer) {
        return std::ranges::contains(list_provider_choices(), fold_case(answer)) ? "" : "That is none of them.";
      });
}

// Returns the URL for `answer`, which is a URL or HOST[:PORT]. In the latter case the port selects implicit TLS or
// STARTTLS.
std::string make_server_url(const std::string& protocol, const std::string& answer) {
  if (answer.contains("://") || answer.starts_with("maildir:")) return answer;
  const bool uses_starttls = mail::is_one_of(mail::slice_after(answer, ":"), {"25", "143", "587"});
  return protocol + (uses_starttls ? "://" : "s://") + answer;
}

void prompt_servers(Invocation& invocation) {
  if (invocation.has_option("imap") && invocation.has_option("smtp")) return;
  for (const std::string protocol : {"imap", "smtp"}) {
    if (invocation.has_option(protocol)) continue;
    const std::string question = to_upper_case(protocol) + " server, as HOST or HOST:PORT";
    const auto validate_answer = [&](const std::string& answer) {
      const std::string url = make_server_url(protocol, answer);
      const bool has_valid_scheme = mail::starts_with_any(url, {protocol + "://", protocol + "s://", "maildir:"});
      return has_valid_scheme ? validate_nonempty(answer) : "That is not the URL of such a server.";
    };
    invocation.options[protocol] = make_server_url(protocol, prompt_until_valid(question, "", validate_answer));
  }
  if (!invocation.has_option("user"))
    invocation.options["user"] = terminal::prompt_line("Login", invocation.require_option("address"));
  if (invocation.has_option("ca-file")) return;
  const std::string file =
      prompt_until_valid("Certificate file, if the server's is private (else Enter)", "", [](const auto& path) {
        return path.empty() || access(path.c_str(), R_OK) == 0 ? "" : "That file cannot be read.";
      });
  if (!file.empty()) invocation.options["ca-file"] = file;
}

}  // namespace

std::vector<std::string> list_provider_choices() {
  std::vector<std::string> choices = get_keys(get_providers());
  choices.insert(choices.end(), {"other", "maildir"});
  return choices;
}

const Provider* find_selected_provider(const Invocation& invocation) {
  if (!invocation.has_option("provider")) {
    // Credentials without a server imply the provider of the address.
    const bool has_credentials = invocation.has_option("password-file") || invocation.has_option("token-command");
    const bool has_servers = invocation.has_option("imap") || invocation.has_option("smtp");
    return has_credentials && !has_servers ? find_provider(invocation.require_option("address")) : nullptr;
  }
  const std::string name = fold_case(invocation.require_option("provider"));
  if (!std::ranges::contains(list_provider_choices(), name))
    throw UsageError("--provider takes one of " + join(list_provider_choices(), ", "));
  return get_providers().contains(name) ? &get_providers().at(name) : nullptr;
}

std::string prompt_missing_options(Invocation& invocation) {
  prompt_addresses(invocation);
  prompt_provider(invocation);
  if (fold_case(invocation.find_option("provider").value_or("")) == "maildir") return "";
  const Provider* provider = find_selected_provider(invocation);
  if (provider == nullptr) prompt_servers(invocation);
  const auto is_maildir = [&](const char* protocol_option) {
    return invocation.find_option(protocol_option).value_or("").starts_with("maildir:");
  };
  if (invocation.has_option("password-file") || invocation.has_option("token-command") ||
      (is_maildir("imap") && is_maildir("smtp")))
    return "";
  if (provider != nullptr) std::cout << provider->advice << "\n";
  if (provider == nullptr || !provider->oauth)
    return terminal::prompt_secret("The mailbox's password (not shown; Enter to give it later)");
  invocation.options["token-command"] = prompt_until_valid("The command that prints a token", "", validate_nonempty);
  return "";
}

}  // namespace fieldpost
