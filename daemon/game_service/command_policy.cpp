#include "daemon/game_service/command_policy.hpp"

#include <algorithm>

#include "daemon/game_service/prose_referral.hpp"
#include "engine/turn/advance.hpp"

namespace fieldpost {
namespace {

bool all_have_flag(const ParsedOrders& parsed_orders, DaemonVerb::Flag flag) {
  return !parsed_orders.commands.empty() && parsed_orders.diagnostics.empty() &&
         std::ranges::all_of(parsed_orders.commands,
                             [&](const Command& command) { return get_daemon_verb(command.verb).has_flag(flag); });
}

}  // namespace

// A question with its own time limit must be answerable even during a preview.
bool is_locked_by_preview(const World& world, PlayerId player_id) {
  return player_id != referee && (is_in_preview(world) || world.window.is_previewed) &&
         std::ranges::none_of(world.get_questions(player_id),
                              [](const Question& question) { return question.time_limit.has_value(); });
}

std::expected<void, Rejection> authorize_turn(const World& world, const Principal& principal,
                                              const ParsedOrders& parsed_orders, int expected_turn) {
  if (all_have_flag(parsed_orders, DaemonVerb::any_turn)) return {};
  // Prose is referred as an `ask` would be.
  if (principal.player_id != referee && parsed_orders.commands.empty() && !parsed_orders.has_errors() &&
      has_referable_prose(parsed_orders))
    return {};
  if (expected_turn == world.public_state.turn) {
    if (is_locked_by_preview(world, principal.player_id)) return std::unexpected(Rejection::preview_lock);
    if (principal.credential != Credential::spent) return {};
  }
  // Question numbers are never reused, so a ruling is valid while its question is open.
  const bool rules_on_open_question =
      principal.player_id == referee && all_have_flag(parsed_orders, DaemonVerb::ruling) &&
      std::ranges::any_of(world.queue, [&](const Question& question) { return question.turn <= expected_turn; });
  if (rules_on_open_question) return {};
  return std::unexpected(Rejection::stale_turn);
}

void authorize_player_verb(const CommandContext& context, const DaemonVerb& verb) {
  const Principal& principal = context.principal;
  const World& world = context.game.get_world();
  if (verb.has_flag(DaemonVerb::owner_only)) {
    if (principal.credential == Credential::referee_approved) reject_order("needs-registered-address"_msg);
    if (principal.role == GrantRole::deputy) reject_order("not-for-deputies"_msg);
  }
  if (verb.has_flag(DaemonVerb::needs_running_game) && world.public_state.is_over) reject_order("game-over"_msg);
  if (verb.has_flag(DaemonVerb::needs_active_player) && world.is_eliminated(principal.player_id))
    reject_order("you-are-out"_msg);
}

}  // namespace fieldpost
