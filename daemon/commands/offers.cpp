#include "daemon/commands/offers.hpp"

#include "daemon/authorization/referees.hpp"
#include "daemon/commands/access.hpp"
#include "daemon/games/contacts.hpp"

namespace fieldpost {
namespace {

// Each offer is an unsolicited mail.
constexpr int max_offers_per_week = 5;

void require_eligible_grantee(UnitOfWork& unit_of_work, const Game& game, const AccessGrant& access_grant) {
  const PublicState& public_state = game.get_world().public_state;
  const bool is_referee = is_same_address(access_grant.address, unit_of_work.app.config.referee);
  const std::vector<PlayerId> player_ids =
      list_accessible_players(unit_of_work.store, game.get_id(), access_grant.address);
  const Referees referees(unit_of_work.app, game);
  if (access_grant.role == GrantRole::second) {
    if (is_referee ||
        std::ranges::any_of(player_ids, [&](PlayerId player_id) { return referees.is_referee_ally(player_id); }))
      reject_order("second-unfit"_msg);
    return;
  }
  if (is_same_address(access_grant.address, get_contact(unit_of_work, game, access_grant.player_id).address))
    reject_order("address-is-yours"_msg, {{"address", access_grant.address}});
  if (access_grant.role != GrantRole::deputy)
    return require_no_other_access(unit_of_work.store, game.get_id(), access_grant.player_id, access_grant.address);
  const bool is_second_referee =
      referees.second_referee && is_same_address(referees.second_referee->address, access_grant.address);
  if ((is_referee && player_ids.empty()) || is_second_referee ||
      std::ranges::any_of(player_ids, [&](PlayerId player_id) {
        return !public_state.are_allied(player_id, access_grant.player_id);
      })) {
    reject_order("deputy-unfit"_msg);
  }
}

Value make_grant_arguments(const Game& game, const AccessGrant& access_grant) {
  return {{"game", game.row.name},
          {"player", game.get_world().public_state.get_player_name(access_grant.player_id)},
          {"address", access_grant.address},
          {"from", make_time_argument(access_grant.start_time)},
          {"until",
           access_grant.end_time == infinite_time ? Value() : make_time_argument(access_grant.end_time - Duration(1))}};
}

EventList activate_grant(UnitOfWork& unit_of_work, const Game& game, AccessGrant access_grant) {
  access_grant.state = GrantState::active;
  save_access_grant(unit_of_work.store, access_grant);
  const Contact contact = make_grantee_contact(get_contact(unit_of_work, game, access_grant.player_id), access_grant);
  if (access_grant.role == GrantRole::second) return {SecondRefereeEvent{contact}};
  EventList events;
  if (access_grant.role == GrantRole::deputy)
    events.emplace_back(MessageEvent{access_grant.player_id,
                                     {{"deputy-begins"_msg, make_grant_arguments(game, access_grant)}},
                                     {.recipient = contact}});
  events.emplace_back(AccessGrantedEvent{access_grant.player_id, contact});
  return events;
}

MessageEvent make_owner_message_event(UnitOfWork& unit_of_work, const Game& game, PlayerId player_id,
                                      const Message& message) {
  return {player_id, {message}, {.recipient = get_contact(unit_of_work, game, player_id)}};
}

EventList accept_address(UnitOfWork& unit_of_work, const Game& game, const AccessGrant& access_grant) {
  const Config& config = unit_of_work.app.config;
  const std::string old_address = get_contact(unit_of_work, game, access_grant.player_id).address;
  if (is_same_address(old_address, config.referee) || is_same_address(access_grant.address, config.referee))
    mark_referee_player(unit_of_work, game, access_grant.player_id);
  Value arguments = make_grant_arguments(game, access_grant);
  if (access_grant.role == GrantRole::address) {
    EventList events{
        make_owner_message_event(unit_of_work, game, access_grant.player_id, {"address-added"_msg, arguments})};
    events.append_range(activate_grant(unit_of_work, game, access_grant));
    return events;
  }
  EventList events = change_address(unit_of_work, game, access_grant.player_id, access_grant.address);
  arguments.set("referee", config.referee);
  events.emplace_back(AddressEvent{old_address, {"address-replaced"_msg, arguments}});
  return events;
}

}  // namespace

EventList make_offer(UnitOfWork& unit_of_work, const Game& game, AccessGrant access_grant) {
  access_grant.game = game.get_id();
  access_grant.state = GrantState::offered;
  access_grant.offer_time = unit_of_work.get_time();
  require_eligible_grantee(unit_of_work, game, access_grant);
  if (count_offers(unit_of_work.store, game.get_id(), access_grant.player_id,
                   unit_of_work.get_time() - std::chrono::weeks(1)) >= max_offers_per_week) {
    reject_order("too-many-offers"_msg, {{"most", max_offers_per_week}});
  }
  const bool is_deputy = access_grant.role == GrantRole::deputy;
  EventList events;
  if (access_grant.role != GrantRole::address)
    events = revoke_grants(unit_of_work, game, access_grant.player_id, access_grant.role);
  for (const AccessGrant& earlier_grant :
       list_player_grants(unit_of_work.store, game.get_id(), access_grant.player_id)) {
    if (is_same_address(earlier_grant.address, access_grant.address)) revoke_grant(unit_of_work, earlier_grant);
  }
  if (!is_deputy) access_grant.end_time = unit_of_work.get_time() + confirmation_timeout;
  save_access_grant(unit_of_work.store, access_grant);
  const Message offer{is_deputy                           ? "offer-deputy"_msg
                      : access_grant.player_id == referee ? "offer-second"_msg
                                                          : "offer-address"_msg,
                      make_grant_arguments(game, access_grant)};
  events.emplace_back(AccessOfferedEvent{
      make_grantee_contact(get_contact(unit_of_work, game, access_grant.player_id), access_grant), offer});
  return events;
}

EventList offer_second_referee(UnitOfWork& unit_of_work, const Game& game, const std::string& input_text) {
  return make_offer(
      unit_of_work, game,
      {.player_id = referee, .address = parse_address(unit_of_work.app, input_text), .role = GrantRole::second});
}

EventList accept_offer(UnitOfWork& unit_of_work, Game& game, AccessGrant access_grant) {
  try {
    require_eligible_grantee(unit_of_work, game, access_grant);
  } catch (const ValidationError&) {
    // The grantee has gained a role in the game since the offer.
    revoke_grant(unit_of_work, access_grant);
    return {AddressEvent{access_grant.address, {"offer-lapsed"_msg}}};
  }
  const Referees referees_before(unit_of_work.app, game);
  if (access_grant.role != GrantRole::deputy) access_grant.end_time = infinite_time;
  EventList events;
  if (access_grant.role == GrantRole::second) {
    events = activate_grant(unit_of_work, game, access_grant);
  } else if (access_grant.role != GrantRole::deputy) {
    events = accept_address(unit_of_work, game, access_grant);
  } else {
    events.emplace_back(make_owner_message_event(unit_of_work, game, access_grant.player_id, {"deputy-accepted"_msg}));
    access_grant.state = GrantState::accepted;
    save_access_grant(unit_of_work.store, access_grant);
    if (access_grant.start_time > unit_of_work.get_time()) {
      events.emplace_back(
          AddressEvent{access_grant.address, {"offer-accepted-early"_msg, make_grant_arguments(game, access_grant)}});
      return events;
    }
    events.append_range(activate_grant(unit_of_work, game, access_grant));
  }
  events.emplace_back(DisclosureEvent{Referees(unit_of_work.app, game).get_changes_since(referees_before)});
  return events;
}

EventList process_due_grants(UnitOfWork& unit_of_work, const Game& game, Time until) {
  EventList events;
  for (const AccessGrant& access_grant : list_due_grants(unit_of_work.store, game.get_id(), until)) {
    if (access_grant.end_time > until) {
      events.append_range(activate_grant(unit_of_work, game, access_grant));
    } else if (access_grant.role == GrantRole::deputy && !game.get_world().public_state.is_over) {
      events.append_range(revoke_grants(unit_of_work, game, access_grant.player_id, access_grant.role));
      events.emplace_back(make_owner_message_event(
          unit_of_work, game, access_grant.player_id,
          {"deputy-has-ended"_msg, {{"unanswered", access_grant.state == GrantState::offered}}}));
    } else {
      revoke_grant(unit_of_work, access_grant);
      if (access_grant.player_id == referee)
        events.emplace_back(make_owner_message_event(unit_of_work, game, referee, {"second-never-confirmed"_msg}));
    }
  }
  return events;
}

}  // namespace fieldpost
