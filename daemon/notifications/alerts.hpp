#pragma once

#include <string>

#include "daemon/games/app_context.hpp"
#include "daemon/transport/sender.hpp"

// Alerts to the referee. `alert_referee` queues each as a mail, and also for `alert_command`, which needs no mail
// server.
namespace fieldpost {

// Returns `message` as plain text, in the local time zone.
std::string render_alert(const Message& message);

// Runs `alert_command` with `text` on its standard input. Returns false if it fails, and true if
// it succeeds or is not set.
bool run_alert_command(const Config& config, const std::string& text);

// Runs `alert_command` for each pending alert. If it fails, the alert stays pending until the next call. Returns
// whether none failed. Must not be called inside a transaction.
bool run_pending_alert_commands(AppContext& app);

// Mails `message` to the referee, at most once per day for one `topic`. Loads no game.
void alert_referee(AppContext& app, const std::string& topic, const Message& message);
// Like `alert_referee`, to any registered `address`. It needs no game, so it carries no token.
void send_alert(AppContext& app, const std::string& address, const std::string& topic, const Message& message);

// Queues `envelope` unchanged, as a mail of `kind` that belongs to no game.
void enqueue_composed_mail(AppContext& app, const std::string& kind, const mail::Envelope& envelope);

}  // namespace fieldpost
