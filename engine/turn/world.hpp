#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/view/view.hpp"

namespace fieldpost {

struct Player : PrivateState {
  std::vector<std::string> battles;          // by name
  std::map<std::string, Time> cancel_times;  // when each subject, or "all", was last cancelled
  // Where news is delayed: the army as its owner knows it, which replaces `army` in their `View`.
  std::optional<Army> believed_army;
  FIELDPOST_RECORD("army", army, "orders", orders, "ready", ready, "questions", questions, "sightings", sightings,
                   "events", events, "battles", battles, "cancelled", cancel_times, "believed", believed_army)
};

struct Dice {
  std::string secret;
  std::map<std::string, std::vector<int>> fixed_rolls;  // set by a worked example
  std::map<std::string, int> rolls;                     // in this turn
  std::map<std::string, int> last_turn_rolls;
  FIELDPOST_RECORD("secret", secret, "fixed", fixed_rolls, "rolled", rolls, "rolled_last_turn", last_turn_rolls)
};

// The time up to a deadline: for a turn's orders, or for one of its other phases.
struct Window {
  bool is_open = false;
  bool delay_announced = false;
  bool is_previewed = false;
  Time paused_at;
  bool has_explicit_deadline = false;  // set in this pause, so players expect that exact time
  bool is_silent = false;              // it opened without reports, and closes without a preview
  Time opened_at;                      // the epoch for a window stored in format 1
  Time resumed_at;                     // when players were last notified that a pause had ended
  Time superseded_deadline;            // the latest deadline that the referee has replaced
  FIELDPOST_RECORD("open", is_open, "delay_announced", delay_announced, "previewed", is_previewed, "paused_at",
                   paused_at, "deadline_named", has_explicit_deadline, "brief", is_silent, "opened_at", opened_at,
                   "resumed_at", resumed_at, "superseded_deadline", superseded_deadline)
};

// The complete state of one game.
struct World {
  PublicState public_state;
  std::vector<Player> players;
  std::map<std::string, Battle> battles;
  bool has_had_battle = false;
  Dice dice;
  int next_step = 0;
  Window window;
  bool is_rerun = false;         // this turn was run once, and undone
  bool preview_enabled = false;  // the referee sees each turn before it runs
  std::vector<Question> queue;   // the referee's open questions
  int last_queue_number = 0;
  std::vector<Event> log;  // visible only to the referee
  int report_count = 0;    // rounds of reports sent; `undo` goes back by one
  State state;             // hidden from every player
  FIELDPOST_RECORD("commons", public_state, "players", players, "battles", battles, "fought", has_had_battle, "dice",
                   dice, "next_step", next_step, "window", window, "rerun", is_rerun, "preview", preview_enabled,
                   "queue", queue, "queue_numbers", last_queue_number, "log", log, "reports", report_count, "state",
                   state)

  Player& get_player(PlayerId player_id) { return players[to_index(player_id)]; }
  const Player& get_player(PlayerId player_id) const { return players[to_index(player_id)]; }
  std::vector<Question>& get_questions(PlayerId player_id) {
    return player_id == referee ? queue : get_player(player_id).questions;
  }
  const std::vector<Question>& get_questions(PlayerId player_id) const {
    return player_id == referee ? queue : get_player(player_id).questions;
  }
  const Question* find_question(PlayerId player_id, std::string_view kind, std::string_view subject) const;
  bool is_eliminated(PlayerId player_id) const { return public_state.players[to_index(player_id)].is_eliminated; }

  // Returns the players who are not eliminated.
  std::vector<PlayerId> get_active_players() const;
  // Returns the referee, then every player.
  std::vector<PlayerId> get_participants() const;
};

template <class Predicate>
bool has_question(const World& world, Predicate predicate) {
  return std::ranges::any_of(world.queue, predicate) || std::ranges::any_of(world.players, [&](const Player& player) {
           return std::ranges::any_of(player.questions, predicate);
         });
}

// Returns the subset of `world` that `player_id` may see. All player output is rendered from it.
View make_view(const World& world, PlayerId player_id);

}  // namespace fieldpost
