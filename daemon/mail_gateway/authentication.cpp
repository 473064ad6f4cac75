#include "daemon/mail_gateway/authentication.hpp"

#include "base/text.hpp"
#include "daemon/authorization/referees.hpp"
#include "daemon/authorization/sender_lookup.hpp"
#include "daemon/commands/offers.hpp"
#include "daemon/game_service/foreign_mail.hpp"
#include "daemon/game_service/game_service.hpp"
#include "daemon/game_service/prose_referral.hpp"
#include "daemon/game_service/scheduler.hpp"
#include "daemon/games/command_parser.hpp"
#include "daemon/games/contacts.hpp"
#include "daemon/mail_gateway/confirmation.hpp"
#include "daemon/mail_gateway/loop_guard.hpp"
#include "daemon/mail_gateway/preprocess.hpp"
#include "daemon/notifications/notifier.hpp"
#include "daemon/store/serialization.hpp"
#include "engine/turn/advance.hpp"

namespace fieldpost {
namespace {

bool has_only_confirm(const ParsedOrders& parsed_orders) {
  return !parsed_orders.commands.empty() && parsed_orders.diagnostics.empty() &&
         std::ranges::all_of(parsed_orders.commands, [](const Command& command) { return command.verb == "confirm"; });
}

class MailProcessor {
 public:
  MailProcessor(UnitOfWork& unit_of_work, InboundMailRow inbound_mail, bool is_inbox_complete)
      : unit_of_work_(unit_of_work),
        mail_(std::move(inbound_mail)),
        content_(load_content(unit_of_work.store, mail_.id)),
        is_inbox_complete_(is_inbox_complete) {}

  void process_inbound() {
    advance_games_for_tokens();
    std::vector<Token> authorized_tokens;
    std::optional<Token> foreign_token;
    for (const std::string& text : content_.tokens) {
      const auto token = find_token(unit_of_work_.store, text);
      if (!token) continue;
      if (auto authorized_token = authorize_token(unit_of_work_.app, *token, mail_.sender, mail_.arrival_time)) {
        authorized_tokens.push_back(std::move(*authorized_token));
      } else if (grants_access(unit_of_work_.store, *token, mail_.arrival_time)) {
        revoke_exposed_token(*token, {"token-misused"_msg, {{"address", mail_.sender}}});
        foreign_token = token;
      } else if (!foreign_token && is_foreign_follow_up(unit_of_work_, *token, mail_.sender)) {
        foreign_token = token;
      }
    }
    if (!authorized_tokens.empty()) {
      const bool has_two_roles = std::ranges::any_of(authorized_tokens, [&](const Token& token) {
        return token.game == authorized_tokens.front().game && token.player_id != authorized_tokens.front().player_id;
      });
      mail_.holder = get_holder(unit_of_work_.app, authorized_tokens.front());
      return authorized_tokens.front().grantee_address.empty()
                 ? process_with_token(authorized_tokens.front(), has_two_roles)
                 : process_grantee_mail(authorized_tokens.front(), has_two_roles);
    }
    std::vector<Contact> sender_contacts = list_sender_contacts(unit_of_work_.app, mail_.sender, mail_.arrival_time);
    if (foreign_token) return hold_with_foreign_token(*foreign_token, std::move(sender_contacts));
    if (sender_contacts.empty()) return save_state(InboundState::unknown_sender);
    hold_for_contact(select_best_contact(unit_of_work_, sender_contacts, mail_.subject, content_.input_text));
  }

 private:
  void hold_for_contact(const Contact& contact) {
    mail_.holder = contact.address;
    hold_mail(open_game(contact.game, contact.player_id, contact.role), {"kept-no-token"_msg});
  }

