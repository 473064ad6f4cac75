#include "daemon/game_service/executor.hpp"

#include "base/text.hpp"
#include "daemon/authorization/referees.hpp"
#include "daemon/commands/access.hpp"
#include "daemon/game_service/command_policy.hpp"
#include "daemon/games/command_parser.hpp"
#include "daemon/notifications/notifier.hpp"
#include "daemon/presentation/json.hpp"
#include "daemon/templating/markdown_escape.hpp"

namespace fieldpost {
namespace {

bool is_request(const Rules& rules, const Command& command) {
  return rules.get_order_rule(command.verb).effect == OrderRule::Effect::request;
}

Input make_input(const Rules& rules, PlayerId player_id, const ParsedOrders& parsed_orders, Time arrival_time,
                 Time now) {
  Input input{.sender = player_id, .time = arrival_time, .now = now, .has_parse_errors = parsed_orders.has_errors()};
  for (const Command& command : parsed_orders.commands) {
    if (!is_request(rules, command)) input.orders.push_back({command, arrival_time});
  }
  return input;
}

LineResults make_line_results(const Rules& rules, const ParsedOrders& parsed_orders, const Receipt& receipt) {
  LineResults line_results{.rejected = parsed_orders.diagnostics, .skipped = parsed_orders.skipped};
  line_results.rejected.insert(line_results.rejected.end(), receipt.rejected.begin(), receipt.rejected.end());
  for (const OrderResult& order_result : receipt.accepted) {
    line_results.accepted.push_back(
        {order_result.order.line, rules.format_order(order_result.order), order_result.message});
  }
  for (const Command& command : parsed_orders.commands) {
    if (is_request(rules, command)) line_results.accepted.push_back({command.line, rules.format_order({command})});
  }
  return line_results;
}

void quote_rejected_lines(std::string_view text, LineResults& line_results) {
  if (line_results.rejected.empty()) return;
  const std::vector<std::string_view> lines = split_lines(text);
  for (Diagnostic& diagnostic : line_results.rejected) {
    if (diagnostic.text.empty() && diagnostic.line > 0 && diagnostic.line <= std::ssize(lines)) {
      const std::string_view line = trim(lines[diagnostic.line - 1]);
      // One line can list thousands of subjects, and each may be rejected.
      if (line.size() <= 300) diagnostic.text = line;
    }
  }
}

void publish_unless_dry_run(const CommandContext& context, EventList events) {
  if (!context.game.is_dry_run()) publish_events(context.unit_of_work, context.game, std::move(events));
}

void handle_request(const CommandContext& context, const Command& command, CommandResult& command_result) {
  const DaemonVerb& verb = get_daemon_verb(command.verb);
  command_result.needs_receipt = command_result.needs_receipt || !verb.has_flag(DaemonVerb::query);
  if (verb.player_handler == nullptr) return;
  HandlerResult result = verb.player_handler(context, command);
  publish_unless_dry_run(context, std::move(result.events));
  if (result.document) command_result.requested_mails.push_back(std::move(*result.document));
}

// Removes from `parsed_orders` the commands that `context.principal` may not use, and executes the account commands.
// This runs first, so that a rejection here withholds a `ready` like any other.
std::vector<LineResults::AcceptedLine> execute_account_commands(const CommandContext& context,
                                                                ParsedOrders& parsed_orders) {
  std::vector<LineResults::AcceptedLine> executed_lines;
  const Rules& rules = context.game.get_rules();
  std::erase_if(parsed_orders.commands, [&](const Command& command) {
    const DaemonVerb& verb = get_player_verb(rules, command.verb);
    try {
      authorize_player_verb(context, verb);
      if (!verb.has_flag(DaemonVerb::before_orders)) return false;
      const std::string line = rules.format_order({command});
      if (find_by(executed_lines, &LineResults::AcceptedLine::line, line) != nullptr) return true;
      HandlerResult result = verb.player_handler(context, command);
      publish_unless_dry_run(context, std::move(result.events));
      executed_lines.push_back({command.line, line, std::move(result.message)});
      return true;
    } catch (const ValidationError& validation_error) {
      parsed_orders.diagnostics.push_back({validation_error.diagnostics.front().cause, command.line});
      return true;
    }
  });
  return executed_lines;
}

CommandResult execute_player_commands(const CommandContext& context, ParsedOrders parsed_orders) {
  const auto& [unit_of_work, game, principal, arrival_time] = context;
  const PlayerId player_id = principal.player_id;
  // An unconfirmed request reaches the engine's checks, and none of the daemon's handlers.
  const bool is_confirmed = principal.credential != Credential::unconfirmed;
  std::vector<LineResults::AcceptedLine> executed_lines;
  if (is_confirmed) executed_lines = execute_account_commands(context, parsed_orders);
  const Input input = make_input(game.get_rules(), player_id, parsed_orders, arrival_time, unit_of_work.get_time());
  // Input with errors withdraws an earlier `ready`, even if it has no order.
  InputResult input_result = input.orders.empty() && !input.has_parse_errors ? InputResult() : game.apply_input(input);
  CommandResult result{make_line_results(game.get_rules(), parsed_orders, input_result.receipt),
                       input_result.asked_questions};
  if (!is_confirmed) return result;
  result.order_count = static_cast<int>(input_result.receipt.accepted.size());
  result.line_results.accepted.insert(result.line_results.accepted.end(), executed_lines.begin(), executed_lines.end());
  result.needs_receipt =
      !input.orders.empty() || input.has_parse_errors || parsed_orders.commands.empty() || !executed_lines.empty();
  for (const Notice& notice : input_result.notices) {
    if (notice.recipient == player_id) result.line_results.remarks.push_back(notice.message);
  }
  publish_unless_dry_run(context, process_input_result(unit_of_work, game, std::move(input_result), player_id));
  const auto is_command = [&](const SkippedLine& line) { return starts_with_command(game, line.text); };
  if (std::ranges::any_of(parsed_orders.skipped, is_command) &&
      std::ranges::contains(Referees(unit_of_work.app, game).first_player_ids, player_id))
    result.line_results.remarks.push_back({"commands-in-orders"_msg});
  std::vector<std::string> handled_requests;
  for (const Command& command : parsed_orders.commands) {
    if (!is_request(game.get_rules(), command) ||
        std::ranges::contains(handled_requests, game.get_rules().format_order({command})))
      continue;
    handled_requests.push_back(game.get_rules().format_order({command}));
    handle_request(context, command, result);
  }
  return result;
}

// Detects a playing referee's reply to the wrong mail. Its `report` or `tell` must not run as a referee command either,
// so the whole mail is rejected.
std::optional<Diagnostic> find_misplaced_order(const CommandContext& context, std::string_view text) {
  const auto& [unit_of_work, game, principal, arrival_time] = context;
  const Referees referees(unit_of_work.app, game);
  const std::vector<std::string_view> lines = split_lines(text);
  for (const PlayerId player_id :
       principal.get_referee_role() == RefereeRole::first ? referees.first_player_ids : referees.second_player_ids) {
    for (const Command& order : parse_commands(game, player_id, text).commands) {
      // "for Ana ready" is a referee command, although Ana could also write it in free wording.
      if (starts_with_command(game, trim(lines.at(order.line - 1)))) continue;
      if (find_by(game.get_campaign().referee_verbs, &Verb::name, order.verb) == nullptr)
        return Diagnostic{{"wrong-hat"_msg, {{"player", game.get_world().public_state.get_player_name(player_id)}}},
                          order.line};
    }
  }
  return std::nullopt;
}

// Returns the lines of `text` unparsed, since parse results would reveal to a playing referee which secret names exist.
LineResults echo_lines(std::string_view text) {
  constexpr std::size_t max_lines = 200;
  LineResults line_results;
  for (const std::string_view line : split_lines(text)) {
    if (!trim(line).empty() && line_results.accepted.size() < max_lines)
      line_results.accepted.push_back({0, truncate_text(trim(line), max_prose_length)});
  }
  return line_results;
}

// The referee's commands are only parsed, since their results can disclose secrets.
LineResults preview_referee_commands(const CommandContext& context, std::string_view text,
                                     const ParsedOrders& parsed_orders) {
  const Game& game = context.game;
  if (Referees(context.unit_of_work.app, game).requires_redaction(context.principal.get_referee_role()))
    return echo_lines(text);
  LineResults line_results{.rejected = parsed_orders.diagnostics, .skipped = parsed_orders.skipped};
  for (const Command& command : parsed_orders.commands)
    line_results.accepted.push_back(
        {command.line, format_command(command, game.get_campaign().get_referee_command(command.verb).verb)});
  return line_results;
}

}  // namespace

CommandResult execute_commands(const CommandContext& context, std::string_view text, ParsedOrders parsed_orders) {
  std::vector<PendingProposal> proposals;
  for (const Proposal& proposal : parsed_orders.proposals)
    proposals.push_back({to_document(proposal), context.received_at});
  CommandResult result;
  if (context.principal.player_id != referee) {
    result = execute_player_commands(context, std::move(parsed_orders));
  } else if (context.game.is_dry_run()) {
    result = {preview_referee_commands(context, text, parsed_orders)};
  } else if (const auto misplaced_order = find_misplaced_order(context, text)) {
    result = {.line_results = {.rejected = {*misplaced_order}}, .needs_receipt = true};
  } else {
    result = execute_referee_commands(context, std::move(parsed_orders));
  }
  quote_rejected_lines(text, result.line_results);
  result.proposals.insert_range(result.proposals.begin(), proposals);
  return result;
}

}  // namespace fieldpost
