#include "daemon/notifications/notifier.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "daemon/authorization/referee_view.hpp"
#include "daemon/games/contacts.hpp"
#include "daemon/games/game_map.hpp"
#include "daemon/notifications/alerts.hpp"
#include "daemon/notifications/documents.hpp"
#include "daemon/notifications/enqueue.hpp"
#include "daemon/notifications/outcome_mail.hpp"
#include "daemon/store/access_grants.hpp"
#include "engine/model/describe.hpp"

namespace fieldpost {
namespace {

void enqueue_notification(UnitOfWork& unit_of_work, const Game& game, const GameStartedEvent& /*event*/) {
  const PublicStandings standings(game.get_campaign(), game.get_world());
  MailRenderBatch render_batch(unit_of_work.app);
  for (const PlayerId player_id : game.get_world().get_participants()) {
    enqueue_mail(unit_of_work, render_batch, game, player_id, "invitation",
                 [&game, &standings, player_id] { return make_invitation(game, player_id, standings); });
  }
  render_batch.render_all();
}

void enqueue_notification(UnitOfWork& unit_of_work, const Game& game, const OutcomeEvent& event) {
  enqueue_result_mails(unit_of_work, game, event.input_result, event.author);
}

void enqueue_notification(UnitOfWork& unit_of_work, const Game& game, ReceiptEvent& event) {
  auto& [sender, command_result, reply] = event;
  const PlayerId player_id = sender.player_id;
  // The commands may have replaced the token of `sender`, or revoked the access of their address.
  const Contact owner = get_contact(unit_of_work, game, player_id);
  const bool is_grantee =
      sender.role != GrantRole::none &&
      std::ranges::any_of(list_player_grants(unit_of_work.store, game.get_id(), player_id),
                          [&](const AccessGrant& access_grant) {
                            return access_grant.address == sender.address && access_grant.state != GrantState::offered;
                          });
  if (!is_grantee && sender.role == GrantRole::second) return;
  reply.recipient = is_grantee ? make_grantee_contact(owner, {.address = sender.address, .role = sender.role}) : owner;
  reply.proposal_key = command_result.line_results.proposal_key;
  if (command_result.needs_receipt) {
    record_prompt_mails(unit_of_work, game, player_id, command_result.prompts,
                        enqueue_mail(unit_of_work, game, player_id,
                                     make_receipt(unit_of_work, game, sender, command_result.line_results), reply));
  }
  for (MailSpec& mail_spec : command_result.requested_mails)
    enqueue_mail(unit_of_work, game, player_id, std::move(mail_spec), reply);
  if (sender.role != GrantRole::deputy || !command_result.needs_receipt || command_result.line_results.accepted.empty())
    return;
  command_result.line_results.proposal_key.clear();
  command_result.line_results.remarks.insert(command_result.line_results.remarks.begin(), {"entered-by-deputy"_msg});
  enqueue_mail(unit_of_work, game, player_id, make_receipt(unit_of_work, game, owner, command_result.line_results),
               {.limit = reply.limit, .recipient = owner});
}

void enqueue_notification(UnitOfWork& unit_of_work, const Game& game, const ConfirmationEvent& event) {
  const PlayerId player_id = event.reply.recipient.value().player_id;
  MailSpec mail_spec{"confirm",
                     "confirm",
                     {{"turn", game.get_world().public_state.turn}, {"why_kept", make_message_argument(event.reason)}}};
  if (player_id == referee) {
    add_line_results(game.get_rules(), event.preview, mail_spec.model);
  } else {
    mail_spec = player_mail::make_confirmation_request({game.get_rules(), make_view(game.get_world(), player_id)},
                                                       event.preview, event.reason);
  }
  enqueue_mail(unit_of_work, game, player_id, std::move(mail_spec), event.reply);
}

void enqueue_notification(UnitOfWork& unit_of_work, const Game& game, const MessageEvent& event) {
  enqueue_messages(unit_of_work, game, event.player_id, "message", event.messages, event.reply);
}

void enqueue_notification(UnitOfWork& unit_of_work, const Game& game, const AlertEvent& event) {
  enqueue_messages(unit_of_work, game, event.player_id, "alert", event.messages, event.reply);
}

void enqueue_notification(UnitOfWork& unit_of_work, const Game& game, AddressEvent& event) {
  auto& [address, message] = event;
  message.arguments.set("game", game.row.name);
  send_alert(unit_of_work.app, address, message.key + " " + game.row.name, message);
}

void disclose_to_second_referee(UnitOfWork& unit_of_work, const Game& game, const DisclosureEvent& event) {
  const Referees referees(unit_of_work.app, game);
  if (referees.second_referee && referees.second_player_ids.empty())
    enqueue_messages(unit_of_work, game, referee, "message", event.messages, {.recipient = referees.second_referee});
}

void enqueue_notification(UnitOfWork& unit_of_work, const Game& game, const DisclosureEvent& event) {
  if (event.messages.empty()) return;
  enqueue_for_players(
      unit_of_work, game, game.get_world().get_active_players(),
      {"message", "message", {{"notes", DocumentConverter(game.get_world().public_state)(event.messages)}}});
  disclose_to_second_referee(unit_of_work, game, event);
}

void enqueue_notification(UnitOfWork& unit_of_work, const Game& game, const InvitationEvent& event) {
  const PublicStandings standings(game.get_campaign(), game.get_world());
  enqueue_mail(unit_of_work, game, event.player_id, make_invitation(game, event.player_id, standings),
               {.recipient = event.recipient});
}

void enqueue_notification(UnitOfWork& unit_of_work, const Game& game, const AccessGrantedEvent& event) {
  const auto& [player_id, recipient] = event;
  const RowId report_mail_id =
      enqueue_mail(unit_of_work, game, player_id, make_report(game, player_id), {.recipient = recipient});
  std::vector<AskedQuestion> open_prompts;
  for (const Question& question : game.get_world().get_questions(player_id))
    open_prompts.push_back({player_id, question.kind, question.subject});
  if (!recipient) record_prompt_mails(unit_of_work, game, player_id, open_prompts, report_mail_id);
  const View view = make_view(game.get_world(), player_id);
  for (const Battle& battle : view.battles) {
    enqueue_mail(unit_of_work, game, player_id,
                 player_mail::make_battle_mail({game.get_rules(), view}, battle.name,
                                               {{"battle-continues"_msg, {{"battle", battle.name}}}}),
                 {.recipient = recipient});
  }
}

void enqueue_notification(UnitOfWork& unit_of_work, const Game& game, const AccessOfferedEvent& event) {
  enqueue_mail(unit_of_work, game, event.invitee.player_id,
               {"confirm", "offer", {{"offer", make_message_argument(event.offer)}}}, {.recipient = event.invitee});
}

void enqueue_notification(UnitOfWork& unit_of_work, const Game& game, const SecondRefereeEvent& event) {
  enqueue_mail(unit_of_work, game, referee,
               {"invitation", "referee-second", make_queue_model(unit_of_work, game, RefereeRole::second)},
               {.recipient = event.second_referee});
}

void enqueue_notification(UnitOfWork& unit_of_work, const Game& game, const ReportSharedEvent& event) {
  View view = make_view(game.get_world(), event.owner_id);
  view.orders.clear();
  MailSpec shared_report{"share", "shared-report", player_mail::make_report({game.get_rules(), view}).model};
  shared_report.draw_map = [&game, view] {
    return draw_map(game.get_rules(), view, game.get_templates(), get_backdrop(game), ImageFormat::png);
  };
  enqueue_mail(unit_of_work, game, event.recipient_id, std::move(shared_report));
}

void enqueue_notification(UnitOfWork& unit_of_work, const Game& game, const ReminderEvent& event) {
  const PlayerId player_id = event.player_id;
  std::vector<Message> waiting_notices;
  for (const InboundMailRow& inbound_mail : list_player_inbound(
           unit_of_work.store, game.get_id(), player_id, InboundState::waiting, game.get_world().public_state.turn)) {
    waiting_notices.push_back({"letter-waits"_msg, {{"arrived", make_time_argument(inbound_mail.arrival_time)}}});
  }
  for (const InboundMailRow& inbound_mail : list_player_inbound(
           unit_of_work.store, game.get_id(), player_id, InboundState::ignored, game.get_world().public_state.turn)) {
    waiting_notices.push_back({"letter-was-ignored"_msg, {{"arrived", make_time_argument(inbound_mail.arrival_time)}}});
  }
  enqueue_mail(unit_of_work, game, player_id,
               player_mail::make_reminder({game.get_rules(), make_view(game.get_world(), player_id)}, waiting_notices));
}

void enqueue_notification(UnitOfWork& unit_of_work, const Game& game, const QueueEvent& event) {
  Value model = make_queue_model(unit_of_work, game, event.second_referee ? RefereeRole::second : RefereeRole::first);
  model.set("reminder", event.is_reminder);
  enqueue_mail(unit_of_work, game, referee, {event.is_reminder ? "reminder" : "queue", "queue", std::move(model)},
               {.recipient = event.second_referee});
}

}  // namespace

void publish_event(UnitOfWork& unit_of_work, const Game& game, DomainEvent event) {
  std::visit([&](auto& alternative) { enqueue_notification(unit_of_work, game, alternative); }, event);
}

void publish_events(UnitOfWork& unit_of_work, const Game& game, EventList events) {
  for (DomainEvent& event : events) publish_event(unit_of_work, game, std::move(event));
}

void CombiningPublisher::publish_events(EventList events) {
  for (DomainEvent& event : events) {
    const auto* disclosure = std::get_if<DisclosureEvent>(&event);
    if (auto* outcome_event = std::get_if<OutcomeEvent>(&event)) {
      add_outcome(std::move(*outcome_event));
    } else if (disclosure != nullptr && !pending_.notices.empty()) {
      add_disclosure(*disclosure);
    } else {
      publish_event(unit_of_work_, game_, std::move(event));
    }
  }
}

void CombiningPublisher::flush_notices() {
  const InputResult outcome = std::exchange(pending_, {});
  if (outcome.sends_reports || !outcome.notices.empty() || !outcome.timeouts.empty() ||
      !outcome.asked_questions.empty())
    enqueue_result_mails(unit_of_work_, game_, outcome, no_player);
}

void CombiningPublisher::add_outcome(OutcomeEvent event) {
  InputResult& outcome = event.input_result;
  // What concerns an author is left out of that outcome alone, so it cannot be combined.
  if (event.author != no_player) return publish_event(unit_of_work_, game_, std::move(event));
  pending_.notices.append_range(outcome.notices);
  pending_.timeouts.append_range(outcome.timeouts);
  pending_.asked_questions.append_range(outcome.asked_questions);
  pending_.started_turn = outcome.started_turn;
  pending_.sends_reports = outcome.sends_reports;
  // Reports describe the game as it is now, and the next command may change it.
  if (outcome.sends_reports) flush_notices();
}

void CombiningPublisher::add_disclosure(const DisclosureEvent& event) {
  if (event.messages.empty()) return;
  for (const PlayerId player_id : game_.get_world().get_active_players()) {
    for (const Message& message : event.messages) pending_.notices.push_back({player_id, "message", message});
  }
  disclose_to_second_referee(unit_of_work_, game_, event);
}

}  // namespace fieldpost
