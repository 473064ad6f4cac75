#include "daemon/game_service/game_service.hpp"

#include <utility>

#include "daemon/config/daemon_control.hpp"
#include "daemon/game_service/copied_lines.hpp"
#include "daemon/game_service/disclosure.hpp"
#include "daemon/game_service/proposal_answers.hpp"
#include "daemon/game_service/request.hpp"
#include "daemon/games/command_parser.hpp"
#include "daemon/games/contacts.hpp"
#include "daemon/games/list_expansion.hpp"
#include "daemon/notifications/documents.hpp"
#include "daemon/notifications/notifier.hpp"
#include "daemon/store/proposals.hpp"

namespace fieldpost {
namespace {

// Each referee answers their own last receipt on the console.
const char* get_console_role(const Principal& principal) {
  return principal.role == GrantRole::second ? "second" : "first";
}

// Returns the receipt and the requested documents of `command_result` as plain text.
std::string render_console_text(const CommandContext& context, const CommandResult& command_result) {
  const auto& [unit_of_work, game, principal, received_at] = context;
  const Contact viewer{.player_id = principal.player_id, .role = principal.role};
  LineResults line_results = command_result.line_results;
  if (game.is_dry_run()) {
    line_results.remarks = {{"only-checked"_msg}};
    line_results.proposal_key.clear();
  }
  std::string text;
  if (viewer.player_id != referee || command_result.needs_receipt)
    text = render_mail_for(game, viewer, make_receipt(unit_of_work, game, viewer, line_results)).text;
  for (const MailSpec& document : command_result.requested_mails) text += render_mail_for(game, viewer, document).text;
  return text;
}

// Mails the player the receipt for orders that the referee has entered for them.
void publish_console_orders(const CommandContext& context, CommandResult command_result, bool is_disclosed) {
  const auto& [unit_of_work, game, principal, received_at] = context;
  command_result.line_results.remarks.insert(command_result.line_results.remarks.begin(), {"entered-by-referee"_msg});
  publish_event(unit_of_work, game,
                ReceiptEvent{get_contact(unit_of_work, game, principal.player_id), std::move(command_result)});
  if (!is_disclosed) return;
  const std::string& player_name = game.get_world().public_state.get_player_name(principal.player_id);
  publish_event(unit_of_work, game,
                DisclosureEvent{{Message{"referee-changed"_msg, {{"verb", "orders"}, {"player", player_name}}}}});
}

}  // namespace

std::string get_console_completions(UnitOfWork& unit_of_work, const Game& game, const Principal& principal,
                                    std::string_view text) {
  const PlayerId player_id = principal.player_id;
  const std::string key =
      get_console_proposal_key(unit_of_work.store, game.get_id(), player_id, get_console_role(principal));
  const std::optional<ProposalSet> set = find_proposal_set(unit_of_work.store, {game.get_id(), player_id, key});
  if (!set) return "";
  const ProposalAnswers answers =
      match_answers(game, player_id, set->proposals, text, parse_commands(game, player_id, text));
  std::string commands;
  for (const auto& [index, completion] : answers.completions) commands += completion + "\n";
  return commands;
}

std::expected<CommandResult, Rejection> GameService::execute(Principal principal, RowId game_id, CommandText commands,
                                                             ExecuteOptions options) {
  const bool is_console = principal.credential == Credential::console;
  const bool is_proxy = is_console && principal.player_name;
  const bool is_dry_run = options.dry_run || principal.credential == Credential::unconfirmed;
  if (is_proxy) disclose_view_access(app_, game_id, *principal.player_name);

  std::optional<UnitOfWork> local_unit_of_work;
  UnitOfWork& unit_of_work = batch_ != nullptr ? *batch_ : local_unit_of_work.emplace(app_);
  Game& game = unit_of_work.get_game(game_id);
  if (is_proxy) principal.player_id = require_player(game.get_world(), *principal.player_name);
  const CommandContext context{unit_of_work, game, principal, commands.received_at.value_or(unit_of_work.get_time())};
  // The gateway expands and unmarks a mail's text when it stores it.
  const auto list = is_console ? expand_pasted_list(game, principal.player_id, commands.text) : std::nullopt;
  if (list) commands.text = list->text;
  const std::string text =
      is_console ? unmark_copied_lines(game, principal.player_id, commands.text, false) : std::string(commands.text);
  Request request{
      text,
      commands.parsed_orders ? std::move(*commands.parsed_orders) : parse_commands(game, principal.player_id, text),
      commands.mail_id, std::move(options.answered_key), std::move(options.confirmed_key)};
  if (is_console) {
    request.answered_key =
        get_console_proposal_key(unit_of_work.store, game_id, principal.player_id, get_console_role(principal));
  }
  if (options.expected_turn) {
    const auto permission = authorize_turn(game.get_world(), principal, request.parsed, *options.expected_turn);
    const bool is_answer = has_answers(context, request);
    if (is_answer && is_locked_by_preview(game.get_world(), principal.player_id))
      return std::unexpected(Rejection::preview_lock);
    // Answers to the proposals of a closed turn execute nothing, and get those proposals again.
    if (!permission && !(is_answer && request.parsed.commands.empty())) return std::unexpected(permission.error());
  }

  std::optional<DryRun> dry_run;
  if (is_dry_run) dry_run.emplace(game);
  if (is_console && principal.role == GrantRole::second) disclose_second_referee_use(unit_of_work, game);
  const bool is_disclosed = is_proxy && requires_disclosure(Referees(app_, game), principal.player_id);
  // Text without an order, entered for a player, must not withdraw their `ready`.
  if (is_proxy && request.parsed.commands.empty()) request.parsed.has_possible_order = false;
  CommandResult command_result = execute_request(context, std::move(request));
  if (list) command_result.line_results.remarks.append_range(list->remarks);
  if (is_console) {
    set_console_proposal_key(unit_of_work.store,
                             {game_id, principal.player_id, command_result.line_results.proposal_key},
                             get_console_role(principal));
    command_result.text = render_console_text(context, command_result);
  }
  if (is_dry_run) return command_result;
  if (is_proxy && (command_result.line_results.has_orders() || command_result.has_prose_effect))
    publish_console_orders(context, command_result, is_disclosed);
  if (local_unit_of_work) {
    unit_of_work.commit();
    wake_daemon(app_.data_directory);
  }
  return command_result;
}

GameView GameService::get_view(const Principal& principal, RowId game_id, std::optional<int> turn) {
  if (principal.player_id == referee) {
    std::string player_name = principal.player_name.value_or("");
    // A name refers to its holder in `turn`, who may since have been renamed.
    if (turn && principal.player_name) player_name = GameView(app_, principal, game_id, turn).get_current_player_name();
    disclose_view_access(app_, game_id, player_name);
  }
  return {app_, principal, game_id, turn};
}

}  // namespace fieldpost
