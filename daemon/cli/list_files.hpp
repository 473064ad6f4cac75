#pragma once

#include <string>

#include "daemon/games/campaign_files.hpp"

// Both functions apply `import_player_lists`, with paths relative to `file`, and print its remarks to standard error.
namespace fieldpost {

// Returns `setup`, which was read from `file`, with its army lists imported.
Value import_setup_lists(const CampaignFiles& campaign, Value setup, const std::string& file);

// Returns `players`, which were read from the sheet `file`, with their army lists imported.
Value::Items import_sheet_lists(const Campaign& campaign, Value::Items players, const std::string& file);

}  // namespace fieldpost
