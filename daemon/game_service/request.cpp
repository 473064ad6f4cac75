#include "daemon/game_service/request.hpp"

#include <algorithm>
#include <format>
#include <map>
#include <ranges>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "daemon/game_service/executor.hpp"
#include "daemon/game_service/proposal_answers.hpp"
#include "daemon/game_service/prose_referral.hpp"
#include "daemon/game_service/verb_table.hpp"
#include "daemon/games/command_parser.hpp"
#include "daemon/store/proposals.hpp"
#include "engine/turn/dice.hpp"

namespace fieldpost {
namespace {

constexpr std::size_t max_pending_proposals = 100;
// How far a verb with `DaemonVerb::limits_backdating` can be dated before its answer.
constexpr std::chrono::hours max_backdating{24};

ProposalSetId make_set_id(const CommandContext& context, std::string key) {
  return {context.game.get_id(), context.principal.player_id, std::move(key)};
}

// The key covers all that a receipt shows of `set`. So an answer cannot apply to other proposals, even if a restore has
// made its mail parse differently.
std::string compute_proposal_key(const ProposalSet& set, const Principal& principal, const Rules& rules) {
  std::string content =
      std::format("{} {} {} {}", set.turn, set.report_count, set.has_ready, std::to_underlying(principal.role));
  for (const PendingProposal& pending : set.proposals) {
    const Proposal proposal = parse_proposal(pending.proposal);
    content += std::format("\n\n{} {}", std::to_underlying(pending.owner), proposal.orders);
    for (const auto& [answer, orders] : proposal.options) content += std::format("\n{}: {}", answer, orders);
  }
  for (const Order& step : set.steps) content += "\n" + rules.format_order(step);
  return compute_commitment(content);
}

bool is_step_command(const Rules& rules, const Command& command) {
  return rules.get_order_rule(command.verb).key_field == "step";
}

// Returns `text` with each of `line_numbers` empty, so that the other lines keep their numbers.
std::string clear_lines(std::string_view text, const std::set<int>& line_numbers) {
  std::string cleared;
  int number = 0;
  for (const std::string_view line : split_lines(text))
    cleared.append(line_numbers.contains(++number) ? "" : line) += '\n';
  return cleared;
}

void append_result(CommandResult& result, CommandResult later) {
  result.line_results.accepted.append_range(later.line_results.accepted);
  result.line_results.rejected.append_range(later.line_results.rejected);
  result.line_results.skipped.append_range(later.line_results.skipped);
  result.line_results.remarks.append_range(later.line_results.remarks);
  result.prompts.append_range(later.prompts);
  result.requested_mails.append_range(later.requested_mails);
  result.proposals.append_range(later.proposals);
  result.needs_receipt = result.needs_receipt || later.needs_receipt;
  result.order_count += later.order_count;
}

class RequestExecutor {
 public:
  RequestExecutor(const CommandContext& context, Request request)
      : context_(context),
        store_(context.unit_of_work.store),
        game_(context.game),
        player_id_(context.principal.player_id),
        request_(std::move(request)),
        text_(request_.text),
        mail_ids_{request_.mail_id} {}

  CommandResult execute() {
    const int previous_queue_number = game_.get_world().last_queue_number;
    apply_answers();
    execute_own_commands();
    ProposalSet set = make_proposal_set();
    if (!set.proposals.empty() && compute_key(set) == request_.confirmed_key) {
      accept_previewed_proposals(set);
      set = make_proposal_set();
    }
    forward_images(context_, previous_queue_number, mail_ids_, result_);
    save_proposals(set);
    return std::move(result_);
  }

 private:
  std::string compute_key(const ProposalSet& set) const {
    return compute_proposal_key(set, context_.principal, game_.get_rules());
  }

  void add_remark(const MessageKey& key) {
    result_.line_results.remarks.push_back({key});
    result_.needs_receipt = true;
  }

  void apply_answers() {
    if (request_.answered_key.empty()) return;
    const ProposalSetId id = make_set_id(context_, request_.answered_key);
    const ProposalSet set = find_proposal_set(store_, id).value_or(ProposalSet());
    const ProposalAnswers answers = match_answers(game_, player_id_, set.proposals, text_, request_.parsed);
    if (answers.line_numbers.empty()) return;
    const RowId mail_id = get_proposal_mail_id(store_, id);
    delete_proposal_set(store_, id);

    const World& world = game_.get_world();
    if (set.proposals.empty()) {
      add_remark("proposals-gone"_msg);
    } else if (answers.is_denied && answers.completions.empty()) {
      add_remark("proposals-dropped"_msg);
    } else if (set.turn != world.public_state.turn || set.report_count != world.report_count) {
      add_remark("proposals-stale"_msg);
      for (PendingProposal pending : set.proposals) {
        pending.time = context_.received_at;
        repeat_proposal(std::move(pending));
      }
    } else {
      if (answers.is_ambiguous) add_remark("answer-ambiguous"_msg);
      mail_ids_.push_back(mail_id);
      execute_completions(set, answers);
    }
    text_ = clear_lines(text_, answers.line_numbers);
    request_.parsed = parse_commands(game_, player_id_, text_);
  }

