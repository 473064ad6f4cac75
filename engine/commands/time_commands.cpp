// The referee's commands for deadlines and pauses.

#include "engine/commands/time_commands.hpp"

#include "engine/commands/builtin_commands.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/turn/campaign_builder.hpp"
#include "engine/turn/deadlines.hpp"

namespace fieldpost {
namespace {

constexpr std::chrono::days max_deadline_delay{366};

// The cut-off for `available` moves with the deadline, and so does the timeout penalty.
void refresh_result_questions(TurnContext& turn) {
  for (auto& [name, battle] : turn.world.battles) {
    const auto has_result_question = [&](const Side& side) {
      return turn.world.find_question(side.player, "result", name) != nullptr;
    };
    if (std::ranges::any_of(battle.sides, has_result_question)) review_battle(turn, battle);
  }
}

void postpone_questions(World& world, const Calendar& calendar) {
  for (Player& player : world.players) {
    for (Question& question : player.questions) postpone_past_holidays(calendar, question);
  }
}

bool has_weekly_deadline(const TurnContext& turn) {
  const PublicState& public_state = turn.world.public_state;
  if (public_state.phase && public_state.phase->key != "phase-battles"_msg) return false;
  const char* key = public_state.phase ? "battle_schedule" : public_state.is_quick_turn ? "quick_schedule" : "schedule";
  const auto schedule = parse_schedule(turn.campaign.rules.settings[key].get_text());
  return schedule && schedule->weekday;
}

// Returns the deadline as it would be if the game were not paused, or were resumed now.
Time get_effective_deadline(const TurnContext& turn) {
  const PublicState& public_state = turn.world.public_state;
  const Window& window = turn.world.window;
  if (!public_state.paused || (window.has_explicit_deadline && public_state.deadline > turn.input.now))
    return public_state.deadline;
  return get_due_time_after_pause(public_state.deadline, window.paused_at, turn.input.now);
}

Message move_deadline(TurnContext& turn, Time deadline, const Calendar& calendar) {
  World& world = turn.world;
  if (deadline > turn.input.now + max_deadline_delay) reject_order("deadline-too-far"_msg);
  world.window.superseded_deadline = std::max(world.window.superseded_deadline, get_effective_deadline(turn));
  world.public_state.deadline = deadline;
  world.window.delay_announced = false;
  world.window.is_previewed = false;
  world.window.has_explicit_deadline = world.public_state.paused;
  // Extending a turn that was undone opens a new window for orders and for `available`.
  if (world.is_rerun) {
    for (Player& player : world.players) player.ready = false;
    for (auto& entry : world.battles) entry.second.opened_at = turn.input.now;
  }
  turn.withdraw_question(referee, "preview", "");
  refresh_result_questions(turn);
  Message message{"deadline-moved"_msg,
                  {{"turn", world.public_state.turn}, {"deadline", make_time_argument(deadline)}}};
  turn.broadcast_notice(message);
  const bool is_in_holiday = is_holiday(calendar, deadline);
  if (!is_in_holiday && deadline >= world.window.superseded_deadline) return message;
  const Message waiver{"penalties-waived"_msg, {{"holiday", is_in_holiday}}};
  turn.broadcast_notice(waiver);
  return {"deadline-moved-with-waiver"_msg,
          {{"moved", make_message_argument(message)}, {"waiver", make_message_argument(waiver)}}};
}

Message extend_deadline(TurnContext& turn, const Order& order) {
  if (order.fields.get_members().size() != 1 || order.subject == "0") reject_order("extend-by-what"_msg);
  const Duration duration =
      parse_duration(order.subject + " " + order.fields.get_members().front().first).value_or(max_deadline_delay * 2);
  World& world = turn.world;
  // The extension is added to the time that remained when the game was paused.
  if (world.public_state.paused) {
    resume_clock(world, turn.input.now);
    world.public_state.paused = true;
    world.window.paused_at = turn.input.now;
  }
  const Calendar& calendar = turn.campaign.calendar;
  const Time deadline = calendar.add_duration(std::max(world.public_state.deadline, turn.input.now), duration);
  return move_deadline(turn, skip_holidays(calendar, deadline), calendar);
}

Message set_deadline(TurnContext& turn, const Order& order) {
  Time deadline;
  if (!cctz::parse("%Y-%m-%d %H:%M", order.subject, turn.campaign.calendar.zone, &deadline)) {
    reject_order("deadline-unreadable"_msg, {{"text", order.subject}});
  }
  if (deadline <= turn.input.now) reject_order("deadline-past"_msg);
  return move_deadline(turn, deadline, turn.campaign.calendar);
}

Message pause_game(TurnContext& turn, const Order& /*order*/) {
  if (turn.world.public_state.paused) return {"paused"_msg};
  turn.world.public_state.paused = true;
  turn.world.window.paused_at = turn.input.now;
  turn.broadcast_notice({"paused"_msg});
  return {"paused"_msg};
}

Message resume_game(TurnContext& turn, const Order& /*order*/) {
  World& world = turn.world;
  if (!world.public_state.paused) reject_order("not-paused"_msg);
  const Time paused_deadline = world.public_state.deadline;
  const bool had_explicit_deadline = world.window.has_explicit_deadline;
  resume_clock(world, turn.input.now);
  postpone_questions(world, turn.campaign.calendar);
  if (world.public_state.deadline <= turn.input.now) {
    for (const PlayerId player_id : world.get_active_players()) {
      const auto is_pending = [&](const Question& question) {
        return question.get_due_time(world.public_state.deadline) > turn.input.now;
      };
      if (!std::ranges::any_of(world.get_questions(player_id), is_pending)) continue;
      world.window.resumed_at = turn.input.now;
      turn.send_notice(player_id, {"resumed-after-deadline"_msg});
    }
    return {"resumed-and-due"_msg};
  }
  // A holiday that was added during the pause may cover even an unchanged deadline.
  if (world.public_state.deadline != paused_deadline || !had_explicit_deadline)
    world.public_state.deadline = skip_holidays(turn.campaign.calendar, world.public_state.deadline);
  world.window.resumed_at = turn.input.now;
  refresh_result_questions(turn);
  Message message{"resumed"_msg, {{"deadline", make_time_argument(world.public_state.deadline)}}};
  turn.broadcast_notice(message);
  return message;
}

}  // namespace

void apply_amended_holidays(TurnContext& turn, const Calendar& amended_calendar) {
  using std::chrono::days;
  World& world = turn.world;
  postpone_questions(world, amended_calendar);
  const Time original_deadline = world.public_state.deadline;
  // `resume_game` moves a postponed deadline out of any holiday.
  const bool moves_on_resume = world.public_state.paused && !world.window.has_explicit_deadline;
  if (!world.window.is_open || original_deadline <= turn.input.now || moves_on_resume) return;
  Time deadline = original_deadline;
  if (has_weekly_deadline(turn)) {
    deadline = skip_holidays(amended_calendar, original_deadline, days(7));
  } else {
    // Each day of the window that has become a holiday is replaced by a later day.
    const Time start = world.window.opened_at == Time() ? turn.input.now : world.window.opened_at;
    for (Time day = original_deadline; day > start; day = amended_calendar.add_duration(day, -days(1))) {
      if (is_holiday(amended_calendar, day) && !is_holiday(turn.campaign.calendar, day))
        deadline = skip_holidays(amended_calendar, amended_calendar.add_duration(deadline, days(1)));
    }
    deadline = skip_holidays(amended_calendar, deadline);
  }
  if (deadline != original_deadline) move_deadline(turn, deadline, amended_calendar);
}

void declare_time_commands(CampaignBuilder& builder) {
  builder.add_referee_command({"extend",
                               field::make_number(""),
                               {field::make_flag("hours"), field::make_flag("days"), field::make_flag("weeks")}},
                              extend_deadline);
  builder.add_referee_command({"deadline", field::make_prose("")}, set_deadline);
  builder.add_referee_command({"pause"}, pause_game);
  builder.add_referee_command({"resume"}, resume_game);
  builder.add_referee_command({"run"});
  builder.add_referee_command({"undo"});
}

}  // namespace fieldpost
