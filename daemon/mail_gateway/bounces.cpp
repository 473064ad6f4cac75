#include "daemon/mail_gateway/bounces.hpp"

#include "daemon/authorization/sender_lookup.hpp"
#include "daemon/mime/address.hpp"
#include "daemon/notifications/alerts.hpp"
#include "daemon/platform/crypto.hpp"
#include "daemon/platform/log.hpp"
#include "daemon/store/games.hpp"

namespace fieldpost {
namespace {

constexpr std::chrono::days max_bounce_delay{7};
constexpr std::size_t max_identifier_count = 64;

// Returns the runs of hexadecimal digits in `text` that are as long as a token, or longer. A token
// is such a run, and so is the local part of each of our Message-IDs.
std::vector<std::string_view> find_identifiers(std::string_view text) {
  std::vector<std::string_view> identifiers;
  while (!text.empty() && identifiers.size() < max_identifier_count) {
    const auto hex_run = text.substr(0, text.find_first_not_of("0123456789abcdef"));
    if (hex_run.size() >= keyed_hash_length) identifiers.push_back(hex_run);
    text.remove_prefix(std::min(hex_run.size() + 1, text.size()));
  }
  return identifiers;
}

// Returns `reason` without tokens, since it is shown to the referee, who may be a player too.
std::string redact_tokens(const std::string& reason) {
  std::string redacted_reason = reason;
  for (const std::string_view identifier : find_identifiers(reason))
    redacted_reason.replace(redacted_reason.find(identifier), identifier.size(), "...");
  return redacted_reason;
}

// Returns the mail whose Message-ID or token `bounce` quotes. A third party can guess neither.
std::optional<MailRow> find_quoted_mail(AppContext& app, const mail::Bounce& bounce) {
  if (auto mail = find_mail_by_message_id(app.store, bounce.message_id)) return mail;
  const std::string domain = app.config.address.substr(app.config.address.rfind('@'));
  const std::vector<std::string_view> identifiers = find_identifiers(bounce.text);
  for (const std::string_view identifier : identifiers) {
    if (auto mail = find_mail_by_message_id(app.store, std::string(identifier) + domain)) return mail;
  }
  // Some servers rewrite or leave out the Message-ID.
  for (const std::string_view identifier : identifiers) {
    if (const auto token = find_token(app.store, identifier)) {
      return find_last_sent_mail(app.store, get_holder(app, *token), app.clock() - max_bounce_delay);
    }
  }
  return std::nullopt;
}

}  // namespace

void mark_bounced(AppContext& app, MailRow mail, const std::string& reason) {
  mail.state = OutboundState::bounced;
  mail.detail = reason;
  update_mail(app.store, mail);
  log::write_warning("the " + mail.kind + " to " + mail.recipient + " bounced");
  // An alert to the referee about their own mail would bounce too.
  if (mail.player_id == referee) return;
  alert_referee(app, "bounce " + mail.recipient,
                {"alert-bounce"_msg,
                 {{"game", get_game_row(app.store, mail.game).name},
                  {"kind", mail.kind},
                  {"address", mail.recipient},
                  {"reason", reason}}});
}

void record_bounce(AppContext& app, const mail::Bounce& bounce, bool is_sender_suspect) {
  if (auto mail = find_quoted_mail(app, bounce)) {
    if (mail->state != OutboundState::bounced) mark_bounced(app, std::move(*mail), redact_tokens(bounce.reason));
    return;
  }
  if (is_sender_suspect) return;
  for (const std::string& address : bounce.candidates) {
    // A notice also names the sender of the failed mail.
    if (mail::get_address_key(address) == mail::get_address_key(app.config.address)) continue;
    if (auto mail = find_last_sent_mail(app.store, address, app.clock() - max_bounce_delay)) {
      const std::string status = bounce.status.empty() ? "" : "status " + bounce.status + ", ";
      return mark_bounced(app, std::move(*mail),
                          status + "according to a notice that does not quote our mail, and so cannot be verified.");
    }
  }
}

}  // namespace fieldpost
