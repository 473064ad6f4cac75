#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fieldpost::mail {

// An IMAP or SMTP server's replies up to the end of a login, which libcurl does not report.
class LoginTranscript {
 public:
  // `secret` is the password or token, which is never part of get_errors().
  explicit LoginTranscript(std::string secret = "");

  void add_client_line(std::string_view line);
  void add_server_line(std::string_view line);

  // Returns whether the client started a login. It does not if the server offers none of its mechanisms.
  bool has_login_attempt() const { return has_login_attempt_; }
  // Returns whether the server's capabilities forbid IMAP's LOGIN command.
  bool is_login_disabled() const { return is_login_disabled_; }
  // Returns the server's negative replies and alerts as one line; "" if there were none.
  std::string get_errors() const;

 private:
  std::vector<std::string> secrets_;
  std::string errors_;
  bool has_login_attempt_ = false;
  bool is_login_disabled_ = false;
  bool has_logged_out_ = false;
};

}  // namespace fieldpost::mail
