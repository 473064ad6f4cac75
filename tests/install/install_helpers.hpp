#pragma once

#include "support/catch.hpp"
#include "support/daemon_fixture.hpp"
#include "support/mail_host.hpp"

namespace fieldpost::test {

inline constexpr const char* game_address = "turns@example.org";

inline auto contains_substring(const std::string& substring) {
#if CATCH_VERSION_MAJOR >= 3
  return Catch::Matchers::ContainsSubstring(substring);
#else
  return Catch::Matchers::Contains(substring);
#endif
}

inline Arguments operator+(Arguments first, const Arguments& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

inline Arguments make_server_options(const mail::Account& inbox, const mail::Account& outbox) {
  return {"--imap",          inbox.url,           "--smtp",    outbox.url,
          "--password-file", inbox.password_file, "--ca-file", inbox.ca_file};
}

inline Arguments make_server_options(const MailHost& host) {
  return make_server_options(host.get_imap_account(game_address), host.get_smtp_account(game_address));
}

inline int get_file_mode(const std::filesystem::path& path) {
  return static_cast<int>(std::filesystem::status(path).permissions());
}

// Returns the stdout of `command`. Fails the test if its exit status is nonzero.
inline std::string capture_output(const Arguments& command, const std::string& input = "") {
  const ProcessResult result = run_process(command, input);
  INFO(command.front() << ": " << result.out << result.err);
  REQUIRE(result.status == 0);
  return result.out;
}

}  // namespace fieldpost::test
