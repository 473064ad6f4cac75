#pragma once

#include <chrono>
#include <filesystem>
#include <stdexcept>
#include <string>

namespace fieldpost::mail {

// The settings of a mailbox or an outgoing mail server. Paths are absolute.
struct Account {
  std::string url;  // imap(s)://host/FOLDER, smtp(s)://host, or maildir:/path
  std::string user;
  std::filesystem::path password_file;
  std::string password_credential;  // the name of a systemd credential
  std::string token_command;        // prints an OAuth 2 access token
  std::filesystem::path ca_file;
  std::chrono::milliseconds timeout{30'000};  // the maximum wait for a server response
  int interrupt_fd = -1;                      // a descriptor that aborts any wait on a server when it becomes readable
};

// The message states the failure and how the referee can fix it. It never contains a secret.
class MailError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The server rejected the credentials. Providers lock an account that retries such a login often.
class LoginError : public MailError {
 public:
  using MailError::MailError;
};

}  // namespace fieldpost::mail
