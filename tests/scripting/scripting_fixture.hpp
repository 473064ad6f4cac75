#pragma once

#include "reports/mail_helpers.hpp"

namespace fieldpost::test {

// Starts the hex-war game "spring", with `rules` under its setup's `rules:` key.
inline void start_with_rules(DaemonFixture& fixture, const std::string& rules) {
  fixture.start_game(three_player_setup + replace_all("\nrules:\n" + rules, "\n", "\n  ").replace(0, 3, "\n"));
  fixture.serve_once();
}

// Like `start_with_rules`, with `script` as scripts/ours.lua.
inline void start_with_script(DaemonFixture& fixture, const std::string& rules, const std::string& script) {
  start_with_rules(fixture, rules + "\nscripts:\n  ours: |" + replace_all("\n" + script, "\n", "\n    "));
}

inline std::string make_turn_steps(const std::string& leading_steps, const std::string& trailing_steps) {
  return "turn: [" + leading_steps +
         "orders, retreats, clear_battles, control, purchases, moves, repairs, contact, control, "
         "income, sightings, " +
         trailing_steps + "victory]";
}

inline std::string submit_orders(const DaemonFixture& fixture, const std::string& player, const std::string& text) {
  return fixture.run_command({"orders", "spring", "--as", player}, text + "\n").out;
}

inline std::string run_as_referee(const DaemonFixture& fixture, const std::string& text) {
  return fixture.run_command({"referee", "spring"}, text + "\n").out;
}

inline std::string get_report(const DaemonFixture& fixture, const std::string& player) {
  return fixture.run_checked({"show", "spring", "--as", player});
}

inline std::string get_coal_amount(const DaemonFixture& fixture, const std::string& player) {
  return fixture.get_view(player)["resources"]["coal"].get_text();
}

}  // namespace fieldpost::test
