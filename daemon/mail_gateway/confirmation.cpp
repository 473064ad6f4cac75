#include "daemon/mail_gateway/confirmation.hpp"

#include "base/text.hpp"
#include "daemon/authorization/referees.hpp"
#include "daemon/game_service/game_service.hpp"
#include "daemon/games/contacts.hpp"
#include "daemon/notifications/notifier.hpp"
#include "daemon/store/inbound_content.hpp"

namespace fieldpost {
namespace {

// Allows for a greeting. Later lines may be unmarked history, which can quote a forger's text.
constexpr std::size_t max_lines_searched_for_yes = 2;

// For an address that is both a referee's and a player's, adds the role that `inbound_mail` was parsed for.
Message add_role_to_reason(UnitOfWork& unit_of_work, const Game& game, const InboundMailRow& inbound_mail,
                           Message reason) {
  const Referees referees(unit_of_work.app, game);
  const auto& controlled_player_ids = is_same_address(inbound_mail.holder, unit_of_work.app.config.referee)
                                          ? referees.first_player_ids
                                          : referees.second_player_ids;
  if (inbound_mail.player_id == referee ? controlled_player_ids.empty()
                                        : !std::ranges::contains(controlled_player_ids, inbound_mail.player_id))
    return reason;
  return {inbound_mail.player_id == referee ? "kept-as-referee"_msg : "kept-as-player"_msg,
          {{"why", make_message_argument(reason)},
           {"player", game.get_world().public_state.get_player_name(inbound_mail.player_id)}}};
}

}  // namespace

void request_confirmation(UnitOfWork& unit_of_work, const Game& game, const InboundMailRow& inbound_mail,
                          Message reason, ReplyOptions reply) {
  // Every other reason states that the mail came from the recipient's own address.
  if (inbound_mail.is_foreign()) reason = {"kept-foreign-address"_msg, {{"address", inbound_mail.sender}}};
  reason = add_role_to_reason(unit_of_work, game, inbound_mail, std::move(reason));
  const InboundContent content = load_content(unit_of_work.store, inbound_mail.id);
  const Principal principal{inbound_mail.player_id, reply.recipient.value().role, Credential::unconfirmed};
  LineResults line_results =
      GameService(unit_of_work)
          .execute(principal, game.get_id(), {content.input_text, inbound_mail.arrival_time}, {.dry_run = true})
          .value()
          .line_results;
  line_results.remarks.append_range(content.remarks);
  reply.confirmed_mail_id = inbound_mail.id;
  reply.proposal_key = line_results.proposal_key;
  publish_event(unit_of_work, game, ConfirmationEvent{std::move(line_results), std::move(reason), std::move(reply)});
}

std::vector<InboundMailRow> list_waiting_mail(UnitOfWork& unit_of_work, const Game& game, const Contact& sender) {
  std::vector<InboundMailRow> waiting_mails = list_player_inbound(
      unit_of_work.store, game.get_id(), sender.player_id, InboundState::waiting, game.get_world().public_state.turn);
  std::erase_if(waiting_mails, [&](const InboundMailRow& inbound_mail) {
    return !is_same_address(inbound_mail.holder, sender.address);
  });
  return waiting_mails;
}

void convert_yes_to_confirm(ParsedOrders& parsed_orders) {
  const auto end = parsed_orders.skipped.begin() + std::min(parsed_orders.skipped.size(), max_lines_searched_for_yes);
  const auto affirmative_line =
      std::ranges::find(parsed_orders.skipped.begin(), end, LineKind::affirmation, &SkippedLine::kind);
  if (affirmative_line == end) return;
  const int line = affirmative_line->line;
  parsed_orders.remove_line(line);
  parsed_orders.commands.push_back({.verb = "confirm", .line = line});
}

}  // namespace fieldpost
