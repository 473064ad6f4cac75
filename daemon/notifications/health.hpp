#pragma once

#include <string>
#include <vector>

#include "daemon/games/app_context.hpp"
#include "daemon/store/service_state.hpp"

namespace fieldpost {

// Returns whether the daemon has been asked to stop, which aborts any server session of `account`.
bool is_interrupted(const mail::Account& account);

// How long a failure lasts before the referee is alerted, unless it requires their action.
inline constexpr std::chrono::minutes default_alert_delay{30};

// Logs the failure `detail`, and alerts the referee once `channel` has been failing for `alert_delay`.
void record_failure(AppContext& app, Channel channel, const std::string& detail,
                    Duration alert_delay = default_alert_delay);
void record_success(AppContext& app, Channel channel);

// Records that the daily quota delays `mail_count` mails.
void set_quota_backlog(Store& store, int mail_count);

// Returns a sentence for each error that currently blocks mail.
std::vector<std::string> get_mail_warnings(Store& store);

// Returns the mail section of the model for `status`.
Value get_mail_health(Store& store);

// Returns `get_mail_health`, without mail kinds and subjects if the referee plays any game.
Value get_redacted_mail_health(AppContext& app);

}  // namespace fieldpost
