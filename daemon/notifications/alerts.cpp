#include "daemon/notifications/alerts.hpp"

#include "daemon/notifications/health.hpp"
#include "daemon/platform/log.hpp"
#include "daemon/platform/subprocess.hpp"
#include "daemon/store/compression.hpp"
#include "daemon/store/pending_notifications.hpp"
#include "daemon/templating/templates.hpp"

namespace fieldpost {
namespace {

constexpr std::chrono::seconds alert_command_timeout{30};
constexpr std::size_t max_alert_output_bytes = 1'000'000;

}  // namespace

void alert_referee(AppContext& app, const std::string& topic, const Message& message) {
  const RowId last_mail_id = get_last_mail_id(app.store);
  send_alert(app, app.config.referee, topic, message);
  const bool is_new = get_last_mail_id(app.store) != last_mail_id;
  if (is_new && !app.config.alert_command.empty()) add_pending_alert(app.store, render_alert(message));
}

std::string render_alert(const Message& message) {
  return Templates::get_default()->render_message(message, {cctz::local_time_zone()});
}

bool run_alert_command(const Config& config, const std::string& text) {
  if (config.alert_command.empty()) return true;
  const mail::SubprocessResult result = mail::run_shell_command(
      config.alert_command, text + "\n", {alert_command_timeout, max_alert_output_bytes, config.outbox.interrupt_fd});
  if (result.status == mail::SubprocessResult::Status::succeeded) return true;
  log::write_warning("alert_command in fieldpost.yaml failed or did not finish in 30 s");
  return false;
}

bool run_pending_alert_commands(AppContext& app) {
  for (const PendingAlert& pending_alert : list_pending_alerts(app.store)) {
    if (is_interrupted(app.config.outbox) || !run_alert_command(app.config, pending_alert.text)) return false;
    delete_pending_alert(app.store, pending_alert.id);
  }
  return true;
}

void enqueue_composed_mail(AppContext& app, const std::string& kind, const mail::Envelope& envelope) {
  // A delivery failure of mail for `referee` raises no alert.
  const RowId mail_id = queue_mail(app.store, {.player_id = referee,
                                               .kind = kind,
                                               .recipient = envelope.to,
                                               .message_id = envelope.message_id,
                                               .queue_time = app.clock()});
  save_mail_bytes(app.store, mail_id, compress(envelope.bytes));
}

}  // namespace fieldpost