  // A sender with `sender_contacts` in the token's game may have replied to a forwarded mail with their own orders.
  // Those must not be shown to the token's holder, so a tie goes to the sender.
  void hold_with_foreign_token(const Token& token, std::vector<Contact> sender_contacts) {
    std::erase_if(sender_contacts, [&](const Contact& contact) { return contact.game != token.game; });
    std::vector<Contact> candidates = std::move(sender_contacts);
    Contact holder = get_contact(unit_of_work_, unit_of_work_.get_game(token.game), token.player_id);
    if (const auto access_grant = find_token_grant(unit_of_work_.store, token, mail_.arrival_time))
      holder = make_grantee_contact(holder, *access_grant);
    candidates.push_back(std::move(holder));
    const std::string no_subject;
    const Contact& selected_contact = select_best_contact(unit_of_work_, candidates, no_subject, content_.input_text);
    if (&selected_contact == &candidates.back() || selected_contact.player_id != token.player_id)
      mail_.token_player_id = token.player_id;
    hold_for_contact(selected_contact);
  }

  // `is_confirmation_expected` is set if the mail's token came in a `confirm` mail.
  ParsedOrders parse_text(const Game& game, PlayerId player_id, bool is_confirmation_expected) const {
    ParsedOrders parsed_orders = parse_commands(game, player_id, content_.input_text);
    if (parsed_orders.skipped.empty() || !answered_key_.empty()) return parsed_orders;
    if (is_confirmation_expected || !list_waiting_mail(unit_of_work_, game, get_sender_contact(game)).empty())
      convert_yes_to_confirm(parsed_orders);
    return parsed_orders;
  }

  // After a restore, a mail can answer a turn that has yet to be run again, which issues the same tokens as before.
  void advance_games_for_tokens() {
    const auto is_known_token = [&](const std::string& text) {
      return find_token(unit_of_work_.store, text).has_value();
    };
    if (!is_inbox_complete_ || content_.tokens.empty() || std::ranges::any_of(content_.tokens, is_known_token)) return;
    std::vector<Contact> sender_contacts = list_sender_contacts(unit_of_work_.app, mail_.sender, mail_.arrival_time);
    sender_contacts.resize(std::min(sender_contacts.size(), max_candidate_games));
    for (const Contact& contact : sender_contacts) {
      if (get_game_row(unit_of_work_.store, contact.game).error.empty())
        advance_time(unit_of_work_, unit_of_work_.get_game(contact.game), mail_.arrival_time - Duration(1));
    }
  }

  void revoke_exposed_token(const Token& token, const Message& reason) {
    const Game& game = unit_of_work_.get_game(token.game);
    replace_token(unit_of_work_, game, token.player_id);
    if (!try_acquire_token_alert(unit_of_work_, game, token.player_id)) return;
    const std::vector<Message> messages{reason, {"token-replaced"_msg}};
    publish_event(unit_of_work_, game, AlertEvent{token.player_id, messages});
    if (token.player_id != referee) return;
    if (const auto second_referee = Referees(unit_of_work_.app, game).second_referee)
      publish_event(unit_of_work_, game, AlertEvent{referee, {messages.back()}, {.recipient = second_referee}});
  }

  void process_grantee_mail(const Token& token, bool has_two_roles) {
    const std::optional<AccessGrant> access_grant = find_token_grant(unit_of_work_.store, token, mail_.arrival_time);
    if (access_grant && has_access(*access_grant, mail_.arrival_time))
      return process_with_token(token, has_two_roles, access_grant->role);
    // A sender without access gets no receipt, which would show the player's state.
    Game& game = unit_of_work_.get_game(token.game);
    save_state(InboundState::done);
    if (content_.dmarc_failed || (access_grant && access_grant->state != GrantState::offered)) return;
    if (!access_grant || is_token_revoked(unit_of_work_.store, token))
      return publish_event(unit_of_work_, game, AddressEvent{token.grantee_address, {"offer-lapsed"_msg}});
    const ParsedOrders parsed_orders = parse_text(game, token.player_id, true);
    if (find_by(parsed_orders.commands, &Command::verb, "confirm") == nullptr)
      return publish_event(unit_of_work_, game, AddressEvent{token.grantee_address, {"offer-unanswered"_msg}});
    if (content_.has_other_recipients) revoke_exposed_token(token, {"token-shared"_msg});
    publish_events(unit_of_work_, game, accept_offer(unit_of_work_, game, *access_grant));
  }

