#include "engine/turn/advance.hpp"

#include "engine/turn/amendments.hpp"
#include "engine/turn/deadlines.hpp"
#include "engine/turn/referee.hpp"
#include "engine/turn/submit.hpp"

namespace fieldpost {
namespace {

// A question with its own time limit blocks the turn, even past the deadline.
bool is_turn_blocked(const World& world) {
  return has_question(world, [](const Question& pending_question) {
    return pending_question.blocks_turn && pending_question.time_limit;
  });
}

bool are_all_ready(const World& world) {
  for (std::size_t index = 0; !world.public_state.phase && index < world.players.size(); ++index) {
    if (!world.players[index].ready && !world.public_state.players[index].is_eliminated) return false;
  }
  return !has_question(world, [](const Question& pending_question) { return pending_question.blocks_turn; });
}

// Times out the questions that satisfy `predicate` and are of the lowest-ranked kind that has any. Returns whether
// there were any.
template <class Predicate>
bool expire_next_kind(TurnContext& turn, Predicate predicate) {
  std::map<std::pair<int, std::string>, std::vector<QuestionTimeout>> timeouts_by_kind;
  for (const PlayerId player_id : turn.world.get_participants()) {
    for (const Question& pending_question : turn.world.get_questions(player_id)) {
      if (!predicate(pending_question)) continue;
      timeouts_by_kind[{turn.campaign.question_rules.at(pending_question.kind).rank, pending_question.kind}].push_back(
          {player_id, pending_question,
           std::min(pending_question.get_due_time(turn.world.public_state.deadline), turn.input.now)});
    }
  }
  if (timeouts_by_kind.empty()) return false;
  for (QuestionTimeout& timeout : timeouts_by_kind.begin()->second) {
    const Question& question = timeout.question;
    turn.withdraw_question(timeout.player_id, question.kind, question.subject);
    timeout.applied_defaults =
        turn.campaign.question_rules.at(question.kind).on_timeout(turn, timeout.player_id, question);
    if (timeout.player_id == referee) {
      turn.record_event(referee, {"referee-silent"_msg,
                                  {{"number", question.number},
                                   {"asks", make_message_argument(question.prompt)},
                                   {"done", make_message_argument(question.on_timeout)}}});
    }
    turn.input_result.timeouts.push_back(std::move(timeout));
  }
  return true;
}

void expire_overdue_questions(TurnContext& turn, bool is_forced) {
  const auto is_overdue = [&](const Question& pending_question) {
    return pending_question.time_limit && (pending_question.get_due_time(infinite_time) <= turn.input.time ||
                                           (is_forced && pending_question.blocks_turn));
  };
  while (expire_next_kind(turn, is_overdue)) {
  }
}

void announce_delay(TurnContext& turn) {
  Window& window = turn.world.window;
  if (!window.is_open || window.delay_announced || turn.world.public_state.deadline > turn.input.time) return;
  window.delay_announced = true;
  if (!is_in_preview(turn.world) && !window.is_silent)
    turn.broadcast_notice({"turn-waits"_msg, {{"turn", turn.world.public_state.turn}}});
}

// Performs one step of closing the window. Returns false if it cannot close yet.
bool close_window(TurnContext& turn, bool is_forced) {
  World& world = turn.world;
  if (!is_forced && !world.window.is_previewed && world.public_state.deadline > turn.input.time &&
      !are_all_ready(world)) {
    return false;
  }
  if (world.preview_enabled && !world.window.is_previewed && !world.window.is_silent && !is_forced) {
    request_preview(turn);
  } else if (!expire_next_kind(turn, [](const Question& pending_question) { return !pending_question.time_limit; })) {
    world.window = {};
    world.public_state.orders_closed = world.public_state.orders_closed || !world.public_state.phase;
    world.public_state.phase.reset();
  }
  return true;
}

void start_next_turn(TurnContext& turn) {
  World& world = turn.world;
  const auto erase_old_events = [&](std::vector<Event>& events) {
    std::erase_if(events, [&](const Event& event) { return event.turn < world.public_state.turn; });
  };
  erase_old_events(world.public_state.news);
  erase_old_events(world.log);
  for (Player& player : world.players) {
    erase_old_events(player.events);
    player.orders.clear();
    player.cancel_times.clear();
    std::erase_if(player.army.counters,
                  [](const auto& counter) { return counter.first.starts_with(turn_counter_prefix); });
    player.ready = false;
  }
  world.dice.last_turn_rolls = std::exchange(world.dice.rolls, {});
  world.public_state.orders_closed = false;
  world.public_state.phase.reset();
  world.window = {};
  world.next_step = 0;
  ++world.public_state.turn;
  turn.input_result.started_turn = turn.input_result.sends_reports = true;
}

void update_report_count(World& world, const InputResult& input_result) {
  if (!input_result.sends_reports) return;
  ++world.report_count;
  world.public_state.is_correction = std::exchange(world.is_rerun, false);
}

// Runs the campaign's steps until one needs an answer.
void run_steps(TurnContext& turn) {
  World& world = turn.world;
  while (!world.public_state.is_over) {
    const bool is_forced = turn.input.is_forced && !turn.input_result.started_turn && !turn.input_result.opened_window;
    expire_overdue_questions(turn, is_forced);
    if (is_turn_blocked(world)) return announce_delay(turn);
    if (world.window.is_open) {
      if (turn.input_result.opened_window || !close_window(turn, is_forced)) return;
    } else if (static_cast<std::size_t>(world.next_step) < turn.campaign.turn_steps.size()) {
      turn.campaign.steps.at(turn.campaign.turn_steps[world.next_step++])(turn);
    } else {
      start_next_turn(turn);
      TurnContext next_turn{get_effective_campaign(turn.campaign, world), world, turn.input, turn.input_result};
      if (&next_turn.campaign != &turn.campaign) return run_steps(next_turn);
    }
  }
}

}  // namespace

InputResult apply_input(const Campaign& campaign, World& world, const Input& input) {
  InputResult input_result;
  TurnContext turn{get_effective_campaign(campaign, world), world, input, input_result};
  const bool was_over = world.public_state.is_over;
  if (input.sender == referee) {
    for (const Order& order : input.orders) execute_referee_command(turn, order);
  } else if (input.sender != no_player) {
    submit_orders(turn, input.sender);
  } else if (input.clock_corrected) {
    correct_future_times(turn);
  } else if (input.is_forced || !world.public_state.paused) {
    if (world.public_state.paused) resume_clock(world, input.now);
    run_steps(turn);
  }
  if (world.public_state.is_over && !was_over) start_next_turn(turn);
  update_report_count(world, input_result);
  return input_result;
}

InputResult begin_first_turn(const Campaign& campaign, World& world, Time now) {
  InputResult input_result;
  const Input input{.time = now, .now = now};
  TurnContext turn{campaign, world, input, input_result};
  turn.run_refresh_steps();
  start_next_turn(turn);
  run_steps(turn);
  update_report_count(world, input_result);
  return input_result;
}

Time get_next_due_time(const World& world) {
  if (world.public_state.paused || world.public_state.is_over) return infinite_time;
  Time next_due_time = infinite_time;
  has_question(world, [&](const Question& pending_question) {
    next_due_time = std::min(next_due_time, pending_question.get_due_time(infinite_time));
    return false;
  });
  if (is_turn_blocked(world)) {
    const bool is_unannounced = world.window.is_open && !world.window.delay_announced;
    return is_unannounced ? std::min(next_due_time, world.public_state.deadline) : next_due_time;
  }
  if (!world.window.is_open || world.window.is_previewed || are_all_ready(world)) return Time();
  return std::min(next_due_time, world.public_state.deadline);
}

bool is_in_preview(const World& world) { return world.find_question(referee, "preview", "") != nullptr; }

void restore_before_turn(World& snapshot, const World& undone_world, Time run_time) {
  if (!std::exchange(snapshot.public_state.paused, true)) snapshot.window.paused_at = run_time;
  snapshot.is_rerun = true;
  snapshot.preview_enabled = undone_world.preview_enabled;
  // A queue number that was mailed must never be reused.
  snapshot.last_queue_number = undone_world.last_queue_number;
}

}  // namespace fieldpost
