#pragma once

#include <string>
#include <vector>

#include "engine/turn/campaign.hpp"
#include "engine/turn/input.hpp"
#include "engine/turn/world.hpp"

namespace fieldpost {

// The context that mechanics get while one input is applied.
class TurnContext {
 public:
  const Campaign& campaign;
  World& world;
  const Input& input;
  InputResult& input_result;

  const Map& get_map() const { return world.public_state.map; }
  const std::string& get_player_name(PlayerId player_id) const { return world.public_state.get_player_name(player_id); }
  Army& get_army(PlayerId player_id) const { return world.get_player(player_id).army; }

  // Rolls a die with `sides` faces. `purpose` names the roll and its subject; the same `purpose`, `attempt` and turn
  // always give the same result.
  int roll_die(const std::string& purpose, int sides, int attempt = 0) const;
  // Returns the index of the candidate that rolls highest, rerolling ties. The order of `candidates` does not matter.
  std::size_t pick_by_roll(const std::string& purpose, const std::vector<std::string>& candidates,
                           const std::vector<int>& bonuses = {}) const;
  // Returns the index of the candidate with the highest of `scores`; ties are broken by a roll.
  std::size_t pick_highest(const std::string& purpose, const std::vector<std::string>& candidates,
                           const std::vector<Points>& scores) const;

  // Replaces an open question of the same kind and subject, and restarts its time limit.
  void ask_question(PlayerId player_id, Question question) const;
  // Opens or withdraws `question`; one that is already open keeps its due time and its number.
  void set_question_open(PlayerId player_id, bool should_be_open, Question question) const;
  void withdraw_question(PlayerId player_id, std::string_view kind, std::string_view subject) const;

  // Suspends the turn until the open questions are answered or `deadline` passes. Returns whether there were any. With
  // `is_silent` no reports are sent, so only those who are asked are notified.
  bool wait_for_answers(Message phase, Time deadline, bool is_silent = false) const;
  // Schedules the current step to run again after any wait.
  void repeat_step() const { --world.next_step; }

  // Returns why `player_id` is exempt from this question's timeout penalty, or null.
  const Message* find_exemption(PlayerId player_id, std::string_view kind, std::string_view subject) const;
  // Whether the window is closing before an announced deadline, or in a holiday. Timeouts then carry no penalty.
  bool is_window_shortened() const;

  // Add `message` to the next report of `player_id`, which may be the referee, or of every player.
  void record_event(PlayerId player_id, Message message) const;
  void publish_event(Message message) const;
  // Send `message` by mail immediately, to `player_id` or to every active player.
  void send_notice(PlayerId player_id, Message message) const;
  void broadcast_notice(const Message& message) const;

  void run_refresh_steps() const;
  void remove_player(PlayerId player_id) const;
  void end_game() const;
};

// Returns the sample answer `rule ID FIELDS`, before the question has its number.
inline Order make_ruling(Value fields) { return make_order("rule", {}, std::move(fields)); }

}  // namespace fieldpost