  // Reloads the contact, because its token may have been replaced since processing began.
  Contact get_sender_contact(const Game& game) const {
    const Contact owner = get_contact(unit_of_work_, game, mail_.player_id);
    for (const AccessGrant& access_grant :
         role_ == GrantRole::none ? std::vector<AccessGrant>()
                                  : list_player_grants(unit_of_work_.store, game.get_id(), mail_.player_id)) {
      if (is_same_address(access_grant.address, mail_.holder)) return make_grantee_contact(owner, access_grant);
    }
    return owner;
  }

  // Whatever was due before the mail arrived runs first. A turn that is only ready to run waits for the mail that has
  // already arrived.
  Game& open_game(RowId game_id, PlayerId player_id, GrantRole role) {
    role_ = role;
    Game& game = unit_of_work_.get_game(game_id);
    if (is_inbox_complete_ && (get_next_due_time(game.get_world()) != Time() ||
                               game.get_world().public_state.deadline < mail_.arrival_time)) {
      advance_time(unit_of_work_, game, mail_.arrival_time - Duration(1));
    }
    if (player_id != referee) preserve_input_order(game.get_world().get_player(player_id));
    mail_.game = game_id;
    mail_.player_id = player_id;
    mail_.turn = game.get_world().public_state.turn;
    return game;
  }

  // An order with a future time shows that the clock was set back. This mail must still sort after it.
  void preserve_input_order(const Player& player) {
    const auto advance_arrival_time = [&](Time order_time) {
      if (order_time > unit_of_work_.get_time()) mail_.arrival_time = std::max(mail_.arrival_time, order_time);
    };
    for (const Order& order : player.orders) advance_arrival_time(order.time);
    for (const auto& cancellation : player.cancel_times) advance_arrival_time(cancellation.second);
  }

  void process_with_token(const Token& token, bool has_two_roles, GrantRole role = {}) {
    mail_.arrival_time = std::max(mail_.arrival_time, std::min(token.issue_time, unit_of_work_.get_time()));
    Game& game = open_game(token.game, token.player_id, role);
    // The turn that has just run may have eliminated the player, which ends a grantee's access.
    if (get_sender_contact(game).role != role) return save_state(InboundState::done);
    if (content_.dmarc_failed) return hold_mail(game, {"kept-unverified"_msg});
    (token.inbound_mail_id == 0 ? answered_key_ : confirmed_key_) = token.proposal_key;
    ParsedOrders parsed_orders = parse_text(game, token.player_id, token.inbound_mail_id != 0);
    std::optional<InboundMailRow> held_mail = find_inbound_mail(unit_of_work_.store, token.inbound_mail_id);
    const bool is_token_spent = held_mail && held_mail->state != InboundState::waiting;
    if (is_token_spent) held_mail.reset();
    if (is_token_revoked(unit_of_work_.store, token)) {
      if (!held_mail || !has_only_confirm(parsed_orders)) return hold_mail(game, {"kept-void-token"_msg});
      save_state(InboundState::done);
      return send_confirmation_request(game, *held_mail, {"kept-earlier"_msg}, ReplyLimit::tokenless);
    }
    if (has_two_roles) return hold_mail(game, {"kept-two-tokens"_msg});
    if (content_.has_other_recipients) revoke_exposed_token(token, {"token-shared"_msg});
    const bool is_confirm_only = has_only_confirm(parsed_orders);
    const Principal principal{token.player_id, role, is_token_spent ? Credential::spent : Credential::verified};
    const auto result = execute_mail(game, principal, std::move(parsed_orders), token.turn, held_mail);
    if (result) return;
    if (result.error() == Rejection::preview_lock) return defer_mail(game);
    const bool is_current_turn = token.turn == game.get_world().public_state.turn;
    if (!is_confirm_only) {
      return hold_mail(game, is_token_spent && is_current_turn
                                 ? Message{"kept-spent-token"_msg}
                                 : Message{"kept-closed-turn"_msg, {{"turn", token.turn}}});
    }
    if (held_mail) {
      held_mail->turn = mail_.turn;
      update_inbound_mail(unit_of_work_.store, *held_mail);
      send_confirmation_request(game, *held_mail, {"kept-closed-turn"_msg, {{"turn", token.turn}}}, ReplyLimit::token);
    } else {
      publish_event(
          unit_of_work_, game,
          MessageEvent{
              token.player_id, {Message{"nothing-to-confirm"_msg}}, make_reply_options(game, ReplyLimit::token)});
    }
    save_state(InboundState::done);
  }

