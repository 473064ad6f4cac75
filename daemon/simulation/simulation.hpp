#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "daemon/games/campaign_files.hpp"
#include "daemon/store/store.hpp"

namespace fieldpost {

struct SimulationPlan {
  CampaignFiles campaign;
  Value setup;
  int max_turns = 0;  // 0 to play to the end
  bool is_referee_silent = false;
  bool is_error_free = false;     // no player is late or absent, or sends invalid orders
  bool write_transcript = false;  // writes each person's mail to transcript/ in the data directory
  bool is_hostile = false;        // users and servers misbehave, and every penalty is checked
  // Runs before each round of the daemon, so that a test can show that the checks detect a fault.
  std::function<void(Store&)> inject_fault;
};

// The accumulated results of simulated games.
struct SimulationStats {
  int game_count = 0;
  int turn_count = 0;
  int inbound_count = 0;
  int outbound_count = 0;
  int referee_question_count = 0;
  int checked_penalty_count = 0;
  std::map<std::string, int> coverage;  // a count for every verb, kind of question and default
  std::vector<std::string> errors;
};

// Plays one game between bots in the new data `directory`, by mail through its Maildirs, and adds the results to
// `stats`.
void simulate_game(const SimulationPlan& plan, const std::filesystem::path& directory, const std::string& seed,
                   SimulationStats& stats);

}  // namespace fieldpost
