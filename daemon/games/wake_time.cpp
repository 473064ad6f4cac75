#include "daemon/games/wake_time.hpp"

#include "engine/turn/advance.hpp"

namespace fieldpost {
namespace {

constexpr std::chrono::hours digest_interval{1};

// Deadlines are rounded up to a minute, which must not cause a 48-hour reminder for a 48-hour window.
constexpr std::chrono::minutes deadline_rounding{1};

}  // namespace

// Returns the time of the next reminder of `question`, or `infinite_time` if it is already due at `now`.
Time get_next_reminder_time(const Game& game, const Question& question, Time now) {
  const PublicState& public_state = game.get_world().public_state;
  const Time due_time = question.get_due_time(public_state.deadline);
  Time next_time = infinite_time;
  // A purchase is shown to the referee once. Each has its own due time, so reminders would be a mail a purchase.
  if (public_state.paused || due_time <= now || question.kind == "purchase") return next_time;
  for (const Duration lead_time : game.get_rules().reminders) {
    if (due_time - lead_time > std::max<Time>(question.asked_at + deadline_rounding, game.row.reminded_until))
      next_time = std::min(next_time, due_time - lead_time);
  }
  return next_time;
}

Time get_next_reminder_time(const Game& game, PlayerId player_id, Time now) {
  Time next_time = infinite_time;
  for (const Question& question : game.get_world().get_questions(player_id))
    next_time = std::min(next_time, get_next_reminder_time(game, question, now));
  return next_time;
}

Time get_next_digest_time(const Game& game) {
  const bool has_new_questions = std::ranges::any_of(
      game.get_world().queue, [&](const Question& question) { return question.number > game.row.digest_number; });
  return has_new_questions ? game.row.digest_at + digest_interval : infinite_time;
}

Time get_next_wake_time(const Game& game) {
  Time next_time = std::min(get_next_due_time(game.get_world()), get_next_digest_time(game));
  for (const PlayerId player_id : game.get_world().get_participants())
    next_time = std::min(next_time, get_next_reminder_time(game, player_id, game.row.reminded_until));
  return next_time;
}

}  // namespace fieldpost
