#include "daemon/games/excuses.hpp"

#include <array>

#include "base/text.hpp"
#include "daemon/games/absences.hpp"
#include "daemon/games/command_parser.hpp"
#include "daemon/games/objections.hpp"
#include "daemon/mime/address.hpp"
#include "daemon/store/access_grants.hpp"
#include "daemon/store/inbound_content.hpp"
#include "daemon/store/outbox.hpp"
#include "daemon/store/service_state.hpp"
#include "engine/turn/amendments.hpp"

namespace fieldpost {
namespace {

// A shorter window carries penalties only if the game was set up with it.
constexpr std::chrono::hours min_answer_time{12};

std::optional<Message> check_delivery(const std::optional<MailRow>& mail, Time start_time, Time due_time) {
  if (mail && mail->state == OutboundState::bounced) return Message{"mail-bounced"_msg};
  if (!mail || mail->state != OutboundState::sent) return Message{"mail-unsent"_msg};
  if (mail->sent_time - start_time > due_time - mail->sent_time) return Message{"mail-late"_msg};
  return std::nullopt;
}

bool has_short_amended_window(const World& world) {
  return std::ranges::any_of(world.public_state.state.get<Amendments>().entries, [&](const Amendment& amendment) {
    const auto schedule = parse_schedule(amendment.value.get_text());
    return amendment.turn <= world.public_state.turn && schedule && schedule->length < min_answer_time;
  });
}

bool mentions_question(std::string_view text, const Question& question) {
  const std::string folded_text = fold_case(text);
  return folded_text.contains(question.kind) ||
         (!question.subject.empty() && folded_text.contains(fold_case(question.subject))) ||
         std::ranges::any_of(question.sample_answers,
                             [&](const Order& answer) { return folded_text.contains(answer.verb); });
}

Message describe_unaccepted_mail(const InboundMailRow& inbound_mail) {
  if (inbound_mail.state == InboundState::waiting) return {"letter-unconfirmed"_msg};
  if (inbound_mail.state == InboundState::failed)
    return {inbound_mail.sender.empty() ? "letter-unreadable"_msg : "letter-failed"_msg};
  if (inbound_mail.state == InboundState::auto_generated || inbound_mail.state == InboundState::ignored)
    return {"letter-automatic"_msg};
  return {"letter-unaccepted"_msg};
}

class ExemptionFinder {
 public:
  ExemptionFinder(UnitOfWork& unit_of_work, const Game& game, Time until)
      : store_(unit_of_work.store), game_(game), world_(game.get_world()), until_(until) {}

  std::optional<Message> find_exemption_reason(PlayerId player_id, const Question& question) {
    if (has_objection(store_, game_, player_id, question)) return Message{"report-objected"_msg};
    if (is_absent_for(store_, game_, player_id, question)) return Message{"player-away"_msg};
    const Time due_time = question.get_due_time(world_.public_state.deadline);
    const std::optional<MailRow> mail = find_question_mail(player_id, question);
    // In format 1 a pause moved the question's start time forward.
    const Time start_time = mail ? std::min(mail->queue_time, question.asked_at) : question.asked_at;
    if (auto reason = check_delivery(mail, start_time, due_time)) return reason;
    if (auto reason = check_resume_notice(player_id, start_time, due_time)) return reason;
    // A mail that was read and not accepted is the reason of lowest priority, so any other takes precedence.
    std::optional<Message> inbound_reason = check_inbound_mail(player_id, question, start_time, due_time);
    if (inbound_reason && inbound_reason->key != "letter-unaccepted"_msg) return inbound_reason;
    if (!get_channel_error(store_, Channel::inbox).empty()) return Message{"mail-unread"_msg};
    if (mail && has_clock_changed_since(store_, mail->id)) return Message{"clock-changed"_msg};
    if (is_in_service_gap(store_, due_time)) return Message{"service-interrupted"_msg};
    if (is_window_too_short(question, start_time, due_time)) return Message{"window-too-short"_msg};
    return inbound_reason;
  }

 private:
  bool is_window_too_short(const Question& question, Time start_time, Time due_time) const {
    const bool was_asked_late = !question.time_limit && start_time - world_.window.opened_at > due_time - start_time;
    return due_time - start_time < min_answer_time && (was_asked_late || has_short_amended_window(world_));
  }

  // The mail is recorded under the turn that was open, and a question can outlive that turn.
  std::optional<MailRow> find_question_mail(PlayerId player_id, const Question& question) {
    for (int turn = world_.public_state.turn; turn >= question.turn - 1; --turn) {
      auto mail = find_prompt_mail(store_, {game_.get_id(), turn, player_id, question.kind, question.subject});
      if (!mail) continue;
      // An older mail carried an earlier question of the same kind and subject.
      const bool is_format_1 = world_.window.opened_at == Time();
      return mail->queue_time >= question.asked_at || is_format_1 ? mail : std::nullopt;
    }
    return std::nullopt;
  }

  // A player who was notified of a pause must also have been notified of its end.
  std::optional<Message> check_resume_notice(PlayerId player_id, Time start_time, Time due_time) {
    const Time resumed_at = world_.window.resumed_at;
    if (resumed_at < start_time || resumed_at >= due_time) return std::nullopt;
    const std::string address = load_contact(store_, game_.get_id(), player_id).address;
    const auto mails = list_first_mail_since(store_, game_.get_id(), address, resumed_at);
    const auto is_undelivered = [&](const MailRow& mail) {
      return check_delivery(mail, resumed_at, due_time).has_value();
    };
    if (!mails.empty() && !std::ranges::any_of(mails, is_undelivered)) return std::nullopt;
    return Message{"resume-unannounced"_msg};
  }

