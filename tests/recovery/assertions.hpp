#pragma once

#include <algorithm>
#include <string>

#include "support/catch.hpp"
#include "support/daemon_fixture.hpp"

namespace fieldpost::test {

using Catch::Matchers::Contains;

// Returns `text` with one space for each run of spaces and line breaks.
inline std::string unwrap_lines(std::string text) {
  std::ranges::replace(text, '\n', ' ');
  const auto removed_range =
      std::ranges::unique(text, [](char first, char second) { return first == ' ' && second == ' '; });
  text.erase(removed_range.begin(), removed_range.end());
  return text;
}

// Returns the unwrapped text of all `mails` of `kind` to `name`@example.org.
inline std::string join_mail_text(const Mails& mails, const std::string& name, const std::string& kind) {
  std::string text;
  for (const SentMail& mail : filter_mails(mails, name, kind)) text += mail.text + "\n";
  return unwrap_lines(text);
}

// Runs `commands` as the referee and returns the unwrapped receipt.
inline std::string send_commands(const DaemonFixture& fixture, const std::string& commands) {
  return unwrap_lines(fixture.run_checked({"referee", "spring"}, commands));
}

inline std::string get_turn(const DaemonFixture& fixture, const std::string& game = "spring") {
  return fixture.run_json({"status", game})["turn"].get_text();
}

}  // namespace fieldpost::test
