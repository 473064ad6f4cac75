#pragma once

#include "daemon/games/unit_of_work.hpp"

// Who may rule on what, where the referee also plays (rule C28).
namespace fieldpost {

enum class RefereeRole { first, second, neither };

inline RefereeRole get_referee_role(const Contact& sender) {
  return sender.role == GrantRole::second ? RefereeRole::second : RefereeRole::first;
}

// Returns whether `item` holds prose that its writer did not address to the referee.
inline bool is_unaddressed(const Question& question) { return question.prompt.arguments["unaddressed"].get_bool(); }

// Returns the players of `game` that the referee controls, by address or by declaration.
std::vector<PlayerId> list_referee_players(AppContext& app, RowId game);

// A game's referees, and the players that they control.
class Referees {
 public:
  Referees() = default;
  Referees(AppContext& app, const Game& game);

  // Returns whether secrets are hidden from `role`, and its views of them are announced.
  bool requires_redaction(RefereeRole role) const {
    return role == RefereeRole::second || (!first_player_ids.empty() && !is_game_over_);
  }
  // Returns whether the commands of `role` are checked and announced. This continues after the game's end, when the
  // commands `settle` and `undo` still work.
  bool restricts_commands(RefereeRole role) const { return role == RefereeRole::second || !first_player_ids.empty(); }
  bool is_referee_ally(PlayerId player_id) const { return is_allied_with_any(first_player_ids, player_id); }

  // Returns the referee who plays no position, the first if both do not.
  RefereeRole get_neutral_role() const;

  RefereeRole get_responsible_role(const Question& question) const;
  // Returns the first referee unless one of `parties` is their ally; else the second, unless there is none or they are
  // a party too.
  RefereeRole get_responsible_role(const std::vector<PlayerId>& parties) const;

  // Returns the announcements of how the referees differ from `previous`.
  std::vector<Message> get_changes_since(const Referees& previous) const;

  std::vector<PlayerId> first_player_ids;  // controlled by the first referee
  std::optional<Contact> second_referee;
  std::vector<PlayerId> second_player_ids;

 private:
  bool is_allied_with_any(const std::vector<PlayerId>& player_ids, PlayerId player_id) const;

  const World* world_ = nullptr;
  const Campaign* campaign_ = nullptr;
  bool is_game_over_ = false;
};

// Marks `player_id` as controlled by the referee. The mark persists across a change of address, until a hand-over.
void mark_referee_player(UnitOfWork& unit_of_work, const Game& game, PlayerId player_id);

}  // namespace fieldpost