  std::optional<Message> check_inbound_mail(PlayerId player_id, const Question& question, Time start_time,
                                            Time due_time) {
    // Questions without their own time limit stay open while the turn waits past its deadline.
    const bool is_overrun = !question.time_limit && world_.window.delay_announced;
    std::optional<Message> reason;
    for (const InboundMailRow& inbound_mail : list_candidate_mail(player_id, start_time)) {
      const Time end_time = is_overrun && inbound_mail.state != InboundState::deferred ? until_ : due_time;
      if (inbound_mail.arrival_time > end_time || !may_be_answer(player_id, inbound_mail, question)) continue;
      reason = describe_unaccepted_mail(inbound_mail);
      if (reason->key != "letter-unaccepted"_msg) break;
    }
    return reason;
  }

  // Returns the inbound mail for this game that arrived after `start_time` and may be from `player_id`.
  std::vector<InboundMailRow> list_candidate_mail(PlayerId player_id, Time start_time) {
    std::vector<InboundMailRow> inbound_mails =
        list_inbound_since(store_, game_.get_id(), player_id, start_time + Duration(1));
    // These answered a turn that was undone.
    std::erase_if(inbound_mails,
                  [&](const InboundMailRow& inbound_mail) { return inbound_mail.turn > world_.public_state.turn; });
    const Contact contact = load_contact(store_, game_.get_id(), player_id);
    std::vector<std::string> addresses{contact.address};
    for (const AccessGrant& access_grant : list_player_grants(store_, game_.get_id(), player_id))
      addresses.push_back(access_grant.address);
    for (const InboundMailRow& inbound_mail : get_unattributed_mail(start_time)) {
      const bool is_anonymous = inbound_mail.sender.empty() && inbound_mail.state == InboundState::failed;
      if (is_anonymous || std::ranges::any_of(addresses, [&](const std::string& address) {
            return mail::is_same_mailbox(address, inbound_mail.sender);
          })) {
        inbound_mails.push_back(inbound_mail);
      }
    }
    // Mail without a token is assigned to one of its sender's games heuristically.
    for (const Contact& other_contact : list_contacts_by_address(store_, contact.address)) {
      if (other_contact.game == game_.get_id()) continue;
      for (InboundMailRow& inbound_mail :
           list_inbound_since(store_, other_contact.game, other_contact.player_id, start_time + Duration(1))) {
        if (inbound_mail.accepted_count == 0 && inbound_mail.state != InboundState::failed &&
            load_content(store_, inbound_mail.id).tokens.empty())
          inbound_mails.push_back(std::move(inbound_mail));
      }
    }
    return inbound_mails;
  }

  // Cached, since most of a window's questions have the same `start_time`.
  const std::vector<InboundMailRow>& get_unattributed_mail(Time start_time) {
    const auto [entry, is_new] = unattributed_mail_.try_emplace(start_time);
    if (!is_new) return entry->second;
    for (const InboundState state : {InboundState::failed, InboundState::auto_generated, InboundState::pending}) {
      for (InboundMailRow& inbound_mail : list_unattributed_mail(store_, state, start_time))
        entry->second.push_back(std::move(inbound_mail));
    }
    return entry->second;
  }

  // A parsed mail does not exempt a timeout on a battle, unless an unparsed part of it concerns that battle.
  bool may_be_answer(PlayerId player_id, const InboundMailRow& inbound_mail, const Question& question) {
    if (inbound_mail.accepted_count == 0 &&
        (question.kind == "orders" || inbound_mail.state != InboundState::done || inbound_mail.rejected_count > 0)) {
      return true;
    }
    if (inbound_mail.state == InboundState::failed) return true;
    const std::string text = load_content(store_, inbound_mail.id).input_text;
    if (inbound_mail.rejected_count > 0) return mentions_question(text, question);
    const ParsedOrders parsed_orders = parse_commands(game_, player_id, text);
    return (inbound_mail.accepted_count == 0 && parsed_orders.commands.empty()) ||
           std::ranges::any_of(parsed_orders.skipped, [&](const SkippedLine& line) {
             return !line.text.starts_with('>') && mentions_question(line.text, question);
           });
  }

  Store& store_;
  const Game& game_;
  const World& world_;
  Time until_;
  std::map<Time, std::vector<InboundMailRow>> unattributed_mail_;
};

}  // namespace

std::vector<TimeoutExemption> list_exemptions(UnitOfWork& unit_of_work, const Game& game, Time until, bool is_forced) {
  const World& world = game.get_world();
  ExemptionFinder finder(unit_of_work, game, until);
  std::vector<TimeoutExemption> exemptions;
  for (const PlayerId player_id : world.get_active_players()) {
    for (const Question& question : world.get_questions(player_id)) {
      // An approved preview closes the window regardless of the time.
      const bool is_closing = is_forced || (world.window.is_previewed && !question.time_limit);
      if (!is_closing && question.get_due_time(world.public_state.deadline) > until) continue;
      if (auto reason = finder.find_exemption_reason(player_id, question))
        exemptions.push_back({player_id, question.kind, question.subject, std::move(*reason)});
    }
  }
  return exemptions;
}

Input make_time_input(UnitOfWork& unit_of_work, const Game& game, Time until, bool is_forced) {
  return {.time = until,
          .now = unit_of_work.get_time(),
          .is_forced = is_forced,
          .exemptions = list_exemptions(unit_of_work, game, until, is_forced)};
}

}  // namespace fieldpost