  void defer_mail(const Game& game) {
    publish_event(
        unit_of_work_, game,
        MessageEvent{mail_.player_id, {Message{"kept-for-preview"_msg}}, make_reply_options(game, ReplyLimit::token)});
    save_state(InboundState::deferred);
  }

  // Executes this mail as `principal`. `held_mail` is the mail that the token would confirm.
  std::expected<void, Rejection> execute_mail(Game& game, Principal principal, ParsedOrders parsed_orders,
                                              std::optional<int> expected_turn,
                                              std::optional<InboundMailRow> held_mail) {
    GameService service(unit_of_work_);
    const bool has_confirm =
        std::ranges::any_of(parsed_orders.commands, [](const Command& command) { return command.verb == "confirm"; });
    save_state(InboundState::done);
    if (has_confirm && held_mail) {
      // The confirmation must be in time. The mail that it confirms may then run the turn.
      const auto permission = authorize_turn(game.get_world(), principal, parsed_orders, expected_turn.value());
      if (!permission) return permission;
      expected_turn.reset();
      held_mail->state = InboundState::done;
      update_inbound_mail(unit_of_work_.store, *held_mail);
      const std::string text = load_content(unit_of_work_.store, held_mail->id).input_text;
      CommandResult held_result =
          service
              .execute(principal, game.get_id(), {text, held_mail->arrival_time, {}, held_mail->id},
                       {.confirmed_key = confirmed_key_})
              .value();
      record_line_counts(unit_of_work_.store, *held_mail, held_result);
      record_line_counts(unit_of_work_.store, mail_, held_result);
      save_completed_text(held_result);
      send_result(game, std::move(held_result));
      if (has_only_confirm(parsed_orders)) return {};
      parsed_orders = parse_text(game, mail_.player_id, true);
      principal.role = get_sender_contact(game).role;
    }
    auto result = service.execute(principal, game.get_id(),
                                  {content_.input_text, mail_.arrival_time, std::move(parsed_orders), mail_.id},
                                  {.expected_turn = expected_turn, .answered_key = answered_key_});
    if (!result) return std::unexpected(result.error());
    CommandResult& command_result = *result;
    record_line_counts(unit_of_work_.store, mail_, command_result);
    save_completed_text(command_result);
    std::vector<InboundMailRow> waiting_mails;
    if (has_confirm && !held_mail) {
      waiting_mails = list_waiting_mail(unit_of_work_, game, get_sender_contact(game));
      command_result.line_results.remarks.push_back(
          {waiting_mails.empty() ? "nothing-to-confirm"_msg : "confirm-each"_msg});
    }
    if (!has_confirm && held_mail)
      command_result.line_results.remarks.push_back(
          {"letter-waits"_msg, {{"arrived", make_time_argument(held_mail->arrival_time)}}});
    send_result(game, std::move(command_result));
    // A `confirm` applies only a mail that its sender has been shown.
    for (const InboundMailRow& inbound_mail : waiting_mails)
      send_confirmation_request(game, inbound_mail, {"kept-earlier"_msg}, ReplyLimit::token);
    return {};
  }

  // A restore must know which commands the mail executed.
  void save_completed_text(const CommandResult& result) {
    if (result.completed_text.empty()) return;
    content_.completed_text += result.completed_text;
    update_inbound_content(unit_of_work_.store, mail_.id, pack(content_));
  }

  void send_result(const Game& game, CommandResult result, ReplyLimit reply_limit = ReplyLimit::token) {
    result.line_results.remarks.append_range(content_.remarks);
    result.needs_receipt = result.needs_receipt || !content_.remarks.empty();
    if (content_.read_error) result.line_results.remarks.push_back(*content_.read_error);
    std::erase_if(content_.skipped_attachments,
                  [&](const std::string& name) { return std::ranges::contains(result.forwarded_file_names, name); });
    if (!content_.skipped_attachments.empty()) {
      result.line_results.remarks.push_back(
          {"attachments-unread"_msg, {{"names", join(content_.skipped_attachments, ", ")}}});
    }
    const Contact contact = get_sender_contact(game);
    if (try_acquire_reply(unit_of_work_, game, contact, reply_limit, result.line_results, content_))
      publish_event(unit_of_work_, game, ReceiptEvent{contact, std::move(result), {content_.message_id, reply_limit}});
  }

