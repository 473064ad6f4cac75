#include "daemon/game_service/prose_referral.hpp"

#include <algorithm>
#include <format>
#include <ranges>

#include "base/text.hpp"
#include "daemon/authorization/referees.hpp"
#include "daemon/commands/access.hpp"
#include "daemon/games/objections.hpp"
#include "daemon/notifications/enqueue.hpp"
#include "daemon/notifications/notifier.hpp"
#include "daemon/store/attachments.hpp"
#include "engine/view/order_validation.hpp"

namespace fieldpost {
namespace {

// For each player. An `ask` is not limited by it.
constexpr int max_open_referrals = 3;
constexpr std::ptrdiff_t min_offered_word_count = 4;
// A smaller embedded image is taken for the logo in a signature.
constexpr std::size_t min_inline_image_bytes = 50'000;

bool asks_or_objects(const SkippedLine& line) {
  return line.kind == LineKind::question || line.kind == LineKind::objection;
}

// `SkippedLine::text` is truncated, so the lines are taken from `text`.
std::string extract_prose(std::string_view text, std::span<const SkippedLine> skipped) {
  const std::vector<std::string_view> lines = split_lines(text);
  std::vector<std::string> prose_lines;
  for (const SkippedLine& line : skipped) {
    if (line.kind != LineKind::ignorable) prose_lines.emplace_back(trim(lines.at(line.line - 1)));
  }
  return truncate_text(join(prose_lines, "\n"), max_prose_length - 1);
}

// Returns whether the referee's queue now has `prose`.
bool try_enqueue_prose(const CommandContext& context, const std::string& prose) {
  const auto& [unit_of_work, game, principal, received_at] = context;
  const World& world = game.get_world();
  const auto is_own_referral = [&](const Question& item) {
    return is_unaddressed(item) && item.related_player == principal.player_id;
  };
  Order order = make_order("ask", "", {{"text", prose}});
  order.time = received_at;
  View view = make_view(world, principal.player_id);
  // A rejection by the engine would withdraw the player's `ready`.
  if (std::ranges::count_if(world.queue, is_own_referral) >= max_open_referrals ||
      dry_run_order(game.get_rules(), view, order).failed) {
    return false;
  }
  InputResult outcome = game.apply_input(
      {.sender = principal.player_id, .time = received_at, .now = unit_of_work.get_time(), .orders = {order}});
  if (!game.is_dry_run())
    publish_events(unit_of_work, game,
                   process_input_result(unit_of_work, game, std::move(outcome), principal.player_id));
  return true;
}

void offer_referral(const CommandContext& context, const std::string& prose, CommandResult& result) {
  const Proposal proposal{.orders = context.game.get_rules().format_order(make_order("ask", normalize_name(prose)))};
  result.proposals.push_back({.proposal = to_document(proposal), .time = context.received_at, .is_referral = true});
  result.line_results.remarks.push_back({"referral-offered"_msg});
}

}  // namespace

bool has_referable_prose(const ParsedOrders& parsed) { return std::ranges::any_of(parsed.skipped, asks_or_objects); }

bool objects_to_report(const World& world, PlayerId player_id, const ParsedOrders& parsed) {
  if (player_id == referee || !std::ranges::contains(world.get_questions(player_id), "agree", &Question::kind))
    return false;
  const auto is_negative = [](const SkippedLine& line) {
    return line.kind == LineKind::objection || line.kind == LineKind::denial;
  };
  return std::ranges::any_of(parsed.skipped, is_negative) ||
         std::ranges::any_of(parsed.proposals,
                             [](const Proposal& proposal) { return proposal.orders.starts_with("dispute "); });
}

bool withhold_implied_reasons(const CommandContext& context, std::string_view text, ParsedOrders& parsed) {
  bool is_withheld = false;
  std::vector<std::string_view> lines;
  for (Command& command : parsed.commands) {
    if (command.verb != "dispute" || command.fields.find("because") == nullptr) continue;
    if (Referees(context.unit_of_work.app, context.game).first_player_ids.empty()) return false;
    if (lines.empty()) lines = split_lines(text);
    if (fold_case(lines.at(command.line - 1)).contains(command.verb)) continue;
    command.fields = {};
    is_withheld = true;
  }
  return is_withheld;
}

void register_objection(const CommandContext& context, std::string_view text, CommandResult& result) {
  const auto& [unit_of_work, game, principal, received_at] = context;
  std::vector<std::string> names;
  for (const Question& question : game.get_world().get_questions(principal.player_id)) {
    if (question.kind == "agree") names.push_back(question.subject);
  }
  const std::string prose = fold_case(extract_prose(text, result.line_results.skipped));
  const auto is_named = [&](const std::string& name) { return prose.contains(fold_case(name)); };
  if (std::ranges::any_of(names, is_named)) std::erase_if(names, std::not_fn(is_named));
  for (const std::string& name : names) {
    record_objection(unit_of_work.store, game, principal.player_id, game.get_world().battles.at(name), received_at);
    result.line_results.remarks.push_back({"objection-recorded"_msg, {{"battle", name}}});
    result.has_prose_effect = result.needs_receipt = true;
  }
}

void refer_prose(const CommandContext& context, std::string_view text, CommandResult& result) {
  const auto& [unit_of_work, game, principal, received_at] = context;
  LineResults& line_results = result.line_results;
  const std::string prose = extract_prose(text, line_results.skipped);
  if (prose.empty() || game.get_world().public_state.is_over) return;
  const Referees referees(unit_of_work.app, game);
  if (referees.get_responsible_role(std::vector{principal.player_id}) == RefereeRole::neither) return;

  const bool is_referable = std::ranges::any_of(line_results.skipped, asks_or_objects);
  const bool has_neutral_referee = referees.get_neutral_role() != RefereeRole::neither;
  if (principal.credential == Credential::unconfirmed) {
    if (is_referable && has_neutral_referee) line_results.remarks.push_back({"referral-after-confirmation"_msg});
    return;
  }
  if (is_referable) {
    result.needs_receipt = true;
    if (has_neutral_referee && try_enqueue_prose(context, prose)) {
      line_results.is_prose_referred = result.has_prose_effect = true;
      return;
    }
    line_results.remarks.push_back({has_neutral_referee ? "referral-limit"_msg : "referral-withheld"_msg});
  } else if (line_results.has_orders() || std::ranges::count(prose, ' ') + 1 < min_offered_word_count) {
    return;
  } else if (!has_neutral_referee) {
    line_results.remarks.push_back({"referral-withheld"_msg});
  }
  // A "yes" that is meant for a corrected line must not also send prose.
  if (result.proposals.empty()) return offer_referral(context, prose, result);
  line_results.remarks.push_back({"referral-by-ask"_msg});
}

void forward_images(const CommandContext& context, int previous_queue_number, std::span<const RowId> mail_ids,
                    CommandResult& result) {
  const auto& [unit_of_work, game, principal, received_at] = context;
  const World& world = game.get_world();
  const auto item = std::ranges::find_if(world.queue, [&](const Question& candidate) {
    if (candidate.number <= previous_queue_number || principal.player_id == referee) return false;
    return candidate.kind == "dispute" || (candidate.kind == "ask" && candidate.related_player == principal.player_id);
  });
  if (item == world.queue.end() || game.is_dry_run()) return;
  const Referees referees(unit_of_work.app, game);
  const RefereeRole role = referees.get_responsible_role(*item);
  // Only an `ask` is addressed to a referee who plays.
  if (role == RefereeRole::neither || (item->kind != "ask" && role != referees.get_neutral_role())) return;

  MailSpec mail_spec{"message", "message"};
  for (const RowId mail_id : mail_ids) {
    for (StoredAttachment& file : load_attachments(unit_of_work.store, mail_id)) {
      // A client may embed the map of a quoted report under a new name, and a referee who plays must not see it.
      const bool may_be_unintended =
          file.is_inline != 0 && (file.bytes.size() < min_inline_image_bytes || role != referees.get_neutral_role());
      if (!file.is_image() || may_be_unintended) continue;
      result.forwarded_file_names.push_back(file.file_name);
      const std::string name = std::format("item-{}-picture-{}.{}", item->number, mail_spec.attachments.size() + 1,
                                           file.content_type.substr(file.content_type.find('/') + 1));
      mail_spec.attachments.push_back({name, file.content_type, std::move(file.bytes)});
    }
    // The size limit applies to each mail, so the images of two are never combined.
    if (!mail_spec.attachments.empty()) break;
  }
  if (mail_spec.attachments.empty()) return;
  const Value count{{"count", mail_spec.attachments.size()}};
  const Message note{"pictures-of-item"_msg,
                     merge_values(count, {{"number", item->number},
                                          {"player", world.public_state.get_player_name(principal.player_id)}})};
  mail_spec.model.set("notes", Value::Items{make_message_argument(note)});
  enqueue_mail(unit_of_work, game, referee, std::move(mail_spec),
               {.recipient = role == RefereeRole::second ? referees.second_referee : std::nullopt});
  result.line_results.remarks.push_back({"pictures-forwarded"_msg, count});
}

}  // namespace fieldpost