  // Shows `pending` in this receipt too.
  void repeat_proposal(PendingProposal pending) {
    const Proposal proposal = parse_proposal(pending.proposal);
    if (pending.is_referral) return add_remark("referral-by-ask"_msg);
    result_.line_results.rejected.push_back({.cause = proposal.prompt, .text = proposal.text});
    result_.proposals.push_back(std::move(pending));
    result_.needs_receipt = true;
  }

  // Returns whether the reply has its own order that replaces `proposal`.
  bool is_retyped(const Proposal& proposal) const {
    return player_id_ != referee && std::ranges::any_of(request_.parsed.commands, [&](const Command& command) {
             const OrderRule& rule = game_.get_rules().get_order_rule(command.verb);
             return !rule.conflict_group.empty() && rule.key_field.empty() && !proposal.orders.contains('\n') &&
                    proposal.orders.starts_with(command.verb + " " + command.subject + " ");
           });
  }

  Time get_effective_time(const PendingProposal& pending, std::string_view commands) const {
    const bool is_limited = std::ranges::any_of(split_lines(commands), [](std::string_view line) {
      return get_daemon_verb(line.substr(0, line.find(' '))).has_flag(DaemonVerb::limits_backdating);
    });
    return is_limited ? std::max<Time>(pending.time, context_.received_at - max_backdating) : pending.time;
  }

  void execute_completions(const ProposalSet& set, const ProposalAnswers& answers) {
    // By time, then by the line of the original mail.
    std::map<Time, std::multimap<int, std::string>> batches;
    for (std::size_t index = 0; index < set.proposals.size(); ++index) {
      const PendingProposal& pending = set.proposals[index];
      const Proposal proposal = parse_proposal(pending.proposal);
      if (is_retyped(proposal)) continue;
      const auto completion = answers.completions.find(index);
      if (completion == answers.completions.end()) {
        if (!answers.is_denied) repeat_proposal(pending);
        continue;
      }
      const std::string prefix = pending.owner == no_player ? "" : format_relay_prefix(pending.owner);
      for (const std::string_view line : split_lines(completion->second))
        batches[get_effective_time(pending, completion->second)].emplace(proposal.line, prefix + std::string(line));
    }
    steps_ = set.steps;
    has_ready_ = set.has_ready && !answers.is_denied;
    for (auto& [time, lines] : batches) {
      add_sibling_steps(lines);
      execute_lines(lines, time);
    }
    if (!has_ready_ || batches.empty() || !result_.line_results.rejected.empty()) return;
    // Later orders would have withdrawn a `ready` that had been accepted at once (rule C11).
    const Time time = batches.rbegin()->first;
    if (std::ranges::none_of(game_.get_world().get_player(player_id_).orders,
                             [&](const Order& order) { return order.time > time; })) {
      execute_lines({{0, "ready"}}, time);
    }
    has_ready_ = false;
  }

  std::string format_relay_prefix(PlayerId owner) const {
    const Command relay{"for", game_.get_world().public_state.get_player_name(owner)};
    return format_command(relay, game_.get_campaign().get_referee_command("for").verb) + " ";
  }

  // An unnumbered step on its own would replace its subject's whole sequence.
  void add_sibling_steps(std::multimap<int, std::string>& lines) {
    if (steps_.empty()) return;
    const Rules& rules = game_.get_rules();
    std::set<std::string> subjects;
    std::vector<Order> completed_steps;
    for (const auto& [number, line] : lines) {
      for (Command& command : parse_commands(game_, player_id_, line).commands) {
        if (!is_step_command(rules, command)) continue;
        subjects.insert(command.subject);
        command.line = number;
        completed_steps.push_back({std::move(command)});
      }
    }
    for (const Order& step : steps_) {
      if (subjects.contains(step.subject)) lines.emplace(step.line, rules.format_order(step));
    }
    steps_.append_range(completed_steps);
  }

  void execute_lines(const std::multimap<int, std::string>& lines, Time time) {
    const auto original_numbers = lines | std::views::keys | std::ranges::to<std::vector>();
    const std::string text = join(lines | std::views::values | std::ranges::to<std::vector>(), "\n");
    CommandResult result = execute_commands({context_.unit_of_work, game_, context_.principal, time}, text,
                                            parse_commands(game_, player_id_, text));
    // The numbers of these lines are not those of the reply.
    for (LineResults::AcceptedLine& line : result.line_results.accepted) line.line_number = 0;
    for (Diagnostic& diagnostic : result.line_results.rejected) diagnostic.line = 0;
    for (PendingProposal& pending : result.proposals) {
      const auto index = std::clamp<std::int64_t>(pending.proposal["line"].get_number(), 1, std::ssize(lines)) - 1;
      pending.proposal.set("line", original_numbers[index]);
    }
    for (const SkippedLine& line : std::exchange(result.line_results.skipped, {}))
      result.line_results.rejected.push_back({.cause = {"not-an-order"_msg}, .text = line.text});
    append_result(result_, std::move(result));
    result_.completed_text += text + "\n";
  }

