#include "daemon/mail_gateway/dispatch.hpp"

#include <ranges>
#include <set>

#include "daemon/games/contacts.hpp"
#include "daemon/mail_gateway/bounces.hpp"
#include "daemon/notifications/alerts.hpp"
#include "daemon/notifications/health.hpp"
#include "daemon/notifications/quota.hpp"
#include "daemon/platform/log.hpp"
#include "daemon/store/access_grants.hpp"

namespace fieldpost {
namespace {

using Status = mail::Delivery::Status;

constexpr int attempts_in_first_hour = 7;
constexpr int max_attempts = 5 * 24;
// The maximum number of mails that a crash can leave sent but not marked as sent, and so sent twice. A Maildir
// deduplicates them, so its batch is larger.
constexpr int smtp_batch_size = 10;
constexpr int maildir_batch_size = 1'000;
// The maximum number of mails to other recipients that are sent after a failure, to test the account.
constexpr std::size_t max_test_mail_count = 2;
constexpr const char* quota_topic = "quota";

bool uses_smtp(const Config& config) { return !config.outbox.url.starts_with("maildir:"); }

void defer_mail(AppContext& app, MailRow mail) {
  log::write_warning("the " + mail.kind + " to " + mail.recipient + " must wait: " + mail.detail);
  mail.next_attempt_time = app.clock() + get_retry_delay(mail.attempt_count);
  if (mail.attempt_count == attempts_in_first_hour && mail.player_id != referee) {
    alert_referee(app, "delay " + mail.recipient,
                  {"alert-mail-delayed"_msg, {{"address", mail.recipient}, {"detail", mail.detail}}});
  }
  update_mail(app.store, mail);
}

// Records a result that concerns one mail, and not the account.
void record_delivery(AppContext& app, const std::string& message_id, const mail::Delivery& delivery) {
  // While it was being sent, its bounce may have been read, or its address replaced.
  MailRow mail = find_mail_by_message_id(app.store, message_id).value_or(MailRow());
  if (mail.state != OutboundState::queued) return;
  const Time now = app.clock();
  ++mail.attempt_count;
  mail.detail = delivery.detail;
  if (delivery.status == Status::sent) {
    mail.state = OutboundState::sent;
    mail.sent_time = now;
    update_mail(app.store, mail);
  } else if (delivery.status == Status::rejected ||
             (mail.attempt_count >= max_attempts && count_sent_mail(app.store, now - max_retry_delay, now) > 0)) {
    mark_bounced(app, std::move(mail), delivery.detail);
  } else {
    defer_mail(app, std::move(mail));
  }
}

void commit_deliveries(AppContext& app, std::span<const mail::Envelope> envelopes,
                       std::span<const mail::Delivery> deliveries) {
  Transaction transaction(app.store);
  for (const auto& [envelope, delivery] : std::views::zip(envelopes, deliveries))
    record_delivery(app, envelope.message_id, delivery);
  transaction.commit();
}

std::vector<mail::Envelope> load_envelopes(AppContext& app, const std::vector<MailRow>& mails) {
  Transaction transaction(app.store);
  std::vector<mail::Envelope> envelopes;
  for (const MailRow& listed_mail : mails) {
    // Another thread or process may have dropped it since it was listed.
    const auto mail = find_mail_by_message_id(app.store, listed_mail.message_id);
    if (!mail || mail->state != OutboundState::queued) continue;
    try {
      envelopes.push_back(
          {app.config.address, mail->recipient, mail->message_id, load_mail_bytes(app.store, mail->id)});
    } catch (const DamagedRecord& error) {
      mark_bounced(app, *mail, error.what());
    }
  }
  // A write to the store must fail now if the disk is full. A failure after sending would resend the same mail
  // repeatedly.
  if (!envelopes.empty() && uses_smtp(app.config)) app.store.set_property("last_sending", app.clock());
  transaction.commit();
  return envelopes;
}

std::vector<MailRow> select_batch(AppContext& app) {
  MailFilter filter = make_quota_filter(app);
  filter.max_count = std::min(filter.max_count, uses_smtp(app.config) ? smtp_batch_size : maildir_batch_size);
  return get_due_mail(app.store, filter);
}

// Returns the first due mail of up to `max_test_mail_count` recipients who are not in `excluded_recipients`. Those with
// the oldest attempt come first, so that a few invalid addresses cannot hide that the account works.
std::vector<MailRow> select_test_mails(AppContext& app, std::set<std::string> excluded_recipients) {
  MailFilter filter = make_quota_filter(app);
  if (filter.max_count == 0) return {};
  filter.max_count = max_number;
  std::vector<MailRow> test_mails;
  for (MailRow& mail : get_due_mail(app.store, filter)) {
    if (excluded_recipients.insert(mail.recipient).second) test_mails.push_back(std::move(mail));
  }
  std::ranges::stable_sort(test_mails, {}, &MailRow::next_attempt_time);
  test_mails.resize(std::min(test_mails.size(), max_test_mail_count));
  return test_mails;
}

bool is_current_recipient(AppContext& app, const MailRow& mail) {
  if (mail.game == 0 || (mail.player_id == referee && is_same_address(mail.recipient, app.config.referee))) return true;
  return is_same_address(load_contact(app.store, mail.game, mail.player_id).address, mail.recipient) ||
         std::ranges::any_of(
             list_player_grants(app.store, mail.game, mail.player_id), [&](const AccessGrant& access_grant) {
               return is_same_address(access_grant.address, mail.recipient) && app.clock() < access_grant.end_time &&
                      (access_grant.state == GrantState::active || mail.queue_time >= access_grant.offer_time);
             });
}

}  // namespace

bool Dispatcher::is_account_working(const std::string& recipient, Status failure_status) {
  std::set<std::string> excluded_recipients;
  for (const MailRow& mail : get_deferred_mail(app_.store)) excluded_recipients.insert(mail.recipient);
  const bool was_deferred = !excluded_recipients.insert(recipient).second;
  const std::vector<MailRow> test_mails = select_test_mails(app_, std::move(excluded_recipients));
  for (const mail::Envelope& test_envelope : load_envelopes(app_, test_mails)) {
    if (is_interrupted(app_.config.outbox)) return false;
    const std::vector<mail::Delivery> results = sender_->send_batch({&test_envelope, 1});
    const Status status = results.front().status;
    if (status == Status::sent || status == Status::rejected) {
      commit_deliveries(app_, {&test_envelope, 1}, results);
      if (status == Status::sent) return true;
    } else if (status == Status::unconfirmed_failure) {
      set_next_attempt_time(app_.store, test_envelope.message_id, app_.clock());
    } else {
      return false;
    }
  }
  // Without a test mail, the failure is attributed to the mail only if `recipient` already had deferred mail.
  return test_mails.empty() && was_deferred && failure_status == Status::unconfirmed_failure;
}

bool Dispatcher::send_batch(const std::vector<MailRow>& mails, Progress& progress) {
  const std::vector<mail::Envelope> batch = load_envelopes(app_, mails);
  if (batch.empty()) return !mails.empty();
  const std::vector<mail::Delivery> deliveries = sender_->send_batch(batch);
  progress.advance_count(deliveries.size());
  const std::size_t last_index = deliveries.size() - 1;
  const mail::Delivery& last_delivery = deliveries.back();
  if (last_delivery.status == Status::sent || last_delivery.status == Status::rejected) {
    commit_deliveries(app_, batch, deliveries);
  } else {
    commit_deliveries(app_, std::span(batch).first(last_index), deliveries);
    // A server can also drop the connection, every time, because of one recipient.
    const bool may_concern_mail =
        last_delivery.status == Status::unconfirmed_failure ||
        (last_delivery.status == Status::unavailable && !get_channel_error(app_.store, Channel::outbox).empty());
    if (!may_concern_mail || !is_account_working(batch[last_index].to, last_delivery.status)) {
      if (last_delivery.status == Status::login_refused) {
        backoff_.add_login_failure(app_.clock());
      } else {
        backoff_.add_failure(app_.clock(), last_delivery.status == Status::unconfirmed_failure ? 1 : 4);
      }
      record_failure(app_, Channel::outbox, last_delivery.detail,
                     backoff_.is_login_refused() ? Duration() : default_alert_delay);
      return false;
    }
    commit_deliveries(app_, {&batch[last_index], 1}, {&last_delivery, 1});
  }
  backoff_.add_success();
  record_success(app_, Channel::outbox);
  return true;
}

void Dispatcher::report_quota_backlog(Progress& progress) {
  const int held_count = count_mail_held_by_quota(app_);
  set_quota_backlog(app_.store, held_count);
  if (held_count == 0) return;
  Transaction transaction(app_.store);
  alert_referee(app_, quota_topic, {"alert-quota"_msg, {{"count", held_count}, {"per_day", app_.config.per_day}}});
  transaction.commit();
  // This one mail per day is exempt from the quota.
  std::vector<MailRow> alerts = get_due_mail(app_.store, make_due_filter(app_.clock()));
  std::erase_if(alerts, [](const MailRow& mail) { return mail.reply_limit_key != quota_topic; });
  send_batch(alerts, progress);
}

Time Dispatcher::send_due_mail() {
  const auto may_send = [&] {
    const Time now = app_.clock();
    return backoff_.get_retry_time(now) <= now && !is_interrupted(app_.config.outbox);
  };
  Progress progress("mails sent", count_mail(app_.store, OutboundState::queued));
  while (may_send() && send_batch(select_batch(app_), progress)) {
  }
  if (may_send()) report_quota_backlog(progress);
  if (count_mail(app_.store, OutboundState::queued) == 0) {
    backoff_.add_success();
    record_success(app_, Channel::outbox);
  }
  if (alert_command_backoff_.get_retry_time(app_.clock()) <= app_.clock()) {
    if (run_pending_alert_commands(app_)) {
      alert_command_backoff_.add_success();
    } else {
      alert_command_backoff_.add_failure(app_.clock(), 1);
    }
  }
  if (!may_send()) return backoff_.get_retry_time(app_.clock());
  const Time next_attempt_time = get_next_attempt_time(app_.store);
  // Mail that is due and unsent is waiting for quota.
  return next_attempt_time <= app_.clock() ? app_.clock() + Duration(5) : next_attempt_time;
}

int requeue_rejected_mail(AppContext& app) {
  Transaction transaction(app.store);
  int requeued_count = 0;
  for (MailRow& mail : get_rejected_mail(app.store)) {
    const bool is_current = is_current_recipient(app, mail);
    mail.state = is_current ? OutboundState::queued : OutboundState::dropped;
    mail.attempt_count = 0;
    mail.next_attempt_time = Time();
    update_mail(app.store, mail);
    if (is_current) ++requeued_count;
  }
  transaction.commit();
  return requeued_count;
}

}  // namespace fieldpost
