#include "daemon/commands/referee_commands.hpp"

#include "base/text.hpp"
#include "daemon/authorization/referees.hpp"
#include "daemon/commands/access.hpp"
#include "daemon/commands/offers.hpp"
#include "daemon/games/contacts.hpp"
#include "daemon/games/excuses.hpp"

namespace fieldpost {
namespace {

Input make_command_input(const UnitOfWork& unit_of_work, const Command& command, Time arrival_time) {
  return {.sender = referee, .time = arrival_time, .now = unit_of_work.get_time(), .orders = {{command, arrival_time}}};
}

std::string parse_unused_address(UnitOfWork& unit_of_work, const Game& game, PlayerId player_id,
                                 const Value& address_field) {
  std::string address = parse_address(unit_of_work.app, trim(address_field.get_text()));
  require_no_other_access(unit_of_work.store, game.get_id(), player_id, address);
  return address;
}

InputResult apply_command(UnitOfWork& unit_of_work, Game& game, const Command& command, Time arrival_time) {
  InputResult input_result = game.apply_input(make_command_input(unit_of_work, command, arrival_time));
  if (!input_result.receipt.rejected.empty()) throw ValidationError(input_result.receipt.rejected);
  return input_result;
}

}  // namespace

HandlerResult execute_engine_command(const CommandContext& context, const Command& command) {
  InputResult input_result = apply_command(context.unit_of_work, context.game, command, context.received_at);
  Message message = input_result.receipt.accepted.front().message;
  return {std::move(message), process_input_result(context.unit_of_work, context.game, std::move(input_result))};
}

HandlerResult admit_player(const CommandContext& context, const Command& command) {
  const auto& [unit_of_work, game, principal, arrival_time] = context;
  const auto player_id = static_cast<PlayerId>(game.get_world().players.size());
  const std::string address = parse_unused_address(unit_of_work, game, player_id, command.fields["email"]);
  const InputResult input_result = apply_command(unit_of_work, game, command, arrival_time);
  save_contact(unit_of_work.store,
               {game.get_id(), player_id, address, get_contact(unit_of_work, game, referee).format});
  EventList events = process_input_result(unit_of_work, game, input_result, player_id);
  events.append_range(EventList{InvitationEvent{player_id}, AccessGrantedEvent{player_id}});
  return {input_result.receipt.accepted.front().message, std::move(events)};
}

HandlerResult transfer_player(const CommandContext& context, const Command& command) {
  const auto& [unit_of_work, game, principal, arrival_time] = context;
  const PlayerId player_id = game.get_world().public_state.find_player(command.subject);
  const std::string address = parse_unused_address(unit_of_work, game, player_id, command.fields["to"]);
  Contact contact = get_contact(unit_of_work, game, player_id);
  if (is_same_address(address, contact.address)) reject_order("address-is-theirs"_msg, {{"address", address}});
  const InputResult input_result = apply_command(unit_of_work, game, command, arrival_time);
  contact.is_referee = 0;
  contact.timezone.clear();
  contact.format = get_contact(unit_of_work, game, referee).format;
  save_contact(unit_of_work.store, contact);
  EventList events = revoke_all_access(unit_of_work, game, player_id);
  end_absences(unit_of_work.store, game.get_id(), player_id, Time());
  events.emplace_back(AddressEvent{contact.address, {"position-taken-over"_msg, {{"player", command.subject}}}});
  events.append_range(change_address(unit_of_work, game, player_id, address));
  events.append_range(process_input_result(unit_of_work, game, input_result, player_id));
  return {input_result.receipt.accepted.front().message, std::move(events)};
}

HandlerResult reinstate_player(const CommandContext& context, const Command& command) {
  HandlerResult result = execute_engine_command(context, command);
  result.events.emplace_back(AccessGrantedEvent{context.game.get_world().public_state.find_player(command.subject)});
  return result;
}

HandlerResult correct_address(const CommandContext& context, const Command& command) {
  const auto& [unit_of_work, game, principal, arrival_time] = context;
  const PlayerId player_id = game.get_world().public_state.find_player(command.subject);
  const std::string address = parse_unused_address(unit_of_work, game, player_id, command.fields["text"]);
  const std::string old_address = get_contact(unit_of_work, game, player_id).address;
  const Referees referees(unit_of_work.app, game);
  if (std::ranges::contains(referees.first_player_ids, player_id)) mark_referee_player(unit_of_work, game, player_id);
  EventList events = change_address(unit_of_work, game, player_id, address);
  // The announcement goes to the new address, so the old one must be notified separately.
  if (!referees.first_player_ids.empty() && !is_same_address(old_address, address)) {
    events.emplace_back(AddressEvent{
        old_address,
        {"address-replaced"_msg,
         {{"player", command.subject}, {"address", address}, {"referee", unit_of_work.app.config.referee}}}});
  }
  return {{"address-changed"_msg}, std::move(events)};
}

HandlerResult appoint_second_referee(const CommandContext& context, const Command& command) {
  const auto& [unit_of_work, game, principal, arrival_time] = context;
  if (fold_case(command.subject) == "none")
    return {{"second-dismissed"_msg}, revoke_grants(unit_of_work, game, referee, GrantRole::second)};
  const PlayerId player_id = game.get_world().public_state.find_player(command.subject);
  return {{"second-offered"_msg, {{"days", confirmation_timeout.count()}}},
          offer_second_referee(
              unit_of_work, game,
              player_id == no_player ? command.subject : get_contact(unit_of_work, game, player_id).address)};
}

HandlerResult register_referee_player(const CommandContext& context, const Command& command) {
  mark_referee_player(context.unit_of_work, context.game,
                      context.game.get_world().public_state.find_player(command.subject));
  return {{"referee-plays-noted"_msg, {{"player", command.subject}}}};
}

HandlerResult renew_player_token(const CommandContext& context, const Command& command) {
  const PlayerId player_id =
      command.subject.empty() ? referee : context.game.get_world().public_state.find_player(command.subject);
  replace_token(context.unit_of_work, context.game, player_id);
  HandlerResult result{Message{"token-renewed"_msg}};
  if (player_id != referee) result.events.emplace_back(AlertEvent{player_id, {Message{"token-replaced"_msg}}});
  return result;
}

HandlerResult force_turn(const CommandContext& context, const Command& /*command*/) {
  const auto& [unit_of_work, game, principal, arrival_time] = context;
  const int turn = game.get_world().public_state.turn;
  if (game.get_world().public_state.is_over) reject_order("game-over"_msg);
  EventList events = process_input_result(
      unit_of_work, game, game.apply_input(make_time_input(unit_of_work, game, unit_of_work.get_time(), true)));
  const PublicState& public_state = game.get_world().public_state;
  if (public_state.turn == turn && !public_state.is_over)
    return {{"turn-ran-on"_msg, {{"turn", turn}}}, std::move(events)};
  return {{"turn-ran"_msg, {{"turn", turn}}}, std::move(events)};
}

bool reapply_decision(UnitOfWork& unit_of_work, Game& game, Order decision, const Message& removal_reason) {
  if (decision.verb != "admit" && game.get_world().public_state.find_player(decision.subject) == no_player)
    return false;
  if (decision.verb == "remove") decision.fields = {{"because", game.get_templates().render_message(removal_reason)}};
  return game.apply_input(make_command_input(unit_of_work, decision, unit_of_work.get_time())).receipt.rejected.empty();
}

}  // namespace fieldpost
