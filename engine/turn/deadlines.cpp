#include "engine/turn/deadlines.hpp"

namespace fieldpost {
namespace {

constexpr std::chrono::hours min_notice_after_pause{24};

Time round_up_to_minute(Time time) { return std::chrono::ceil<std::chrono::minutes>(time); }

// Caps the stored mail times at `now`. Later mail is ordered against them, and would be superseded by any that is in
// the future.
void clamp_mail_times(World& world, Time now) {
  const auto clamp_time = [now](Time& time) { time = std::min(time, now); };
  for (Player& player : world.players) {
    for (Order& order : player.orders) clamp_time(order.time);
    for (auto& [subject, time] : player.cancel_times) clamp_time(time);
  }
  for (auto& [name, battle] : world.battles) {
    clamp_time(battle.opened_at);
    for (Claim& claim : battle.claims) clamp_time(claim.statement.time);
    for (Side& side : battle.sides) {
      if (side.available_since) clamp_time(*side.available_since);
    }
  }
}

// A window stored in format 1 has no `opened_at`; its questions were asked as it opened.
Time get_window_start(const World& world) {
  if (world.window.opened_at != Time()) return world.window.opened_at;
  Time start = infinite_time;
  has_question(world, [&](const Question& question) {
    if (!question.time_limit) start = std::min(start, question.asked_at);
    return false;
  });
  return start == infinite_time ? Time() : start;
}

}  // namespace

bool is_holiday(const Calendar& calendar, Time time) {
  const cctz::civil_day day(cctz::convert(time, calendar.zone));
  return std::ranges::any_of(calendar.holidays,
                             [&](const Holiday& holiday) { return holiday.first <= day && day <= holiday.last; });
}

Time skip_holidays(const Calendar& calendar, Time time, std::chrono::days step) {
  Time postponed_time = time;
  for (int step_count = 1; is_holiday(calendar, postponed_time); ++step_count)
    postponed_time = calendar.add_duration(time, step * step_count);
  return postponed_time;
}

void postpone_past_holidays(const Calendar& calendar, Question& question) {
  if (question.time_limit)
    question.time_limit = skip_holidays(calendar, question.get_due_time(infinite_time)) - question.asked_at;
}

Time get_due_time_after_pause(Time due_time, Time paused_at, Time now) {
  if (due_time <= paused_at || now <= paused_at) return due_time;
  const Duration pause_length = now - paused_at;
  return std::max(due_time + pause_length, now + std::min<Duration>(pause_length, min_notice_after_pause));
}

void resume_clock(World& world, Time now) {
  Window& window = world.window;
  Time& deadline = world.public_state.deadline;
  world.public_state.paused = false;
  if (std::exchange(window.has_explicit_deadline, false) && deadline > now) {
    // The explicit deadline is kept, but a timeout carries no penalty if it follows too soon.
    const Duration notice_period = std::min<Duration>(now - window.paused_at, min_notice_after_pause);
    window.superseded_deadline = std::max(window.superseded_deadline, now + notice_period);
  } else if (deadline > window.paused_at) {
    deadline = round_up_to_minute(get_due_time_after_pause(deadline, window.paused_at, now));
    window.superseded_deadline = get_due_time_after_pause(window.superseded_deadline, window.paused_at, now);
  }
  for (const PlayerId player_id : world.get_participants()) {
    for (Question& question : world.get_questions(player_id)) {
      if (!question.time_limit) continue;
      const Time stopped_at = std::max(window.paused_at, question.asked_at);
      question.time_limit =
          get_due_time_after_pause(question.get_due_time(infinite_time), stopped_at, now) - question.asked_at;
    }
  }
}

bool has_start_after(const World& world, Time time) {
  return std::max(world.window.opened_at, world.window.paused_at) > time ||
         has_question(world, [&](const Question& question) { return question.asked_at > time; });
}

void correct_future_times(TurnContext& turn) {
  World& world = turn.world;
  Window& window = world.window;
  Time& deadline = world.public_state.deadline;
  const Time now = turn.input.now;
  if (const Time start = get_window_start(world); start > now) {
    deadline = skip_holidays(turn.campaign.calendar, round_up_to_minute(now + (deadline - start)));
    window.opened_at = now;
    window.superseded_deadline = {};
  }
  window.paused_at = std::min(window.paused_at, now);
  window.resumed_at = std::min(window.resumed_at, now);
  window.delay_announced = window.delay_announced && deadline <= now;
  clamp_mail_times(world, now);
  for (const PlayerId player_id : world.get_participants()) {
    for (Question& question : world.get_questions(player_id)) {
      if (question.asked_at <= now) continue;
      question.asked_at = now;
      if (player_id != referee) postpone_past_holidays(turn.campaign.calendar, question);
      turn.input_result.asked_questions.push_back({player_id, question.kind, question.subject});
    }
  }
  turn.broadcast_notice(
      {"clock-corrected"_msg, {{"turn", world.public_state.turn}, {"deadline", make_time_argument(deadline)}}});
}

}  // namespace fieldpost
