#pragma once

#include <string>

#include "support/daemon_fixture.hpp"

namespace fieldpost::test {

inline std::string replace_first(std::string text, const std::string& old_text, const std::string& new_text) {
  return text.replace(text.find(old_text), old_text.size(), new_text);
}

// Returns `three_player_setup` with a limit of three turns.
inline std::string make_short_setup() { return std::string("rules: {turn_limit: 3}\n") + three_player_setup; }

inline void send_orders(const DaemonFixture& fixture, const std::string& player, const std::string& text) {
  fixture.run_checked({"orders", "spring", "--as", player}, text);
}

inline void run_turn(const DaemonFixture& fixture) { fixture.run_checked({"referee", "spring"}, "run"); }

// Runs turns 1 and 2, in which Ana meets Ben at C4 and wins the battle.
inline void fight_at_c4(const DaemonFixture& fixture, const std::string& ana_name = "Ana") {
  send_orders(fixture, ana_name, "move Iron Fists to C4 style advance");
  send_orders(fixture, "Ben", "move Rust Mob to C4 style advance");
  run_turn(fixture);
  send_orders(fixture, ana_name, "result C4 winner " + ana_name);
  send_orders(fixture, "Ben", "agree C4");
  run_turn(fixture);
}

}  // namespace fieldpost::test
