#include "daemon/notifications/health.hpp"

#include "base/text.hpp"
#include "daemon/authorization/referees.hpp"
#include "daemon/notifications/alerts.hpp"
#include "daemon/platform/file_descriptor.hpp"
#include "daemon/platform/log.hpp"
#include "daemon/platform/watchdog.hpp"
#include "daemon/store/inbound_mail.hpp"
#include "daemon/store/outbox.hpp"
#include "daemon/store/pending_notifications.hpp"

namespace fieldpost {
namespace {

constexpr int max_listed_count = 10;

Value get_channel_health(Store& store, Channel channel) {
  const std::string error = get_channel_error(store, channel);
  return {{"ok", error.empty()},
          {"error", error},
          {"failing_since",
           error.empty() ? Value()
                         : make_time_argument(store.get_time_property(get_channel_name(channel) + "_failing_since"))}};
}

}  // namespace

bool is_interrupted(const mail::Account& account) {
  // Long-running tasks call this between their steps.
  watchdog::send_heartbeat();
  return mail::poll_descriptor(-1, 0, {&account.interrupt_fd, 1}, mail::make_deadline({})) ==
         mail::PollResult::interrupted;
}

void record_failure(AppContext& app, Channel channel, const std::string& detail, Duration alert_delay) {
  if (is_interrupted(channel == Channel::inbox ? app.config.inbox : app.config.outbox)) return;
  log::write_warning(detail);
  Store& store = app.store;
  const std::string channel_name = get_channel_name(channel);
  Transaction transaction(store);
  if (get_channel_error(store, channel).empty()) store.set_property(channel_name + "_failing_since", app.clock());
  store.set_property(channel_name + "_error", detail);
  const Time failing_since = store.get_time_property(channel_name + "_failing_since");
  if (app.clock() - failing_since >= alert_delay) {
    alert_referee(app, channel_name,
                  {channel == Channel::inbox ? "alert-inbox-failing"_msg : "alert-outbox-failing"_msg,
                   {{"since", make_time_argument(failing_since)}, {"detail", detail}}});
  }
  transaction.commit();
}

void record_success(AppContext& app, Channel channel) {
  if (get_channel_error(app.store, channel).empty()) return;
  log::write_info("the " + get_channel_name(channel) + " has recovered");
  app.store.set_property(get_channel_name(channel) + "_error", "");
}

void set_quota_backlog(Store& store, int mail_count) {
  const std::string text = mail_count == 0 ? "" : std::to_string(mail_count);
  if (store.get_property("quota_backlog") != text) store.set_property("quota_backlog", text);
}

std::vector<std::string> get_mail_warnings(Store& store) {
  std::vector<std::string> warnings;
  for (const Channel channel : {Channel::inbox, Channel::outbox}) {
    const std::string error = get_channel_error(store, channel);
    if (error.empty()) continue;
    warnings.push_back(render_alert(
        {channel == Channel::inbox ? "warning-inbox"_msg : "warning-outbox"_msg,
         {{"since", make_time_argument(store.get_time_property(get_channel_name(channel) + "_failing_since"))},
          {"detail", error}}}));
  }
  if (const auto backlog_count = parse_number(store.get_property("quota_backlog")))
    warnings.push_back(render_alert({"warning-quota"_msg, {{"count", *backlog_count}}}));
  return warnings;
}

Value get_mail_health(Store& store) {
  const auto describe_inbound = [&](InboundState state) {
    Value::Items items;
    for (const InboundMailRow& inbound_mail : list_newest_inbound(store, state, max_listed_count)) {
      items.push_back({{"from", inbound_mail.sender},
                       {"subject", inbound_mail.subject},
                       {"arrived", make_time_argument(inbound_mail.arrival_time)}});
    }
    return items;
  };
  const auto describe_mail = [](std::vector<MailRow> mails) {
    mails.resize(std::min<std::size_t>(mails.size(), max_listed_count));
    Value::Items items;
    for (const MailRow& mail : mails) {
      items.push_back({{"to", mail.recipient},
                       {"kind", mail.kind},
                       {"queued", make_time_argument(mail.queue_time)},
                       {"reason", mail.detail}});
    }
    return items;
  };
  // The kind of a player's mail must not be revealed to a referee who is also a player.
  Value::Items deferred_mails = describe_mail(get_deferred_mail(store));
  for (Value& item : deferred_mails) item.set("kind", "mail");
  return {{"inbox", get_channel_health(store, Channel::inbox)},
          {"outbox", get_channel_health(store, Channel::outbox)},
          {"queued", count_mail(store, OutboundState::queued)},
          {"held_by_quota", parse_number(store.get_property("quota_backlog")).value_or(0)},
          {"batched", count_batched_messages(store)},
          {"refused", get_rejected_mail(store).size()},
          {"deferred", std::move(deferred_mails)},
          {"bounces", describe_mail(list_recent_mail(store, OutboundState::bounced, max_listed_count))},
          {"strangers", describe_inbound(InboundState::unknown_sender)},
          {"unconfirmed", describe_inbound(InboundState::waiting)},
          {"ignored", describe_inbound(InboundState::ignored)},
          {"failed", describe_inbound(InboundState::failed)}};
}

Value get_redacted_mail_health(AppContext& app) {
  Value health = get_mail_health(app.store);
  if (!std::ranges::any_of(list_games(app.store),
                           [&](const GameRow& row) { return !list_referee_players(app, row.id).empty(); })) {
    return health;
  }
  for (const auto& [key, list] : Value::Members(health.get_members())) {
    if (!list.has_kind(Value::Kind::list)) continue;
    Value::Items items = list.get_items();
    for (Value& item : items) {
      if (item.has_kind(Value::Kind::map)) item = merge_values(item, {{"kind", "mail"}, {"subject", ""}});
    }
    health.set(key, std::move(items));
  }
  return health;
}

}  // namespace fieldpost
