// The hostile simulation must detect a daemon that has lost the evidence for an excuse.

#include "base/text.hpp"
#include "daemon/game_service/new_game.hpp"
#include "daemon/platform/log.hpp"
#include "daemon/simulation/simulation.hpp"
#include "timing_fixture.hpp"

namespace fieldpost::test {

TEST_CASE("the fairness oracle detects injected faults", "[C13]") {
  const auto [statement, expected_error] = GENERATE(table<const char*, std::string>(
      {{"UPDATE letters SET arrived = 0 WHERE state != 'pending'", "the player wrote in time"},
       {"UPDATE outbox SET state = 'sent', sent = queued WHERE seat >= 0 AND state != 'sent'", "mail that asked"}}));
  log::disable_info();
  SimulationPlan plan{.campaign = open_campaign("hex-war"), .max_turns = 6, .is_hostile = true};
  plan.setup = read_setup_file(plan.campaign, {});
  plan.inject_fault = [&](Store& store) { store.execute_sql(statement); };
  SimulationStats statistics;
  for (int game_index = 0; game_index < 20 && !join(statistics.errors, "\n").contains(expected_error); ++game_index) {
    const TempDirectory directory;
    simulate_game(plan, directory / "home", "planted" + std::to_string(game_index), statistics);
  }
  CHECK_THAT(join(statistics.errors, "\n"), contains_text(expected_error));
}

}  // namespace fieldpost::test
