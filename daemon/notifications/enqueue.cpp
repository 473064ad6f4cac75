#include "daemon/notifications/enqueue.hpp"

#include <format>

#include "base/text.hpp"
#include "daemon/games/absences.hpp"
#include "daemon/games/contacts.hpp"
#include "daemon/mail_format/attachments.hpp"
#include "daemon/mime/address.hpp"
#include "daemon/notifications/alerts.hpp"
#include "daemon/notifications/documents.hpp"
#include "daemon/platform/crypto.hpp"
#include "daemon/store/access_grants.hpp"
#include "daemon/store/inbound_mail.hpp"
#include "daemon/store/outbox.hpp"
#include "engine/model/describe.hpp"

namespace fieldpost {
namespace {

constexpr int tokenless_replies_per_hour = 10;
constexpr int daily_reply_multiplier = 4;
constexpr int weekly_reply_multiplier = 8;  // also ends a loop with a slow autoresponder

// Returns the priority of mail of `kind`; the lowest is sent first. When the quota is low, mail whose loss can penalize
// a player takes precedence.
int get_priority(const std::string& kind) {
  if (kind == "invitation" || kind == "report" || kind == "forfeit" || kind == "battle") return 0;
  if (kind == "receipt" || kind == "message" || kind == "share") return 2;
  return kind == "gazette" ? 3 : 1;
}

// Stores and returns a token for `recipient`. The token is deterministic in `recipient`, the turn and
// `confirmed_mail_id`, and keyed by `token_key`.
std::string issue_token(UnitOfWork& unit_of_work, const Game& game, const Contact& recipient, RowId confirmed_mail_id) {
  const int turn = game.get_world().public_state.turn;
  // The salt is empty unless a game of this name was deleted, whose tokens must not be reissued.
  std::string label = game.row.name + unit_of_work.store.get_property("token_salt " + fold_case(game.row.name));
  for (const RowId label_part :
       {RowId{static_cast<int>(recipient.player_id)}, RowId{turn}, RowId{recipient.generation}}) {
    label += std::format(" {}", label_part);
  }
  const std::string grantee_address = recipient.role == GrantRole::none ? "" : mail::get_address_key(recipient.address);
  label += grantee_address.empty() ? "" : " " + grantee_address;
  // The fingerprint is used, because `confirmed_mail_id` would reveal the total count of inbound mail.
  if (confirmed_mail_id != 0)
    label += find_inbound_mail(unit_of_work.store, confirmed_mail_id).value_or(InboundMailRow()).fingerprint;
  const Token token{compute_keyed_hash(unit_of_work.app.token_key, label),
                    game.get_id(),
                    recipient.player_id,
                    turn,
                    recipient.generation,
                    confirmed_mail_id,
                    unit_of_work.get_time(),
                    grantee_address};
  add_token(unit_of_work.store, token);
  return token.text;
}

// Returns a token that equals `base_token`, except that it also identifies the proposals `proposal_key`. It keeps the
// issue time, so that a reply which is read again after a restore keeps its arrival time.
std::string issue_proposal_token(UnitOfWork& unit_of_work, const std::string& base_token,
                                 const std::string& proposal_key) {
  Token token = find_token(unit_of_work.store, base_token).value();
  token.text = compute_keyed_hash(unit_of_work.app.token_key, base_token + " " + proposal_key);
  token.proposal_key = proposal_key;
  add_token(unit_of_work.store, token);
  return token.text;
}

// Sets the content of a draft. May run on any thread.
using DraftFiller = std::function<void(mail::Draft&)>;

RowId queue_draft(AppContext& app, MailRenderBatch& render_batch, mail::Draft draft, MailRow row,
                  DraftFiller fill_content) {
  const std::string& address = app.config.address;
  draft.from = address;
  draft.message_id = generate_random_hex(16) + address.substr(address.rfind('@'));
  draft.date = row.queue_time.time_since_epoch().count();
  row.kind = draft.kind;
  // A forger must not be able to exhaust the quota that is reserved for urgent mail.
  row.priority = get_priority(row.reply_limit_key == format_enum(ReplyLimit::tokenless) ? "receipt" : draft.kind);
  row.recipient = draft.to;
  row.message_id = draft.message_id;
  const RowId mail_id = queue_mail(app.store, row);
  render_batch.add_job(mail_id, [draft = std::move(draft), fill_content = std::move(fill_content)] {
    mail::Draft filled_draft = draft;
    fill_content(filled_draft);
    return filled_draft;
  });
  return mail_id;
}

void fill_draft(mail::Draft& draft, RenderedMail rendered_mail) {
  draft.subject.insert(0, rendered_mail.subject);
  draft.text = std::move(rendered_mail.text);
  draft.html = std::move(rendered_mail.html);
}

// Puts the token of `recipient` into the headers of `draft`, as its kind and `token_in` require.
void attach_token(UnitOfWork& unit_of_work, const Game& game, const Contact& recipient, const ReplyOptions& reply,
                  mail::Draft& draft) {
  // A shared report may be forwarded, and a client may copy any of its headers into the forward.
  if (draft.kind == "share") return;
  const Config& config = unit_of_work.app.config;
  std::string token = issue_token(unit_of_work, game, recipient, reply.confirmed_mail_id);
  const bool shows_proposals = !reply.proposal_key.empty() && (draft.kind == "receipt" || draft.kind == "confirm");
  if (shows_proposals) token = issue_proposal_token(unit_of_work, token, reply.proposal_key);
  draft.reply_to = config.token_in_subject ? config.address : mail::make_plus_address(config.address, token);
  // A client that ignores Reply-To still keeps the subject, and so can confirm.
  if (config.token_in_subject || draft.kind == "confirm" || shows_proposals) draft.subject = " [" + token + "]";
}

RowId queue_addressed_draft(UnitOfWork& unit_of_work, MailRenderBatch& render_batch, const Game& game,
                            const Contact& recipient, const std::string& kind, const ReplyOptions& reply,
                            DraftFiller fill_content) {
  mail::Draft draft{.from_name = game.row.name,
                    .to = recipient.address,
                    .to_name = recipient.role == GrantRole::none
                                   ? game.get_world().public_state.get_player_name(recipient.player_id)
                                   : "",
                    .kind = kind,
                    .in_reply_to = reply.message_id};
  attach_token(unit_of_work, game, recipient, reply, draft);
  return queue_draft(unit_of_work.app, render_batch, std::move(draft),
                     {.game = game.get_id(),
                      .player_id = recipient.player_id,
                      .reply_limit_key = format_enum(reply.limit),
                      .queue_time = unit_of_work.get_time()},
                     std::move(fill_content));
}

RowId queue_mail_spec(UnitOfWork& unit_of_work, MailRenderBatch& render_batch, const Game& game,
                      const Contact& recipient, const std::string& kind, const ReplyOptions& reply,
                      std::function<MailSpec()> make_mail) {
  const AttachmentContext attachment_context{game.get_templates(), game.make_render_context(recipient),
                                             recipient.format == "html", unit_of_work.app.config.address,
                                             unit_of_work.get_time()};
  return queue_addressed_draft(
      unit_of_work, render_batch, game, recipient, kind, reply,
      [&game, recipient, attachment_context, make_mail = std::move(make_mail),
       excused_questions = list_excused_questions(unit_of_work.store, game, recipient.player_id)](mail::Draft& draft) {
        MailSpec mail_spec = make_mail();
        apply_absence_messages(excused_questions, mail_spec.model);
        mail_spec.model.set("game", game.row.name);
        add_attachments(attachment_context, mail_spec);
        draft.attachments = std::move(mail_spec.attachments);
        fill_draft(draft, render_mail_for(game, recipient, std::move(mail_spec)));
      });
}

// Queues a copy of the mail from `make_mail` for the deputy and the additional addresses of `owner`.
void queue_copies(UnitOfWork& unit_of_work, MailRenderBatch& render_batch, const Game& game, const Contact& owner,
                  const std::string& kind, const std::function<MailSpec()>& make_mail) {
  for (const Contact& copy_recipient : list_copy_recipients(unit_of_work.store, owner, unit_of_work.get_time()))
    queue_mail_spec(unit_of_work, render_batch, game, copy_recipient, kind, {}, make_mail);
}

// Returns how many more replies `address` may be sent under `reply_limit`. At 0, the limit notice is sent instead.
int get_remaining_replies(UnitOfWork& unit_of_work, const std::string& address, ReplyLimit reply_limit) {
  using std::chrono::hours;
  const int hourly_limit =
      reply_limit == ReplyLimit::token ? unit_of_work.app.config.replies_per_hour : tokenless_replies_per_hour;
  const auto count_recent_replies = [&](hours duration) {
    return count_replies(unit_of_work.store, address, format_enum(reply_limit), unit_of_work.get_time() - duration,
                         unit_of_work.get_time());
  };
  return std::min({hourly_limit - count_recent_replies(hours(1)),
                   hourly_limit * daily_reply_multiplier - count_recent_replies(hours(24)),
                   hourly_limit * weekly_reply_multiplier - count_recent_replies(hours(7 * 24))});
}

MailSpec make_messages_mail(const Game& game, PlayerId player_id, const std::string& kind,
                            const std::vector<Message>& messages) {
  if (player_id != referee)
    return player_mail::make_message_mail({game.get_rules(), make_view(game.get_world(), player_id)}, kind, messages);
  return {kind, kind, {{"notes", DocumentConverter(game.get_world().public_state)(messages)}}};
}

}  // namespace

RowId enqueue_mail(UnitOfWork& unit_of_work, const Game& game, PlayerId player_id, MailSpec mail_spec,
                   const ReplyOptions& reply) {
  const Contact recipient = reply.recipient ? *reply.recipient : get_contact(unit_of_work, game, player_id);
  const int remaining_count =
      reply.limit == ReplyLimit::none ? 1 : get_remaining_replies(unit_of_work, recipient.address, reply.limit);
  if (remaining_count < 0) return 0;
  if (remaining_count == 0) {
    mail_spec = make_messages_mail(
        game, player_id, "alert", {{reply.limit == ReplyLimit::token ? "answers-capped"_msg : "tokenless-capped"_msg}});
  }
  ReplyOptions effective_reply = reply;
  if (remaining_count == 0) effective_reply.confirmed_mail_id = 0;
  MailRenderBatch render_batch(unit_of_work.app);
  if (!reply.recipient)
    queue_copies(unit_of_work, render_batch, game, recipient, mail_spec.kind, [&] { return mail_spec; });
  const RowId mail_id = queue_mail_spec(unit_of_work, render_batch, game, recipient, mail_spec.kind, effective_reply,
                                        [&] { return mail_spec; });
  render_batch.render_all();
  return mail_id;
}

RowId enqueue_mail(UnitOfWork& unit_of_work, MailRenderBatch& render_batch, const Game& game, PlayerId player_id,
                   const std::string& kind, std::function<MailSpec()> make_mail) {
  const Contact recipient = get_contact(unit_of_work, game, player_id);
  queue_copies(unit_of_work, render_batch, game, recipient, kind, make_mail);
  return queue_mail_spec(unit_of_work, render_batch, game, recipient, kind, {}, std::move(make_mail));
}

void enqueue_for_players(UnitOfWork& unit_of_work, const Game& game, const std::vector<PlayerId>& player_ids,
                         MailSpec mail_spec) {
  mail_spec.model.set("game", game.row.name);
  std::vector<Verb> verbs = game.get_rules().verbs;
  verbs.insert(verbs.end(), game.get_campaign().referee_verbs.begin(), game.get_campaign().referee_verbs.end());
  // The map is drawn once, and only if some recipient can show it.
  const auto reads_html = [&](PlayerId player_id) {
    return get_contact(unit_of_work, game, player_id).format == "html";
  };
  if (mail_spec.draw_map && std::ranges::any_of(player_ids, reads_html)) attach_map(mail_spec);
  const RenderedMail html_mail = render_mail(mail_spec, game.get_templates(), game.make_render_context(), verbs, true);
  const RenderedMail plain_mail{html_mail.subject, html_mail.text};
  MailRenderBatch render_batch(unit_of_work.app);
  for (const PlayerId player_id : player_ids) {
    const Contact recipient = get_contact(unit_of_work, game, player_id);
    const RenderedMail& rendered_mail = recipient.format == "html" ? html_mail : plain_mail;
    std::vector<Contact> recipients = list_copy_recipients(unit_of_work.store, recipient, unit_of_work.get_time());
    recipients.push_back(recipient);
    for (const Contact& addressee : recipients) {
      queue_addressed_draft(unit_of_work, render_batch, game, addressee, mail_spec.kind, {},
                            [&rendered_mail, &mail_spec](mail::Draft& draft) {
                              if (!rendered_mail.html.empty()) draft.attachments = mail_spec.attachments;
                              fill_draft(draft, rendered_mail);
                            });
    }
  }
  render_batch.render_all();
}

RowId enqueue_messages(UnitOfWork& unit_of_work, const Game& game, PlayerId player_id, const std::string& kind,
                       const std::vector<Message>& messages, const ReplyOptions& reply) {
  return enqueue_mail(unit_of_work, game, player_id, make_messages_mail(game, player_id, kind, messages), reply);
}

void send_alert(AppContext& app, const std::string& address, const std::string& topic, const Message& message) {
  const Time now = app.clock();
  if (count_replies(app.store, address, topic, now - std::chrono::days(1), now) > 0) return;
  const MailSpec mail_spec{
      "alert", "alert", {{"game", "fieldpost"}, {"notes", Value::Items{make_message_argument(message)}}}};
  RenderedMail rendered_mail = render_mail(mail_spec, *Templates::get_default(), {cctz::local_time_zone()}, {}, false);
  MailRenderBatch render_batch(app);
  queue_draft(app, render_batch, {.from_name = "fieldpost", .to = address, .kind = "alert"},
              {.player_id = referee, .reply_limit_key = topic, .queue_time = now},
              [&](mail::Draft& draft) { fill_draft(draft, rendered_mail); });
  render_batch.render_all();
}

}  // namespace fieldpost