  void execute_own_commands() {
    ParsedOrders& parsed = request_.parsed;
    const bool is_objection = objects_to_report(game_.get_world(), player_id_, parsed);
    const bool has_other_errors = parsed.has_possible_order;
    // `ready` would end the review of the report.
    if (is_objection && !parsed.commands.empty()) parsed.has_possible_order = true;
    // What the answers left open withholds a `ready` or a `run` in the reply, like any rejected line.
    if (!parsed.commands.empty()) parsed.diagnostics.append_range(std::exchange(result_.line_results.rejected, {}));
    if (player_id_ != referee && !parsed.proposals.empty()) {
      has_ready_ =
          !has_other_errors && !is_objection && std::ranges::contains(parsed.commands, "ready", &Command::verb);
      for (const Command& command : parsed.commands) {
        if (is_step_command(game_.get_rules(), command)) steps_.push_back({command});
      }
    }
    if (player_id_ != referee && withhold_implied_reasons(context_, text_, parsed)) add_remark("referral-withheld"_msg);
    const bool is_bare_affirmation = parsed.commands.empty() && parsed.diagnostics.empty() &&
                                     std::ranges::contains(parsed.skipped, LineKind::affirmation, &SkippedLine::kind);
    append_result(result_, execute_commands(context_, text_, std::move(parsed)));
    if (is_bare_affirmation) add_remark("nothing-to-accept"_msg);
    if (player_id_ == referee) return;
    if (is_objection && context_.principal.credential != Credential::unconfirmed)
      register_objection(context_, text_, result_);
    refer_prose(context_, text_, result_);
  }

  // Keeps only the proposals that the receipt shows.
  ProposalSet make_proposal_set() const {
    const std::vector<Diagnostic>& rejected = result_.line_results.rejected;
    ProposalSet set{
        .turn = game_.get_world().public_state.turn, .report_count = game_.get_world().report_count, .steps = steps_};
    for (const PendingProposal& pending : result_.proposals | std::views::take(max_pending_proposals)) {
      if (pending.is_referral ||
          std::ranges::contains(rejected, parse_proposal(pending.proposal).prompt, &Diagnostic::cause)) {
        set.proposals.push_back(pending);
      }
    }
    set.has_ready = has_ready_ && !rejected.empty() && rejected.size() == set.proposals.size();
    return set;
  }

  void accept_previewed_proposals(const ProposalSet& set) {
    ProposalAnswers answers;
    LineResults& line_results = result_.line_results;
    for (std::size_t index = 0; index < set.proposals.size(); ++index) {
      const Proposal proposal = parse_proposal(set.proposals[index].proposal);
      if (proposal.is_complete()) answers.completions[index] = proposal.orders;
      std::erase_if(line_results.rejected, [&](const Diagnostic& other) { return other.cause == proposal.prompt; });
      if (!line_results.is_prose_referred)
        std::erase_if(line_results.skipped, [&](const SkippedLine& line) { return line.line == proposal.line; });
    }
    if (set.has_ready && answers.completions.size() == set.proposals.size()) {
      std::erase_if(line_results.accepted,
                    [](const LineResults::AcceptedLine& line) { return line.outcome.key == "ready-withheld"_msg; });
    }
    result_.proposals.clear();
    request_.parsed = {};
    execute_completions(set, answers);
  }

  void save_proposals(const ProposalSet& set) {
    if (set.proposals.empty()) return;
    LineResults& line_results = result_.line_results;
    line_results.proposal_key = compute_key(set);
    line_results.answer_restores_ready = set.has_ready;
    bool has_referral = false;
    for (const PendingProposal& pending : set.proposals) {
      has_referral = has_referral || pending.is_referral;
      if (pending.is_referral) continue;
      ++(parse_proposal(pending.proposal).is_complete() ? line_results.correction_count
                                                        : line_results.incomplete_count);
    }
    save_proposal_set(store_, make_set_id(context_, line_results.proposal_key), set,
                      has_referral ? request_.mail_id : 0);
  }

  const CommandContext& context_;
  Store& store_;
  Game& game_;
  PlayerId player_id_;
  Request request_;
  std::string text_;             // of the request, without its answers
  std::vector<RowId> mail_ids_;  // whose images accompany a queue item
  CommandResult result_;
  std::vector<Order> steps_;  // see `ProposalSet`
  bool has_ready_ = false;
};

}  // namespace

bool has_answers(const CommandContext& context, const Request& request) {
  if (request.answered_key.empty()) return false;
  const ProposalSet set =
      find_proposal_set(context.unit_of_work.store, make_set_id(context, request.answered_key)).value_or(ProposalSet());
  return !match_answers(context.game, context.principal.player_id, set.proposals, request.text, request.parsed)
              .line_numbers.empty();
}

CommandResult execute_request(const CommandContext& context, Request request) {
  return RequestExecutor(context, std::move(request)).execute();
}

}  // namespace fieldpost
