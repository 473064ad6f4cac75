#pragma once

#include "daemon/games/app_context.hpp"
#include "daemon/store/outbox.hpp"

// `outbox.per_day` is divided so that no player can exhaust the quota for another's receipts or reports. The first
// third is available to any mail. The remainder, up to the reserve, excludes mail caused by a player who has used their
// share, which is a tenth. The reserve is only for mail whose loss can penalize a player.
namespace fieldpost {

inline constexpr std::chrono::hours max_retry_delay{1};

// Returns the filter for the mail that the quotas allow now. With `ignore_minute_quota`, its
// `max_count` is what the rest of the day allows.
MailFilter make_quota_filter(AppContext& app, bool ignore_minute_quota = false);

// Returns the filter for all mail that is due at `now`, regardless of the quotas.
MailFilter make_due_filter(Time now);

// Returns the number of due mails that only the daily quota delays.
int count_mail_held_by_quota(AppContext& app);

// Returns how many more mails fit into the first third of the daily quota.
int get_unreserved_quota(AppContext& app);

// Returns how many more mails the player `origin` may cause before their share is used.
int get_remaining_share(AppContext& app, RowId game, PlayerId origin);

}  // namespace fieldpost
