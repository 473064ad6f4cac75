#include "daemon/game_service/scheduler.hpp"

#include "daemon/authorization/referees.hpp"
#include "daemon/commands/access.hpp"
#include "daemon/commands/offers.hpp"
#include "daemon/games/excuses.hpp"
#include "daemon/games/wake_time.hpp"
#include "daemon/notifications/alerts.hpp"
#include "daemon/notifications/notifier.hpp"
#include "daemon/store/service_state.hpp"
#include "engine/turn/advance.hpp"
#include "engine/turn/deadlines.hpp"

namespace fieldpost {
namespace {

// A window that opened less than this far in the future keeps the deadline that players were given.
constexpr std::chrono::days max_uncorrected_offset{2};

void apply_clock_correction(UnitOfWork& unit_of_work, Game& game) {
  if (!is_clock_corrected(unit_of_work.store, unit_of_work.get_time()) ||
      !has_start_after(game.get_world(), unit_of_work.get_time() + max_uncorrected_offset)) {
    return;
  }
  publish_events(unit_of_work, game,
                 process_input_result(
                     unit_of_work, game,
                     game.apply_input(
                         {.time = unit_of_work.get_time(), .now = unit_of_work.get_time(), .clock_corrected = true})));
  alert_referee(unit_of_work.app, "clock " + game.row.name,
                {"alert-clock-corrected"_msg,
                 {{"game", game.row.name}, {"deadline", make_time_argument(game.get_world().public_state.deadline)}}});
}

// Each referee's digest has only the questions that they rule on.
void send_digests(UnitOfWork& unit_of_work, Game& game, Time read_until) {
  const bool is_digest_due = get_next_digest_time(game) <= unit_of_work.get_time();
  if (!is_digest_due && get_next_reminder_time(game, referee, read_until) > read_until) return;
  const Referees referees(unit_of_work.app, game);
  for (const RefereeRole role : {RefereeRole::first, RefereeRole::second}) {
    bool has_new_questions = false;
    bool is_reminder_due = false;
    for (const Question& question : game.get_world().queue) {
      if (referees.get_responsible_role(question) != role) continue;
      has_new_questions = has_new_questions || question.number > game.row.digest_number;
      is_reminder_due = is_reminder_due || get_next_reminder_time(game, question, read_until) <= read_until;
    }
    if (!has_new_questions && !is_reminder_due) continue;
    const bool is_reminder = is_reminder_due && !(is_digest_due && has_new_questions);
    publish_event(unit_of_work, game,
                  QueueEvent{role == RefereeRole::second ? referees.second_referee : std::nullopt, is_reminder});
  }
  game.row.digest_at = unit_of_work.get_time();
  game.row.digest_number = game.get_world().last_queue_number;
}

}  // namespace

void advance_time(UnitOfWork& unit_of_work, Game& game, Time read_until) {
  if (unit_of_work.get_time() < get_deadline_suspension_end(unit_of_work.store)) return;
  apply_clock_correction(unit_of_work, game);
  if (get_next_due_time(game.get_world()) <= read_until)
    publish_events(unit_of_work, game,
                   process_input_result(unit_of_work, game,
                                        game.apply_input(make_time_input(unit_of_work, game, read_until, false))));
}

void run_due_tasks(UnitOfWork& unit_of_work, Game& game, Time read_until) {
  if (unit_of_work.get_time() < get_deadline_suspension_end(unit_of_work.store)) return;
  advance_time(unit_of_work, game, read_until);
  publish_events(unit_of_work, game, process_due_grants(unit_of_work, game, read_until));
  send_digests(unit_of_work, game, read_until);
  for (const PlayerId player_id : game.get_world().get_active_players()) {
    if (get_next_reminder_time(game, player_id, read_until) <= read_until)
      publish_event(unit_of_work, game, ReminderEvent{player_id});
  }
  game.row.reminded_until = std::max(game.row.reminded_until, read_until);
  game.row.error.clear();
}

}  // namespace fieldpost
