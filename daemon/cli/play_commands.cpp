// The subcommands `orders` and `referee`, which read commands from a file instead of from mail.

#include <iostream>

#include "base/text.hpp"
#include "daemon/cli/invocation.hpp"
#include "daemon/config/daemon_control.hpp"
#include "daemon/game_service/game_service.hpp"
#include "daemon/games/command_parser.hpp"
#include "daemon/mail_gateway/intake.hpp"
#include "daemon/platform/files.hpp"
#include "daemon/platform/log.hpp"
#include "daemon/store/service_state.hpp"

namespace fieldpost {
namespace {

std::string read_command_file(const std::string& path) {
  // In UTF-16, text within the limit has twice the bytes.
  return with_file_context(path, [&] { return decode_file(read_bytes(path, 2 * max_text_bytes + 2)); });
}

// Executes the commands in `text`, prints the result, and returns the exit status.
int execute_and_print(AppContext& app, const Principal& principal, RowId game_id, const std::string& text,
                      bool is_dry_run = false) {
  const CommandResult result = GameService(app).execute(principal, game_id, {text}, {.dry_run = is_dry_run}).value();
  std::cout << result.text;
  return result.line_results.rejected.empty() && result.line_results.has_orders() ? 0 : 1;
}

int run_orders_command(const Invocation& invocation) {
  const std::string player_name = invocation.require_option("as");
  AppContext app = invocation.make_app_context();
  const RowId game_id = require_game(app.store, invocation.get_operand(0));
  const std::string text = read_command_file(invocation.get_operand(1, "-"));
  return execute_and_print(app, {.credential = Credential::console, .player_name = player_name}, game_id, text,
                           invocation.has_option("check"));
}

// Processes the inbox if `text` contains the command `run`, because a turn must not run with orders unread. Returns
// whether the turn number is unchanged.
bool process_inbox_before_run(AppContext& app, const Principal& principal, const std::string& name,
                              const std::string& text) {
  const auto get_current_turn = [&] {
    return UnitOfWork(app, Transaction::Access::read).get_game(name).get_world().public_state.turn;
  };
  const int turn_before = get_current_turn();
  {
    UnitOfWork unit_of_work(app, Transaction::Access::read);
    const Game& game = unit_of_work.get_game(name);
    const std::string accepted = get_console_completions(unit_of_work, game, principal, text);
    const std::vector<Command> commands = parse_commands(game, referee, accepted + text).commands;
    if (find_by(commands, &Command::verb, "run") == nullptr) return true;
  }
  if (const auto lock = try_acquire_lock(app.data_directory)) process_inbox(app, *mail::open_inbox(app.config.inbox));
  if (const std::string inbox_error = get_channel_error(app.store, Channel::inbox); !inbox_error.empty()) {
    throw UserError("Nothing was done: the mailbox cannot be read, and orders may be waiting in it. " + inbox_error);
  }
  return get_current_turn() == turn_before;
}

int run_referee_command(const Invocation& invocation) {
  AppContext app = invocation.make_app_context();
  const RowId game_id = require_game(app.store, invocation.get_operand(0));
  const std::string text = read_command_file(invocation.get_operand(1, "-"));
  log::disable_info();
  Principal principal{.credential = Credential::console};
  if (invocation.has_option("second")) principal.role = GrantRole::second;
  if (!process_inbox_before_run(app, principal, invocation.get_operand(0), text)) {
    const auto lines = split_lines(trim(text));
    std::cout << "The turn was due, and has now run.\n";
    if (lines.size() > 1)
      throw UserError("Your commands were not carried out. Check that they still apply, or “undo” the turn.");
    return 0;
  }
  return execute_and_print(app, principal, game_id, text);
}

}  // namespace

std::vector<Subcommand> make_play_commands() {
  return {{"orders",
           "GAME --as PLAYER [--check] [FILE]",
           1,
           2,
           "Enter a player's orders\nReads FILE or standard input, prints the receipt and mails it "
           "to the player.\n"
           "The status is 1 if a line was refused, or if there was no order.",
           {{"as", "PLAYER", "whose orders they are"}, {"check", "", "print the receipt and change nothing"}},
           run_orders_command},
          {"referee",
           "GAME [--second] [FILE]",
           1,
           2,
           "Give the referee's commands\nReads FILE or standard input, as a letter would be read. "
           "Give “help” for the list.",
           {{"second", "", "as the second referee; the players are told"}},
           run_referee_command}};
}

}  // namespace fieldpost
