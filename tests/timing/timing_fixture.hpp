#pragma once

#include "games/game_helpers.hpp"
#include "support/catch.hpp"

namespace fieldpost::test {

using namespace std::chrono_literals;

inline auto contains_text(const std::string& text) {
#if CATCH_VERSION_MAJOR >= 3
  return Catch::Matchers::ContainsSubstring(text);
#else
  return Catch::Contains(text);
#endif
}

// A game in which the first miss removes a player. Turn 1 opens on 7 January 2030 at noon, and is
// due 14 days later.
struct StrictGame : DaemonFixture {
  explicit StrictGame(const std::string& schedule = "14 days") {
    start_game("rules: {misses_allowed: 0, schedule: " + schedule + ", quick_schedule: " + schedule + "}\n" +
               three_player_setup);
    first_mails = serve_once();
  }

  SentMail get_report(const std::string& name) const { return get_single_mail(first_mails, name, "report"); }
  std::string run_commands(const std::string& text) const { return run_checked({"referee", "spring"}, text); }
  void submit_orders(const std::string& player, const std::string& text) const {
    run_checked({"orders", "spring", "--as", player}, text);
  }
  Mails serve_at_deadline() {
    advance_to_deadline();
    return serve_once();
  }
  std::string get_view_field(const std::string& player, const std::string& key) const {
    return get_view(player)[key].get_text();
  }

  Mails first_mails;
};

}  // namespace fieldpost::test
