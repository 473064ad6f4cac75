#include "daemon/cli/list_files.hpp"

#include <iostream>

#include "daemon/cli/invocation.hpp"
#include "daemon/game_service/new_game.hpp"
#include "daemon/games/setup_lists.hpp"
#include "daemon/platform/files.hpp"

namespace fieldpost {

Value import_setup_lists(const CampaignFiles& campaign, Value setup, const std::string& file) {
  if (!has_lists(setup)) return setup;
  Value players = import_sheet_lists(*load_setup_campaign(campaign, setup, file), setup["players"].get_items(), file);
  players.line = setup["players"].line;
  setup.set("players", std::move(players));
  return setup;
}

Value::Items import_sheet_lists(const Campaign& campaign, Value::Items players, const std::string& file) {
  std::vector<Message> remarks;
  Value::Items result = with_file_context(file, [&] {
    return import_player_lists(campaign, std::move(players), std::filesystem::path(file).parent_path(), remarks);
  });
  for (const Message& remark : remarks) std::cerr << format_diagnostic({.cause = remark, .file = file}) << "\n";
  return result;
}

}  // namespace fieldpost
