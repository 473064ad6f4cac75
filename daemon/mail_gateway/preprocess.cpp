#include "daemon/mail_gateway/preprocess.hpp"

#include <cstring>
#include <format>
#include <utility>

#include "daemon/authorization/sender_lookup.hpp"
#include "daemon/game_service/copied_lines.hpp"
#include "daemon/games/command_parser.hpp"
#include "daemon/games/list_expansion.hpp"
#include "daemon/mail_gateway/omitted_text.hpp"
#include "daemon/mime/address.hpp"
#include "daemon/mime/ascii.hpp"
#include "daemon/notifications/alerts.hpp"
#include "daemon/store/outbox.hpp"
#include "daemon/store/serialization.hpp"

namespace fieldpost {
namespace {

constexpr int max_earlier_mail_count = 30;
constexpr std::size_t max_earlier_text_bytes = 1'000'000;
// The number of consecutive identical mails after which a suspected autoresponder is treated as one.
constexpr std::size_t max_repeat_count = 2;

struct EarlierMail {
  InboundMailRow row;
  InboundContent content;
};

// Returns whether the lines of `inner_text` occur in `outer_text`, consecutively.
bool contains_lines(const std::string& outer_text, const std::string& inner_text) {
  const std::string haystack = "\n" + outer_text + "\n";
  const std::string needle = "\n" + inner_text + "\n";
  // Unlike std::string::find(), this takes linear time.
  return memmem(haystack.data(), haystack.size(), needle.data(), needle.size()) != nullptr;
}

class MailPreprocessor {
 public:
  MailPreprocessor(UnitOfWork& unit_of_work, InboundMailRow inbound_mail)
      : unit_of_work_(unit_of_work),
        mail_(std::move(inbound_mail)),
        content_(load_content(unit_of_work.store, mail_.id)) {}

  bool preprocess_content() {
    // A deferred mail is processed twice.
    if (content_.is_preprocessed) return true;
    const bool is_auto_generated = !content_.auto_reply_header.empty();
    if (is_auto_generated) content_.input_text = std::exchange(content_.omitted_automatic, {});
    if (!resolve_player()) return !is_auto_generated || set_final_state(InboundState::auto_generated);
    load_earlier_mail();
    if (std::ranges::any_of(earlier_mails_, [&](const EarlierMail& earlier_mail) { return is_copy_of(earlier_mail); }))
      return set_final_state(InboundState::done);
    if (is_auto_generated) return record_auto_generated_mail(content_.auto_reply_header);
    if (is_mail_loop()) return record_auto_generated_mail("In-Reply-To");

    std::vector<mail::EarlierText> earlier_texts;
    for (const EarlierMail& earlier_mail : earlier_mails_) {
      const bool is_parent = !content_.in_reply_to.empty() && content_.omitted_history.empty() &&
                             content_.in_reply_to == earlier_mail.content.message_id;
      earlier_texts.push_back({earlier_mail.content.input_text, is_parent});
    }
    std::string original_text = content_.input_text;
    const bool is_history_removed = !content_.omitted_history.empty();
    process_omitted_text(*game_, player_id_, earlier_texts, content_);
    content_.input_text = unmark_copied_lines(*game_, player_id_, content_.input_text, is_history_removed);
    expand_mailed_list(unit_of_work_.store, *game_, player_id_, mail_.id, content_);
    if (content_.input_text != original_text) content_.original_text = std::move(original_text);
    content_.is_preprocessed = true;
    update_inbound_content(unit_of_work_.store, mail_.id, pack(content_));
    return true;
  }

 private:
  // Sets `game_` and `player_id_` from a token, or else from the sender's address.
  bool resolve_player() {
    for (const std::string& text : content_.tokens) {
      if (const auto token = find_token(unit_of_work_.store, text)) {
        game_ = &unit_of_work_.get_game(token->game);
        player_id_ = token->player_id;
        has_valid_token_ = grants_access(unit_of_work_.store, *token, mail_.arrival_time);
        return true;
      }
    }
    const std::vector<Contact> sender_contacts =
        list_sender_contacts(unit_of_work_.app, mail_.sender, mail_.arrival_time);
    if (sender_contacts.empty()) return false;
    const Contact& contact = select_best_contact(unit_of_work_, sender_contacts, mail_.subject, content_.input_text);
    game_ = &unit_of_work_.get_game(contact.game);
    player_id_ = contact.player_id;
    return true;
  }

  // Loads the processed mail from the same mailbox that arrived before this one.
  void load_earlier_mail() {
    std::size_t total_bytes = 0;
    for (const RowId id :
         get_recent_inbound_ids(unit_of_work_.store, game_->get_id(), player_id_, max_earlier_mail_count)) {
      const auto row = find_inbound_mail(unit_of_work_.store, id);
      if (!row || row->state == InboundState::pending || row->state == InboundState::failed ||
          row->arrival_time > mail_.arrival_time || !mail::is_same_mailbox(row->sender, mail_.sender)) {
        continue;
      }
      earlier_mails_.push_back({*row, load_content(unit_of_work_.store, id)});
      total_bytes += earlier_mails_.back().content.input_text.size();
      if (total_bytes > max_earlier_text_bytes) break;
    }
  }

