#pragma once

#include <optional>
#include <string>
#include <vector>

#include "daemon/games/campaign_files.hpp"
#include "daemon/games/unit_of_work.hpp"

namespace fieldpost {

// A validated game that is not yet stored.
struct GamePlan {
  CampaignSnapshot campaign_snapshot;
  World world;
  std::vector<Contact> contacts;
};

// Returns the document in `file`, or the sample setup of `campaign` if `file` is unset.
Value read_setup_file(const CampaignFiles& campaign, const std::optional<std::string>& file);

// Returns `campaign` with the `rules` of the setup `document` applied.
std::shared_ptr<const Campaign> load_setup_campaign(const CampaignFiles& campaign, const Value& document,
                                                    const std::string& setup_file);

// Like `build_game_plan`, but requires neither addresses nor players.
GamePlan build_world_plan(const CampaignFiles& campaign, const Value& document, const std::string& setup_file);

// Validates `document` and builds its game. Throws `ValidationError` with the file and line of each error. No player
// may have `daemon_address`.
GamePlan build_game_plan(const CampaignFiles& campaign, const Value& document, const std::string& setup_file,
                         const std::string& daemon_address);

// Opens turn 1, and queues the invitations and first reports.
Game& start_game(UnitOfWork& unit_of_work, std::string_view game_name, GamePlan game_plan,
                 std::optional<std::string> seed);

}  // namespace fieldpost
