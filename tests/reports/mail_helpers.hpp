#pragma once

#include <stdexcept>
#include <string>

#include "support/catch.hpp"
#include "support/daemon_fixture.hpp"

// Helpers shared by the report tests.
namespace fieldpost::test {

inline std::string replace_all(std::string text, std::string_view old_text, std::string_view new_text) {
  for (std::size_t offset = text.find(old_text); offset != std::string::npos;
       offset = text.find(old_text, offset + new_text.size())) {
    text.replace(offset, old_text.size(), new_text);
  }
  return text;
}

inline void check_contains_all(const std::string& text, std::initializer_list<std::string> substrings) {
  for (const std::string& substring : substrings) {
    INFO("expected: " << substring << "\nin: " << text);
    CHECK(text.contains(substring));
  }
}

inline void check_contains_none(const std::string& text, std::initializer_list<std::string> substrings) {
  for (const std::string& substring : substrings) {
    INFO("unexpected: " << substring << "\nin: " << text);
    CHECK(!text.contains(substring));
  }
}

inline void send_orders(const DaemonFixture& fixture, const std::string& player, const std::string& text) {
  fixture.run_checked({"orders", "spring", "--as", player}, text + "\n");
}

// Runs the turn as the referee, and returns the mail sent since the last call.
inline Mails run_turn(DaemonFixture& fixture) {
  fixture.run_checked({"referee", "spring"}, "run\n");
  return fixture.serve_once();
}

}  // namespace fieldpost::test
