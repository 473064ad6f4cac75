#include "daemon/mail_gateway/inbound_store.hpp"

#include <format>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "daemon/authorization/sender_lookup.hpp"
#include "daemon/mail_gateway/bounces.hpp"
#include "daemon/mime/address.hpp"
#include "daemon/mime/inbound_mail.hpp"
#include "daemon/platform/crypto.hpp"
#include "daemon/platform/log.hpp"
#include "daemon/store/attachments.hpp"
#include "daemon/store/inbound_content.hpp"
#include "daemon/store/serialization.hpp"
#include "daemon/transport/inbox_batch.hpp"
#include "engine/turn/dice.hpp"

namespace fieldpost {
namespace {

constexpr std::size_t max_tokens = 8;
constexpr std::size_t max_unknown_sender_bytes = 20'000;
constexpr std::string_view hex_digits = "0123456789abcdef";

// Returns `subject` without its tokens, which are appended to `tokens`, because the subject is shown to the referee.
std::string extract_tokens(std::string subject, std::vector<std::string>& tokens) {
  for (std::size_t bracket_index = subject.find('['); bracket_index != std::string::npos;
       bracket_index = subject.find('[', bracket_index + 1)) {
    std::string token = subject.substr(bracket_index + 1, keyed_hash_length);
    if (subject.find_first_not_of(hex_digits, bracket_index + 1) != bracket_index + 1 + keyed_hash_length) continue;
    if (tokens.size() < max_tokens) append_unique(tokens, token);
    subject.erase(bracket_index + 1, keyed_hash_length);
  }
  return subject;
}

InboundContent make_content(const Config& config, mail::InboundMail& inbound_mail) {
  InboundContent content{.dmarc_failed = inbound_mail.dmarc_failed,
                         .message_id = inbound_mail.message_id,
                         .input_text = std::move(inbound_mail.input_text),
                         .read_error = inbound_mail.read_error,
                         .skipped_attachments = inbound_mail.skipped_attachments,
                         .in_reply_to = inbound_mail.in_reply_to,
                         .date = inbound_mail.date,
                         .auto_reply_header = inbound_mail.automatic_header,
                         .is_possibly_automatic = inbound_mail.may_be_automatic};
  for (const auto* addresses : {&inbound_mail.recipients, &inbound_mail.delivered_to}) {
    for (const std::string& address : *addresses) {
      const std::string tag = mail::get_plus_tag(address, config.address);
      if (!tag.empty() && content.tokens.size() < max_tokens) append_unique(content.tokens, tag);
      const bool is_third_party =
          !mail::is_same_mailbox(address, config.address) && !mail::is_same_mailbox(address, inbound_mail.from);
      content.has_other_recipients =
          content.has_other_recipients || (is_third_party && addresses == &inbound_mail.recipients);
    }
  }
  inbound_mail.subject = extract_tokens(std::move(inbound_mail.subject), content.tokens);
  return content;
}

// The result is equal for a redelivery, even if a server has added headers. Without a Message-ID, only identical bytes
// with an identical arrival time are a duplicate.
std::string compute_fingerprint(const mail::InboundMail& inbound_mail, const InboundContent& content,
                                const mail::ReceivedMessage& arrival) {
  if (inbound_mail.message_id.empty()) return compute_commitment(std::format("{}\n{}", arrival.time, arrival.bytes));
  return compute_commitment(mail::get_address_key(inbound_mail.from) + "\n" + inbound_mail.message_id + "\n" +
                            join(content.tokens, " ") + "\n" + (content.dmarc_failed ? "forged\n" : "\n") +
                            content.input_text);
}

// A client that reuses a Message-ID gives each mail its own Date, which a duplicate retains. The first mail's
// fingerprint excludes the date, like those of mail that is already stored.
std::string add_date_if_reused(Store& store, std::string fingerprint, std::int64_t date) {
  const std::optional<RowId> earlier_id = date == 0 ? std::nullopt : find_inbound_id(store, fingerprint);
  const std::int64_t earlier_date = earlier_id ? load_content(store, *earlier_id).date : 0;
  if (earlier_date == 0 || earlier_date == date) return fingerprint;
  return compute_commitment(std::format("{}\n{}", fingerprint, date));
}

void store_inbound_mail(AppContext& app, mail::InboundMail inbound_mail, const mail::ReceivedMessage& arrival) {
  InboundContent content = make_content(app.config, inbound_mail);
  const bool is_registered = is_known_sender(app, inbound_mail.from);
  const bool has_token = std::ranges::any_of(
      content.tokens, [&](const std::string& text) { return find_token(app.store, text).has_value(); });
  // After a restore, the mail that registered its sender may itself still be unprocessed.
  const bool may_be_known =
      content.input_text.size() + inbound_mail.omitted.automatic.size() <= max_unknown_sender_bytes &&
      std::ranges::any_of(content.tokens, [](const std::string& text) { return text.size() == keyed_hash_length; });
  // Preprocessing looks for orders in auto-generated mail that has a token.
  const bool is_auto_generated = inbound_mail.is_automatic
                                     ? inbound_mail.omitted.automatic.empty() || !(has_token || may_be_known)
                                     : inbound_mail.may_be_automatic && !(is_registered || has_token || may_be_known);
  const InboundMailRow row{
      .fingerprint = add_date_if_reused(app.store, compute_fingerprint(inbound_mail, content, arrival), content.date),
      .arrival_time = std::min(Time(Duration(arrival.time)), app.clock()),
      .state = is_auto_generated ? InboundState::auto_generated : InboundState::pending,
      .sender = inbound_mail.from,
      .subject = normalize_name(inbound_mail.subject)};
  if (is_auto_generated || !(is_registered || has_token || may_be_known)) {
    // An unknown sender's text stays in the mailbox, so that it cannot fill the store.
    content.input_text.clear();
    inbound_mail.files.clear();
  } else {
    content.omitted_history = std::move(inbound_mail.omitted.history);
    content.omitted_signature = std::move(inbound_mail.omitted.signature);
    content.omitted_struck = std::move(inbound_mail.omitted.struck);
    content.omitted_automatic = std::move(inbound_mail.omitted.automatic);
  }
  if (!add_inbound_mail(app.store, row, pack(content))) return;
  const RowId mail_id = app.store.get_last_row_id();
  for (mail::InboundFile& file : inbound_mail.files) {
    // `may_be_known` holds for any sender who guesses the format of a token.
    if (is_registered || has_token)
      add_attachment(app.store, mail_id,
                     {file.file_name, file.image_type, file.is_inline ? 1 : 0, std::move(file.bytes)});
  }
  if (inbound_mail.bounce) record_bounce(app, *inbound_mail.bounce, is_registered || inbound_mail.dmarc_failed);
}

}  // namespace

void store_arrival(AppContext& app, const CrashGuard& guard, const mail::ReceivedMessage& arrival) {
  // If the whole message cannot be parsed, its headers may still identify the sender to notify.
  for (const std::string_view bytes : {std::string_view(arrival.bytes), mail::get_header_block(arrival.bytes)}) {
    try {
      return guard.run_guarded("message " + compute_commitment(std::string(bytes)), [&] {
        mail::InboundMail inbound_mail = mail::parse_inbound_mail(bytes, arrival.size, app.config.trusted_server);
        if (bytes.size() < arrival.bytes.size()) inbound_mail.read_error = Message{"letter-damaged"_msg};
        store_inbound_mail(app, std::move(inbound_mail), arrival);
      });
    } catch (const StoreError&) {
      throw;
    } catch (const std::exception& error) {
      log::write_warning(std::string("a message could not be parsed: ") + error.what());
    }
  }
  store_inbound_mail(app, {}, arrival);
}

}  // namespace fieldpost
