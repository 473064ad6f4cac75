#pragma once

#include <boost/algorithm/string/replace.hpp>

#include "support/daemon_fixture.hpp"

// Helpers shared by the end-to-end game tests.
namespace fieldpost::test {

inline bool any_mail_contains(const Mails& mails, std::string_view substring) {
  return std::ranges::any_of(mails, [&](const SentMail& mail) { return mail.contains_text(substring); });
}

// Returns `three_player_setup` with the first `old_text` replaced by `new_text`.
inline std::string make_setup_with(const std::string& old_text, const std::string& new_text) {
  return boost::replace_first_copy(std::string(three_player_setup), old_text, new_text);
}

// Plays turn 1 of `setup` and returns the resulting mail. Turn 2 is then open for 14 days, with Ana and Ben in battle
// at C4.
inline Mails advance_to_battle(DaemonFixture& fixture, const std::string& setup = three_player_setup) {
  fixture.start_game(setup);
  fixture.serve_once();
  fixture.run_checked({"orders", "spring", "--as", "Ana"}, "move Iron Fists to C4 style advance\nready");
  fixture.run_checked({"orders", "spring", "--as", "Ben"}, "move Rust Mob to C4 style blitz\nready");
  fixture.run_checked({"orders", "spring", "--as", "Cleo"}, "ready");
  return fixture.serve_once();
}

// Replies to `mail` with `text` and returns all resulting mail.
inline Mails reply_and_serve(DaemonFixture& fixture, const SentMail& mail, const std::string& text) {
  fixture.deliver_reply(mail, text);
  return fixture.serve_once();
}

inline std::size_t count_orders(const DaemonFixture& fixture, const std::string& player) {
  return fixture.get_view(player)["orders"].get_items().size();
}

}  // namespace fieldpost::test
