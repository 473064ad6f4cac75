#include "daemon/commands/access.hpp"

#include "daemon/authorization/referees.hpp"
#include "daemon/commands/offers.hpp"
#include "daemon/games/contacts.hpp"
#include "daemon/mime/address.hpp"
#include "daemon/platform/files.hpp"
#include "daemon/store/outbox.hpp"
#include "daemon/store/proposals.hpp"
#include "engine/turn/membership.hpp"

namespace fieldpost {
namespace {

EventList register_referees(UnitOfWork& unit_of_work, const Game& game) {
  const auto& initial_referees = game.get_world().state.get<InitialReferees>();
  for (const PlayerId player_id : initial_referees.playing_referees) mark_referee_player(unit_of_work, game, player_id);
  EventList events;
  try {
    if (!initial_referees.second_referee.empty())
      events = offer_second_referee(unit_of_work, game, initial_referees.second_referee);
  } catch (const ValidationError& validation_error) {
    throw UserError("second_referee: " +
                    game.get_templates().render_message(validation_error.diagnostics.front().cause));
  }
  events.emplace_back(DisclosureEvent{Referees(unit_of_work.app, game).get_changes_since({})});
  return events;
}

}  // namespace

void discard_pending_mail(UnitOfWork& unit_of_work, RowId game, PlayerId player_id, const std::string& address) {
  discard_held_mail(unit_of_work.store, game, player_id, address);
  if (address.empty()) delete_proposal_sets(unit_of_work.store, game, player_id);
  for (MailRow& mail : list_queued_mail(unit_of_work.store, game, player_id)) {
    if (!address.empty() && !is_same_address(mail.recipient, address)) continue;
    mail.state = OutboundState::dropped;
    update_mail(unit_of_work.store, mail);
  }
}

EventList change_address(UnitOfWork& unit_of_work, const Game& game, PlayerId player_id, const std::string& address) {
  for (const AccessGrant& access_grant : list_player_grants(unit_of_work.store, game.get_id(), player_id)) {
    if (is_same_address(access_grant.address, address)) revoke_grant(unit_of_work, access_grant);
  }
  Contact contact = load_contact(unit_of_work.store, game.get_id(), player_id);
  discard_pending_mail(unit_of_work, game.get_id(), player_id, std::exchange(contact.address, address));
  ++contact.generation;
  save_contact(unit_of_work.store, contact);
  return {InvitationEvent{player_id, contact}, AccessGrantedEvent{player_id}};
}

void revoke_grant(UnitOfWork& unit_of_work, AccessGrant access_grant) {
  access_grant.state = GrantState::ended;
  save_access_grant(unit_of_work.store, access_grant);
  discard_pending_mail(unit_of_work, access_grant.game, access_grant.player_id, access_grant.address);
}

EventList revoke_grants(UnitOfWork& unit_of_work, const Game& game, PlayerId player_id, GrantRole role) {
  EventList events;
  for (const AccessGrant& access_grant : list_player_grants(unit_of_work.store, game.get_id(), player_id)) {
    if (access_grant.role != role) continue;
    revoke_grant(unit_of_work, access_grant);
    if (role == GrantRole::deputy && access_grant.state != GrantState::offered)
      events.emplace_back(
          AddressEvent{access_grant.address,
                       {"deputy-ends"_msg, {{"player", game.get_world().public_state.get_player_name(player_id)}}}});
  }
  return events;
}

EventList revoke_all_access(UnitOfWork& unit_of_work, const Game& game, PlayerId player_id) {
  EventList events;
  for (const GrantRole role : {GrantRole::deputy, GrantRole::address, GrantRole::new_address}) {
    events.append_range(revoke_grants(unit_of_work, game, player_id, role));
  }
  end_absences(unit_of_work.store, game.get_id(), player_id, unit_of_work.get_time());
  discard_pending_mail(unit_of_work, game.get_id(), player_id, "");
  replace_token(unit_of_work, game, player_id);
  return events;
}

EventList process_input_result(UnitOfWork& unit_of_work, const Game& game, InputResult input_result, PlayerId author) {
  EventList events;
  if (input_result.started_turn && game.get_world().public_state.turn == 1)
    events = register_referees(unit_of_work, game);
  for (const Notice& notice : input_result.notices) {
    if (notice.message.key == player_removed_key)
      events.append_range(revoke_all_access(unit_of_work, game, notice.recipient));
  }
  events.emplace_back(OutcomeEvent{std::move(input_result), author});
  return events;
}

}  // namespace fieldpost
