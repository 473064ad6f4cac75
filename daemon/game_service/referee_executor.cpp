// Executes the referee's commands in order: those of the engine, and those that concern mail or history.

#include "daemon/commands/referee_commands.hpp"
#include "daemon/game_service/executor.hpp"
#include "daemon/game_service/referee_guard.hpp"
#include "daemon/game_service/verb_table.hpp"
#include "daemon/games/command_parser.hpp"
#include "daemon/games/contacts.hpp"
#include "daemon/games/past_battles.hpp"
#include "daemon/notifications/notifier.hpp"
#include "daemon/templating/markdown_escape.hpp"

namespace fieldpost {
namespace {

class RefereeCommandRunner {
 public:
  RefereeCommandRunner(const CommandContext& context, ParsedOrders& parsed_orders)
      : context_(context),
        unit_of_work_(context.unit_of_work),
        game_(context.game),
        publisher_(unit_of_work_, game_),
        guard_(unit_of_work_, game_, context.principal.get_referee_role(), context.received_at) {
    guard_.redact_diagnostics(parsed_orders.diagnostics);
    result_.line_results = {.rejected = parsed_orders.diagnostics, .skipped = parsed_orders.skipped};
    result_.needs_receipt = parsed_orders.commands.empty() || !parsed_orders.diagnostics.empty();
  }

  CommandResult execute_command_list(const std::vector<Command>& commands) {
    for (auto group_begin = commands.begin(); group_begin != commands.end();) {
      // Consecutive lines for one player count as one mail from that player, and are validated together.
      const auto group_end = group_begin->verb != "for"
                                 ? group_begin + 1
                                 : std::find_if(group_begin, commands.end(), [&](const Command& other) {
                                     return other.verb != "for" || other.subject != group_begin->subject;
                                   });
      if (group_begin->verb == "for") {
        execute_proxy_commands({group_begin, group_end});
      } else {
        execute_single_command(*group_begin);
      }
      group_begin = group_end;
    }
    if (DisclosureEvent disclosure = guard_.make_disclosure(); !disclosure.messages.empty()) {
      publisher_.publish_events({std::move(disclosure)});
      result_.line_results.remarks.push_back({"all-were-told"_msg});
      result_.needs_receipt = true;
    }
    publisher_.flush_notices();
    return std::move(result_);
  }

 private:
  void execute_single_command(const Command& command) {
    const RefereeCommand& referee_command = game_.get_campaign().get_referee_command(command.verb);
    const DaemonVerb& verb = get_daemon_verb(command.verb);
    try {
      // A turn must not run after a rejected line, since a turn that lacks an intended change is hard to undo.
      if (verb.has_flag(DaemonVerb::needs_no_errors) && !result_.line_results.rejected.empty())
        reject_order("mend-first"_msg);
      const Command resolved_command = attach_unrecorded_battles(game_, command);
      const Message confirmation =
          guard_.run_guarded(resolved_command, [&] { return dispatch_command(resolved_command); });
      result_.line_results.accepted.push_back(
          {command.line, format_command(command, referee_command.verb), confirmation});
    } catch (const ValidationError& validation_error) {
      result_.line_results.rejected.push_back({validation_error.diagnostics.front().cause, command.line});
    }
    result_.needs_receipt = result_.needs_receipt || !verb.has_flag(DaemonVerb::query);
  }

  Message dispatch_command(const Command& command) {
    if (command.verb == "run" && !game_.get_world().public_state.is_over && std::exchange(has_run_, true))
      reject_order("one-run-a-letter"_msg);
    CommandHandler handler = get_daemon_verb(command.verb).referee_handler;
    if (handler == nullptr && game_.get_campaign().get_referee_command(command.verb).execute)
      handler = execute_engine_command;
    if (handler == nullptr) return {};
    HandlerResult result = handler(context_, command);
    publisher_.publish_events(std::move(result.events));
    if (result.document &&
        find_by(result_.requested_mails, &MailSpec::template_name, result.document->template_name) == nullptr)
      result_.requested_mails.push_back(std::move(*result.document));
    return std::move(result.message);
  }

  void execute_proxy_commands(std::span<const Command> lines) {
    std::string text;
    for (const Command& line : lines) text += line.fields["text"].get_text() + "\n";
    Command merged_command = lines.front();
    merged_command.fields.set("text", text);
    try {
      guard_.run_guarded(merged_command, [&] {
        apply_player_lines(lines, text);
        return Message();
      });
    } catch (const ValidationError& validation_error) {
      for (const Command& line : lines)
        result_.line_results.rejected.push_back({validation_error.diagnostics.front().cause, line.line});
    }
    result_.needs_receipt = true;
  }

  void apply_player_lines(std::span<const Command> lines, const std::string& text) {
    const PlayerId player_id = game_.get_world().public_state.find_player(lines.front().subject);
    CommandResult player_result = execute_commands({unit_of_work_, game_, {player_id}, context_.received_at}, text,
                                                   parse_relayed_orders(game_, player_id, text));
    const auto get_source_line = [&](int line_number) {
      return lines[std::clamp<int>(line_number, 1, static_cast<int>(lines.size())) - 1].line;
    };
    LineResults& line_results = result_.line_results;
    for (const LineResults::AcceptedLine& accepted_line : player_result.line_results.accepted) {
      line_results.accepted.push_back({get_source_line(accepted_line.line_number),
                                       "for " + lines.front().subject + " " + accepted_line.line,
                                       accepted_line.outcome});
    }
    for (Diagnostic diagnostic : player_result.line_results.rejected) {
      diagnostic.line = get_source_line(diagnostic.line);
      line_results.rejected.push_back(std::move(diagnostic));
    }
    for (const SkippedLine& line : player_result.line_results.skipped) {
      if (!std::ranges::contains(player_result.line_results.rejected, line.line, &Diagnostic::line))
        line_results.rejected.push_back({{"not-an-order"_msg}, get_source_line(line.line)});
    }
    for (PendingProposal& pending : player_result.proposals) {
      pending.owner = player_id;
      pending.proposal.set("line", get_source_line(static_cast<int>(pending.proposal["line"].get_number())));
      result_.proposals.push_back(std::move(pending));
    }
    if (player_result.line_results.accepted.empty()) return;
    player_result.line_results.remarks.insert(player_result.line_results.remarks.begin(), {"entered-by-referee"_msg});
    publish_event(unit_of_work_, game_,
                  ReceiptEvent{get_contact(unit_of_work_, game_, player_id), std::move(player_result)});
  }

  const CommandContext& context_;
  UnitOfWork& unit_of_work_;
  Game& game_;
  CombiningPublisher publisher_;
  RefereeGuard guard_;
  CommandResult result_;
  bool has_run_ = false;
};

}  // namespace

CommandResult execute_referee_commands(const CommandContext& context, ParsedOrders parsed_orders) {
  return RefereeCommandRunner(context, parsed_orders).execute_command_list(parsed_orders.commands);
}

}  // namespace fieldpost