  // Stores an unauthenticated mail as waiting, and asks its claimed sender to confirm it.
  void hold_mail(const Game& game, const Message& reason) {
    const ParsedOrders parsed_orders = parse_text(game, mail_.player_id, false);
    mail_.rejected_count = static_cast<int>(parsed_orders.diagnostics.size());
    // An error message could reveal secret names to a playing referee, with no disclosure to the players.
    const bool must_hide_errors =
        mail_.player_id == referee && !parsed_orders.diagnostics.empty() &&
        Referees(unit_of_work_.app, game).requires_redaction(get_referee_role(get_sender_contact(game)));
    const bool is_confirm_only = has_only_confirm(parsed_orders);
    const bool has_effect = !parsed_orders.commands.empty() || !parsed_orders.proposals.empty() ||
                            (mail_.player_id != referee && has_referable_prose(parsed_orders));
    if (must_hide_errors || (has_effect && !is_confirm_only)) {
      save_state(InboundState::waiting);
      if (mail_.is_foreign()) report_foreign_mail(unit_of_work_, game, mail_);
      return send_confirmation_request(game, mail_, reason, ReplyLimit::tokenless);
    }
    save_state(InboundState::done);
    if (is_confirm_only && mail_.is_foreign()) {
      // This mail caused the token to be replaced, so the earlier `confirm` mails no longer work.
      for (const InboundMailRow& inbound_mail : list_waiting_mail(unit_of_work_, game, get_sender_contact(game)))
        send_confirmation_request(game, inbound_mail, {"kept-earlier"_msg}, ReplyLimit::tokenless);
      return;
    }
    CommandResult empty_result{
        .line_results = {.rejected = parsed_orders.diagnostics, .skipped = parsed_orders.skipped},
        .needs_receipt = true};
    if (std::ranges::contains(parsed_orders.skipped, LineKind::affirmation, &SkippedLine::kind))
      empty_result.line_results.remarks.push_back({"answer-unverified"_msg});
    if (is_confirm_only) empty_result.line_results.remarks.push_back({"confirm-by-reply"_msg});
    if (mail_.is_foreign())
      empty_result.line_results.remarks.push_back({"kept-foreign-address"_msg, {{"address", mail_.sender}}});
    send_result(game, std::move(empty_result), ReplyLimit::tokenless);
  }

  void send_confirmation_request(const Game& game, const InboundMailRow& inbound_mail, Message reason,
                                 ReplyLimit reply_limit) {
    request_confirmation(unit_of_work_, game, inbound_mail, std::move(reason), make_reply_options(game, reply_limit));
  }

  ReplyOptions make_reply_options(const Game& game, ReplyLimit reply_limit) const {
    return {content_.message_id, reply_limit, 0, get_sender_contact(game)};
  }

  void save_state(InboundState state) {
    mail_.state = state;
    update_inbound_mail(unit_of_work_.store, mail_);
  }

  UnitOfWork& unit_of_work_;
  InboundMailRow mail_;
  InboundContent content_;
  bool is_inbox_complete_;
  GrantRole role_{};           // the sender's role, if they have an `AccessGrant`
  std::string answered_key_;   // the proposals of the receipt that had the mail's token
  std::string confirmed_key_;  // likewise, of a `confirm` mail
};

}  // namespace

void process_mail(UnitOfWork& unit_of_work, InboundMailRow inbound_mail, bool is_inbox_complete) {
  if (!preprocess_mail(unit_of_work, inbound_mail)) return;
  MailProcessor(unit_of_work, std::move(inbound_mail), is_inbox_complete).process_inbound();
}

std::optional<Token> find_mail_token(Store& store, const InboundMailRow& inbound_mail) {
  for (const std::string& text : load_content(store, inbound_mail.id).tokens) {
    if (auto token = find_token(store, text)) return token;
  }
  return std::nullopt;
}

}  // namespace fieldpost
