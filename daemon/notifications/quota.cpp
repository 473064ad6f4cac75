#include "daemon/notifications/quota.hpp"

namespace fieldpost {
namespace {

constexpr std::chrono::days quota_period{1};
constexpr int urgent_priority = 1;
constexpr int any_priority = 9;

// Returns how many more mails fit under `limit`, which counts those sent in the last `period`.
int get_remaining_quota(AppContext& app, int limit, Duration period) {
  const Time now = app.clock();
  return limit == 0 ? max_number : limit - count_sent_mail(app.store, now - period, now);
}

// Returns the number of mails that one player may cause per day. The minimum of 10 covers a typical day's receipts
// under a small quota.
int get_origin_share(const Config& config) { return std::max(config.per_day / 10, 10); }

// Returns the part of the daily quota that is reserved for urgent mail: two mails per active contact, clamped to
// between a fifth and a half of the quota.
int get_reserved_quota(AppContext& app) {
  const int per_day = app.config.per_day;
  if (per_day == 0) return 0;
  return std::clamp(2 * count_active_contacts(app.store), per_day / 5, per_day / 2);
}

}  // namespace

MailFilter make_due_filter(Time now) {
  return {.now = now, .horizon = now + max_retry_delay, .max_priority = any_priority, .max_count = max_number};
}

MailFilter make_quota_filter(AppContext& app, bool ignore_minute_quota) {
  const Config& config = app.config;
  MailFilter filter = make_due_filter(app.clock());
  const int remaining_count = get_remaining_quota(app, config.per_day, quota_period);
  const int above_reserve_count = remaining_count - get_reserved_quota(app);
  const int first_third_count = remaining_count - (config.per_day - config.per_day / 3);
  if (above_reserve_count <= 0) filter.max_priority = urgent_priority;
  if (first_third_count <= 0) filter.origin_limit = get_origin_share(config);
  int allowed_count = first_third_count > 0     ? first_third_count
                      : above_reserve_count > 0 ? above_reserve_count
                                                : remaining_count;
  if (!ignore_minute_quota) {
    allowed_count = std::min(allowed_count, get_remaining_quota(app, config.per_minute, std::chrono::minutes(1)));
  }
  filter.max_count = std::max(allowed_count, 0);
  filter.by_priority = count_mail(app.store, OutboundState::queued) > allowed_count;
  return filter;
}

int count_mail_held_by_quota(AppContext& app) {
  if (app.config.per_day == 0) return 0;
  const MailFilter quota_filter = make_quota_filter(app, true);
  if (!get_due_mail(app.store, quota_filter).empty()) return 0;
  return static_cast<int>(get_due_mail(app.store, make_due_filter(quota_filter.now)).size());
}

int get_unreserved_quota(AppContext& app) {
  return get_remaining_quota(app, std::max(app.config.per_day / 3, 1), quota_period) -
         count_mail(app.store, OutboundState::queued);
}

int get_remaining_share(AppContext& app, RowId game, PlayerId origin) {
  return get_origin_share(app.config) - count_mail_of_origin(app.store, app.clock() - quota_period, game, origin);
}

}  // namespace fieldpost