  // Returns the commands in `text` as documents. With `is_outline`, only their verbs and subjects
  // are kept, and commands that a gateway's footer could contain by accident are left out.
  std::vector<Value> parse_command_documents(const std::string& text, bool is_outline) const {
    std::vector<Value> documents;
    for (Command& command : parse_commands(*game_, player_id_, text).commands) {
      if (is_outline && mail::is_one_of(command.verb, {"ask", "help", "report"})) continue;
      documents.push_back(is_outline ? Value(command.verb + " " + (command.verb == "story" ? "" : command.subject))
                                     : to_document(command));
    }
    return documents;
  }

  // Returns whether this mail is a duplicate of `earlier_mail`, with a banner or footer added or removed.
  bool is_copy_of(const EarlierMail& earlier_mail) const {
    const InboundContent& earlier_content = earlier_mail.content;
    if (content_.message_id.empty() || content_.message_id != earlier_content.message_id ||
        (content_.date != 0 && earlier_content.date != 0 && content_.date != earlier_content.date)) {
      return false;
    }
    // A copy that could not be executed does not replace one that can.
    if (content_.tokens != earlier_content.tokens || (earlier_content.dmarc_failed && !content_.dmarc_failed) ||
        (!earlier_content.auto_reply_header.empty() && content_.auto_reply_header.empty())) {
      return false;
    }
    const std::string& earlier_text =
        earlier_content.original_text ? *earlier_content.original_text : earlier_content.input_text;
    const bool is_outline =
        !earlier_text.empty() && !content_.input_text.empty() &&
        (contains_lines(content_.input_text, earlier_text) || contains_lines(earlier_text, content_.input_text));
    const std::vector<Value> commands = parse_command_documents(content_.input_text, is_outline);
    return (is_outline || !commands.empty()) && commands == parse_command_documents(earlier_text, is_outline);
  }

  // Returns whether a suspected autoresponder repeats the same commands in reply to our replies. The limit on replies
  // to mail without orders would not stop it.
  bool is_mail_loop() const {
    if (!content_.is_possibly_automatic || earlier_mails_.size() < max_repeat_count) return false;
    const auto parent = find_mail_by_message_id(unit_of_work_.store, content_.in_reply_to);
    if (!parent || parent->reply_limit_key.empty()) return false;
    const std::vector<Value> commands = parse_command_documents(content_.input_text, false);
    return !commands.empty() &&
           std::ranges::all_of(std::span(earlier_mails_).first(max_repeat_count), [&](const EarlierMail& earlier_mail) {
             return earlier_mail.content.is_possibly_automatic && earlier_mail.content.tokens == content_.tokens &&
                    earlier_mail.row.turn == game_->get_world().public_state.turn &&
                    parse_command_documents(earlier_mail.content.input_text, false) == commands;
           });
  }

  // A mail with a valid token and orders may still be from a person. It is retained as evidence against a miss, and the
  // referee is alerted. Its sender gets no reply, which could start a loop.
  bool record_auto_generated_mail(const std::string& marker) {
    if (!has_valid_token_ || find_order_like_lines(*game_, player_id_, content_.input_text, true).empty())
      return set_final_state(InboundState::auto_generated);
    mail_.game = game_->get_id();
    mail_.player_id = player_id_;
    mail_.turn = game_->get_world().public_state.turn;
    alert_referee(
        unit_of_work_.app, std::format("ignored {} {}", game_->row.name, static_cast<int>(player_id_)),
        {"alert-letter-ignored"_msg, {{"game", game_->row.name}, {"address", mail_.sender}, {"header", marker}}});
    return set_final_state(InboundState::ignored);
  }

  // Returns false, the result of `preprocess_content` for a mail that needs no more processing.
  bool set_final_state(InboundState state) {
    mail_.state = state;
    update_inbound_mail(unit_of_work_.store, mail_);
    if (state != InboundState::ignored) content_.input_text.clear();
    content_.omitted_history.clear();
    update_inbound_content(unit_of_work_.store, mail_.id, pack(content_));
    return false;
  }

  UnitOfWork& unit_of_work_;
  InboundMailRow mail_;
  InboundContent content_;
  const Game* game_ = nullptr;
  PlayerId player_id_ = no_player;
  bool has_valid_token_ = false;
  std::vector<EarlierMail> earlier_mails_;  // the latest first
};

}  // namespace

bool preprocess_mail(UnitOfWork& unit_of_work, InboundMailRow inbound_mail) {
  return MailPreprocessor(unit_of_work, std::move(inbound_mail)).preprocess_content();
}

}  // namespace fieldpost
