// The subcommands `status`, `show`, `queue`, `verify` and `publish`, which modify no game.

#include <iostream>

#include "base/text.hpp"
#include "daemon/authorization/referee_view.hpp"
#include "daemon/cli/map_command.hpp"
#include "daemon/game_service/game_service.hpp"
#include "daemon/games/verify.hpp"
#include "daemon/notifications/documents.hpp"
#include "daemon/notifications/health.hpp"
#include "daemon/platform/files.hpp"
#include "daemon/presentation/json.hpp"
#include "daemon/site/publish.hpp"

namespace fieldpost {
namespace {

constexpr auto read_only = Transaction::Access::read;

Value make_game_status(AppContext& app, const GameRow& row) {
  Value status{{"name", row.name}, {"fault", row.error}};
  try {
    const Game game(app, row.id);
    status = merge_values(status, make_status_model(app, game, Referees(app, game), RefereeRole::first));
    status.set("queue_length", status["queue"].get_items().size());
    status.set("text", game.get_templates().render_file("status-game.txt", status, game.make_render_context()));
  } catch (const DamagedRecord& error) {
    status.set("fault", error.what());
    status.set("text", row.name + ": " + error.what() + "\n");
  }
  return status;
}

int run_status_command(const Invocation& invocation) {
  AppContext app = invocation.make_app_context(Store::Mode::read);
  const Transaction read_transaction(app.store, read_only);
  Value::Items games;
  if (invocation.operands.empty()) {
    for (const GameRow& row : list_games(app.store)) games.push_back(make_game_status(app, row));
  } else {
    games.push_back(make_game_status(app, get_game_row(app.store, require_game(app.store, invocation.get_operand(0)))));
  }
  // If a game is named, its fields are also at the top level of `model`.
  Value model = invocation.operands.empty() ? Value() : games.front();
  model.set("games", std::move(games));
  model.set("mail", get_redacted_mail_health(app));
  const RenderContext render_context{cctz::local_time_zone()};
  const auto templates = Templates::get_default();
  std::cout << (invocation.has_option("json") ? to_json(model, *templates, render_context)
                                              : templates->render_file("status.txt", model, render_context));
  return 0;
}

int run_show_command(const Invocation& invocation) {
  if (invocation.has_option("html") && (invocation.has_option("json") || !invocation.has_option("as")))
    throw UsageError("--html shows one player's report, so it needs --as and cannot take --json");
  AppContext app = invocation.make_app_context(Store::Mode::read);
  GameView view = GameService(app).get_view(
      {.credential = Credential::console, .player_name = invocation.find_option("as")},
      require_game(app.store, invocation.get_operand(0)),
      invocation.has_option("turn") ? std::optional(invocation.get_number_option("turn", 1)) : std::nullopt);
  if (const auto file = invocation.find_option("map")) {
    write_bytes(*file, view.render_map(get_image_format(*file)));
    if (!invocation.has_option("json") && !invocation.has_option("html")) return 0;
  }
  std::cout << (invocation.has_option("html")   ? view.render_html()
                : invocation.has_option("json") ? view.render_json()
                                                : view.render_text());
  return 0;
}

int run_queue_command(const Invocation& invocation) {
  AppContext app = invocation.make_app_context(Store::Mode::read);
  UnitOfWork unit_of_work(app, read_only);
  const Game& game = unit_of_work.get_game(invocation.get_operand(0));
  const Value model = make_queue_model(unit_of_work, game);
  std::cout << (invocation.has_option("json")
                    ? to_json(model["queue"], game.get_templates(), game.make_render_context())
                    : render_mail_for(game, {.player_id = referee}, {"queue", "queue", model}).text);
  return 0;
}

int run_verify_command(const Invocation& invocation) {
  AppContext app = invocation.make_app_context(Store::Mode::read);
  UnitOfWork unit_of_work(app, read_only);
  const VerificationResult result = verify_game(unit_of_work, unit_of_work.get_game(invocation.get_operand(0)));
  const auto print_turns = [](const char* title, const std::vector<int>& turns) {
    std::vector<std::string> numbers;
    for (const int turn : turns) numbers.push_back(std::to_string(turn));
    if (!turns.empty()) std::cout << title << join(numbers, ", ") << "\n";
  };
  print_turns("Turns that replay exactly: ", result.matching_turns);
  print_turns("Turns of another version of fieldpost, not replayed: ", result.skipped_turns);
  print_turns("Turns that differ from their journal (play goes on from the snapshots): ", result.differing_turns);
  return result.differing_turns.empty() ? 0 : 1;
}

int run_publish_command(const Invocation& invocation) {
  if (invocation.get_operand(1).empty()) throw UsageError("give the folder to write the site to");
  AppContext app = invocation.make_app_context(Store::Mode::read);
  UnitOfWork unit_of_work(app, read_only);
  const Game& game = unit_of_work.get_game(invocation.get_operand(0));
  const std::filesystem::path directory = invocation.get_operand(1);
  publish_site(game, directory);
  std::cout << "Wrote " << (directory / "index.html").string()
            << (game.get_world().public_state.is_over ? ". The game is over, so it shows everything.\n"
                                                      : ", with public facts only.\n");
  return 0;
}

}  // namespace

std::vector<Subcommand> make_inspect_commands() {
  const Option json_option{"json", "", "print JSON"};
  return {{"status",
           "[GAME]",
           0,
           1,
           "Show games, deadlines, who owes what, and the health of mail",
           {json_option},
           run_status_command},
          {"show",
           "GAME [--as PLAYER] [--turn N] [--json|--html] [--map FILE]",
           1,
           1,
           "Show a player's report, or the whole game",
           {{"as", "PLAYER", "only what this player knows"},
            {"turn", "N", "as that turn opened"},
            {"html", "", "print the report as a web page, with its map"},
            {"map", "FILE", "draw the map instead, as FILE.png or FILE.svg"},
            json_option},
           run_show_command},
          {"queue", "GAME", 1, 1, "Show the referee's open questions", {json_option}, run_queue_command},
          {"verify", "GAME", 1, 1, "Replay the journal, and compare each snapshot", {}, run_verify_command},
          {"publish", "GAME DIR", 2, 2, "Write the public chronicle as a static site", {}, run_publish_command}};
}

}  // namespace fieldpost
