#include "daemon/commands/sharing.hpp"

#include "daemon/store/rate_events.hpp"

namespace fieldpost {
namespace {

// For each sharing player and turn. A turn with phases has more than one report.
constexpr int max_shares_per_turn = 6;
constexpr int max_shares_per_recipient = 2;

}  // namespace

HandlerResult share_report(const CommandContext& context, const Command& command) {
  const auto& [unit_of_work, game, principal, received_at] = context;
  const PlayerId player_id = principal.player_id;
  const PlayerId recipient = game.get_world().public_state.find_player(command.subject);
  const World& world = game.get_world();
  const std::string& recipient_name = world.public_state.get_player_name(recipient);
  if (!world.public_state.is_over) {
    if (world.is_eliminated(player_id)) reject_order("you-are-out"_msg);
    if (world.is_eliminated(recipient)) reject_order("share-recipient-out"_msg, {{"player", recipient_name}});
  }
  const RateKey key{game.get_id(), player_id, "share", world.public_state.turn};
  const std::string label = std::to_string(to_index(recipient));
  const std::vector<RateEvent> shares = list_rate_events(unit_of_work.store, key);
  if (std::ranges::count(shares, label, &RateEvent::label) >= max_shares_per_recipient)
    reject_order("share-recipient-limit"_msg, {{"player", recipient_name}, {"limit", max_shares_per_recipient}});
  if (std::ssize(shares) >= max_shares_per_turn) reject_order("share-turn-limit"_msg, {{"limit", max_shares_per_turn}});
  add_rate_event(unit_of_work.store, key, {unit_of_work.get_time(), label});

  return {{"report-shared"_msg, {{"player", recipient_name}}}, {ReportSharedEvent{player_id, recipient}}};
}

}  // namespace fieldpost
