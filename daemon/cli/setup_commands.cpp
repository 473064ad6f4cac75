// The subcommand `new`.

#include <iostream>

#include "daemon/cli/campaign_validation.hpp"
#include "daemon/cli/list_files.hpp"
#include "daemon/cli/map_command.hpp"
#include "daemon/config/daemon_control.hpp"
#include "daemon/game_service/new_game.hpp"
#include "daemon/platform/files.hpp"
#include "daemon/platform/log.hpp"
#include "daemon/service/service.hpp"
#include "daemon/setup/player_sheet.hpp"
#include "daemon/setup/positions.hpp"

namespace fieldpost {
namespace {

// Returns the factions of the players in `setup` and in the campaign's sample setup.
std::vector<std::string> list_known_factions(const CampaignFiles& campaign, const Value& setup) {
  const Value sample = campaign.files.contains("setup.yaml") ? read_setup_file(campaign, std::nullopt) : Value();
  std::vector<std::string> factions;
  for (const Value* document : {&setup, &sample}) {
    for (const Value& player : (*document)["players"].get_items()) {
      if (const Value* faction = player.find("faction")) factions.push_back(faction->get_text());
    }
  }
  return factions;
}

GamePlan plan_game(const Invocation& invocation, const CampaignFiles& campaign, const std::string& daemon_address) {
  if (!invocation.has_option("setup") && !campaign.files.contains("setup.yaml"))
    throw UsageError("this campaign has no setup.yaml, so give --setup");
  const std::string file = invocation.find_option("setup").value_or(campaign.get_path("setup.yaml"));
  const Value setup = import_setup_lists(campaign, read_setup_file(campaign, invocation.find_option("setup")), file);
  const auto loaded_campaign = load_setup_campaign(campaign, setup, file);
  const bool changes_steps = std::ranges::any_of(std::array{"mechanics", "turn", "refresh", "omitted_steps"},
                                                 [&](const char* key) { return setup["rules"].find(key) != nullptr; });
  if (changes_steps) {
    require_playable_campaign(loaded_campaign->rules.settings, file);
  } else {
    require_playable_campaign(campaign.load_settings(), campaign.get_path("campaign.yaml"));
  }
  if (!invocation.has_option("players")) {
    const auto has_address = [](const Value& player) { return player.find("email") != nullptr; };
    if (setup.find("map") != nullptr && !std::ranges::any_of(setup["players"].get_items(), has_address))
      throw UserError(file + " gives no player an “email”. Add them there, or give --players FILE.");
    return build_game_plan(campaign, setup, file, daemon_address);
  }

  const std::string sheet_file = invocation.require_option("players");
  const PlayerSheet sheet(*loaded_campaign, sheet_file, read_bytes(sheet_file, max_table_bytes),
                          list_known_factions(campaign, setup));
  for (const Message& warning : sheet.get_remarks()) {
    std::cerr << format_diagnostic({.cause = warning, .file = sheet_file}) << "\n";
  }
  try {
    std::vector<Message> warnings;
    GamePlan plan = build_game_plan(
        campaign,
        replace_players(loaded_campaign->tables, setup,
                        import_sheet_lists(*loaded_campaign, sheet.get_players(), sheet_file), warnings),
        file, daemon_address);
    for (const Message& warning : warnings)
      std::cerr << format_diagnostic({.cause = warning, .file = sheet_file}) << "\n";
    return plan;
  } catch (ValidationError& validation_error) {
    sheet.add_cell_locations(validation_error);
    throw;
  }
}

int run_new_command(const Invocation& invocation) {
  const CampaignFiles campaign = open_campaign(invocation.require_option("campaign"));
  AppContext app = invocation.make_app_context();
  GamePlan game_plan = plan_game(invocation, campaign, app.config.address);
  log::disable_info();
  UnitOfWork unit_of_work(app);
  Game& game =
      start_game(unit_of_work, invocation.get_operand(0), std::move(game_plan), invocation.find_option("seed"));
  unit_of_work.commit();
  wake_daemon(app.data_directory);
  std::cout << "Turn 1 of " << game.row.name << " is open for " << game.get_world().players.size() << " players, until "
            << game.get_templates().format_time(game.get_world().public_state.deadline, game.make_render_context())
            << ".\nThe invitations and first reports go out with “fieldpost serve”.\n";
  return 0;
}

}  // namespace

std::vector<Subcommand> make_setup_commands() {
  return {{"new",
           "GAME --campaign NAME|DIR",
           1,
           1,
           "Start a game\nOpens turn 1, and queues the invitations and first reports.",
           {{"campaign", "NAME|DIR", "see “fieldpost campaign list”"},
            {"setup", "FILE", "the map and the armies; else the campaign's sample"},
            {"players", "FILE", "players and any army lists, as .xlsx, .ods or CSV"},
            {"seed", "TEXT", "fix the dice, for a rehearsal; players are told"}},
           run_new_command},
          make_map_command()};
}

}  // namespace fieldpost
