#include "daemon/game_service/foreign_mail.hpp"

#include "base/text.hpp"
#include "daemon/authorization/sender_lookup.hpp"
#include "daemon/game_service/request.hpp"
#include "daemon/games/command_parser.hpp"
#include "daemon/games/contacts.hpp"
#include "daemon/notifications/notifier.hpp"
#include "daemon/store/inbound_content.hpp"
#include "daemon/store/rate_events.hpp"

namespace fieldpost {
namespace {

// Per player and turn.
constexpr int max_foreign_follow_ups = 20;
constexpr int max_foreign_reports = 3;

// The referee decides by the sender's address and cannot see the text. So `inbound_mail` must not have failed DMARC,
// nor answer a closed turn (rule C14).
bool is_allowable(Store& store, const InboundMailRow& inbound_mail) {
  const InboundContent content = load_content(store, inbound_mail.id);
  return !content.dmarc_failed && std::ranges::any_of(content.tokens, [&](const std::string& text) {
    const std::optional<Token> token = find_token(store, text);
    return token && token->game == inbound_mail.game && token->player_id == inbound_mail.player_id &&
           token->turn == inbound_mail.turn;
  });
}

void apply_allowed_mail(UnitOfWork& unit_of_work, Game& game, InboundMailRow inbound_mail) {
  Contact sender_contact = get_contact(unit_of_work, game, inbound_mail.player_id);
  for (const AccessGrant& access_grant :
       list_player_grants(unit_of_work.store, game.get_id(), inbound_mail.player_id)) {
    if (is_same_address(access_grant.address, inbound_mail.holder))
      sender_contact = make_grantee_contact(sender_contact, access_grant);
  }
  const std::string text = load_content(unit_of_work.store, inbound_mail.id).input_text;
  CommandResult result = execute_request({unit_of_work,
                                          game,
                                          {inbound_mail.player_id, sender_contact.role, Credential::referee_approved},
                                          inbound_mail.arrival_time},
                                         {text, parse_commands(game, inbound_mail.player_id, text), inbound_mail.id});
  inbound_mail.state = InboundState::done;
  record_line_counts(unit_of_work.store, inbound_mail, result);
  result.line_results.remarks.insert(result.line_results.remarks.begin(),
                                     {"allowed-by-referee"_msg, {{"address", inbound_mail.sender}}});
  result.needs_receipt = true;
  // The receipt shows the player's state before the next mail is applied.
  publish_event(unit_of_work, game, ReceiptEvent{sender_contact, std::move(result), {.limit = ReplyLimit::token}});
}

}  // namespace

bool is_foreign_follow_up(UnitOfWork& unit_of_work, const Token& token, const std::string& sender) {
  if (!token.grantee_address.empty()) {
    const std::optional<AccessGrant> access_grant =
        find_token_grant(unit_of_work.store, token, unit_of_work.get_time());
    if (!access_grant || !has_access(*access_grant, unit_of_work.get_time())) return false;
  }
  const std::string holder = get_holder(unit_of_work.app, token);
  const std::vector<InboundMailRow> foreign_mails =
      list_foreign_mail(unit_of_work.store, token.game, token.player_id, token.turn);
  return std::ssize(foreign_mails) < max_foreign_follow_ups &&
         std::ranges::any_of(
             foreign_mails,
             [&](const InboundMailRow& inbound_mail) {
               return is_same_address(inbound_mail.sender, sender) && is_same_address(inbound_mail.holder, holder);
             });
}

void report_foreign_mail(UnitOfWork& unit_of_work, const Game& game, const InboundMailRow& inbound_mail) {
  const World& world = game.get_world();
  if (inbound_mail.player_id == referee || inbound_mail.sender.empty() || world.public_state.is_over ||
      world.is_eliminated(inbound_mail.player_id) || !is_allowable(unit_of_work.store, inbound_mail)) {
    return;
  }
  const RateKey key{game.get_id(), inbound_mail.player_id, "foreign-letter", inbound_mail.turn};
  const std::vector<RateEvent> reports = list_rate_events(unit_of_work.store, key);
  if (std::ssize(reports) >= max_foreign_reports ||
      find_by(reports, &RateEvent::label, inbound_mail.sender) != nullptr) {
    return;
  }
  add_rate_event(unit_of_work.store, key, {unit_of_work.get_time(), inbound_mail.sender});
  const Value arguments{{"player", world.public_state.get_player_name(inbound_mail.player_id)},
                        {"address", inbound_mail.sender}};
  publish_event(
      unit_of_work, game,
      AlertEvent{referee, {{"foreign-letter-waits"_msg, arguments}, {"foreign-letter-commands"_msg, arguments}}});
}

HandlerResult allow_foreign_mail(const CommandContext& context, const Command& command) {
  const auto& [unit_of_work, game, principal, received_at] = context;
  const PublicState& public_state = game.get_world().public_state;
  const std::string input_text(trim(command.fields["text"].get_text()));
  const std::string address = input_text.empty() ? "" : parse_address(unit_of_work.app, input_text);
  std::vector<InboundMailRow> foreign_mails = list_foreign_mail(
      unit_of_work.store, game.get_id(), public_state.find_player(command.subject), public_state.turn);
  std::erase_if(foreign_mails, [&](const InboundMailRow& inbound_mail) {
    return inbound_mail.state != InboundState::waiting || inbound_mail.sender.empty() ||
           (!address.empty() && !is_same_address(inbound_mail.sender, address)) ||
           !is_allowable(unit_of_work.store, inbound_mail);
  });
  if (foreign_mails.empty()) {
    reject_order("no-foreign-letter"_msg,
                 {{"player", command.subject}, {"address", address}, {"turn", public_state.turn}});
  }
  const std::string sender = foreign_mails.front().sender;
  if (std::ranges::any_of(foreign_mails, [&](const InboundMailRow& inbound_mail) {
        return !is_same_address(inbound_mail.sender, sender);
      }))
    reject_order("foreign-sender-ambiguous"_msg, {{"player", command.subject}, {"address", sender}});
  for (const InboundMailRow& inbound_mail : foreign_mails) apply_allowed_mail(unit_of_work, game, inbound_mail);
  return {{"foreign-letters-allowed"_msg,
           {{"player", command.subject}, {"address", sender}, {"count", foreign_mails.size()}}}};
}

}  // namespace fieldpost
