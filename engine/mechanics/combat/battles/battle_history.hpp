#pragma once

#include "engine/turn/turn.hpp"

// The record of battles that have ended, and the referee's corrections to it.
namespace fieldpost {

struct PastSide {
  PlayerId player = no_player;
  std::string team;
  bool is_absent = false;
  std::vector<std::string> forces;
  FIELDPOST_RECORD("player", player, "team", team, "absent", is_absent, "forces", forces)
};

struct PastBattle {
  std::string name;
  PlaceId location = no_place;
  int first_turn = 0;
  int last_turn = 0;  // the turn whose news has the result
  std::vector<PastSide> sides;
  Verdict verdict;
  int correction_count = 0;
  FIELDPOST_RECORD("name", name, "at", location, "first_turn", first_turn, "last_turn", last_turn, "sides", sides,
                   "verdict", verdict, "correction_count", correction_count)
};

// World state. Battles imported from the news of format-1 games follow those already recorded.
struct BattleHistory {
  static constexpr std::string_view storage_key = "battle history";
  std::vector<PastBattle> battles;
  int first_recorded_turn = 0;  // 0 until a battle is recorded; later turns' battles are all here
  FIELDPOST_RECORD("battles", battles, "first_recorded_turn", first_recorded_turn)
};

struct BattleCorrectionHooks {
  // Each corrects what one mechanic derived from the verdict, and appends a receipt message to `effects`. `old_battle`
  // and `new_battle` have a name, a location, sides and a verdict, but no troops or claims.
  std::vector<std::function<void(TurnContext&, const Battle& old_battle, const Battle& new_battle,
                                 std::vector<Message>& effects)>>
      on_correction;
};

// The field of a `settle` order in which the daemon passes battles that `BattleHistory` lacks, as a serialized list of
// `PastBattle`. It cannot be set by mail.
inline constexpr const char* unrecorded_battles_field = "unrecorded battles";

void record_past_battle(TurnContext& turn, const Battle& battle);

// Returns the public news message for the verdict of `battle`.
Message make_result_message(const PublicState& public_state, const Battle& battle);
// Returns the battle whose result `event` publishes, or `nullopt` for other events.
std::optional<PastBattle> parse_result_event(const PublicState& public_state, const Event& event);

// Returns the indexes in `BattleHistory` of the battles that match the subject and `turn` of `settle_order`.
std::vector<std::size_t> find_past_battles(const World& world, const Command& settle_order);
// Applies `settle_order` to a battle that has ended. The result lists what was not corrected.
Message correct_past_battle(TurnContext& turn, const Order& settle_order);
// Replaces each result in `public_state.news` that `history` has a correction for.
void apply_corrections(const BattleHistory& history, PublicState& public_state);

}  // namespace fieldpost
