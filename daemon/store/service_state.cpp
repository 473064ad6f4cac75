#include "daemon/store/service_state.hpp"

#include "base/text.hpp"
#include "daemon/store/games.hpp"

namespace fieldpost {
namespace {

constexpr std::chrono::hours max_deadline_delay{1};

}  // namespace

ServiceGap load_gap(Store& store, std::string_view key) {
  return {store.get_time_property(std::string(key) + "_start"), store.get_time_property(std::string(key) + "_end")};
}

void save_gap(Store& store, std::string_view key, const ServiceGap& gap) {
  store.set_property(std::string(key) + "_start", gap.start);
  store.set_property(std::string(key) + "_end", gap.end);
}

// A data directory that predates stored readings has only its games' last reminder checks.
Time load_last_reading(Store& store) {
  Time last_reading_time = store.get_time_property(clock_property::last_reading);
  if (last_reading_time != Time()) return last_reading_time;
  for (const GameRow& game : list_games(store)) last_reading_time = std::max(last_reading_time, game.reminded_until);
  return last_reading_time;
}

void record_service_until(Store& store, Time now) { store.set_property(clock_property::last_reading, now); }

Time get_deadline_suspension_end(Store& store) { return store.get_time_property(clock_property::suspended_until); }

bool has_clock_changed_since(Store& store, RowId mail_id) {
  return mail_id <= parse_number(store.get_property(clock_property::last_mail_before_step)).value_or(0);
}

bool is_in_service_gap(Store& store, Time due_time) {
  const ServiceGap gap = load_gap(store, clock_property::last_gap);
  return gap.start < due_time && due_time + max_deadline_delay < gap.end && gap.end <= load_last_reading(store);
}

bool is_clock_corrected(Store& store, Time now) {
  const ServiceGap gap = load_gap(store, clock_property::longest_gap);
  return gap.start - clock_step_tolerance <= now && now < gap.end;
}

std::string get_channel_name(Channel channel) { return channel == Channel::inbox ? "inbox" : "outbox"; }

std::string get_channel_error(Store& store, Channel channel) {
  return store.get_property(get_channel_name(channel) + "_error");
}

}  // namespace fieldpost
