#pragma once

#include "engine/model/named_enum.hpp"
#include "engine/turn/turn.hpp"

// Two sides take turns to move one force each, from ranked lists or live.
namespace fieldpost {

enum class MoveMode { lists, live };
FIELDPOST_ENUM_NAMES(MoveMode, "lists", "live")

struct AlternationSettings {
  MoveMode move_mode = MoveMode::lists;
  Duration live_move_time;
  FIELDPOST_RECORD("moves", move_mode, "live_move_time", live_move_time)

  bool is_live() const { return move_mode == MoveMode::live; }
};

// The public record of the latest move phase.
struct PublicMovePhase {
  static constexpr std::string_view storage_key = "open moves";
  int turn = 0;
  bool in_progress = false;
  std::vector<Message> log;
  std::map<PlaceId, PlayerId> pinned_places;  // the attacker of each pending battle, or `no_player`
  FIELDPOST_RECORD("turn", turn, "under_way", in_progress, "log", log, "pinned", pinned_places)
};

// Per-force state for the latest move phase.
struct MoveStatus {
  static constexpr std::string_view storage_key = "move made";
  bool is_done = false;
  int arrival_order = 0;  // higher is later; 0 if it stayed
  FIELDPOST_RECORD("done", is_done, "arrival", arrival_order)
};

// alternating_moves.cpp

// Starts a battle at `place`, unless one has started, so that no force there can move.
void pin_place(TurnContext& turn, PlayerId attacker, PlaceId place);
void log_move(TurnContext& turn, Message message);
// Returns whether `force` has a move left in the current or next move phase.
bool can_still_move(const PublicState& public_state, const Force& force);
// Returns this turn's rotation for the players of `side`, which applies unless they agree on another.
std::vector<PlayerId> get_default_rotation(const PublicState& public_state, const std::string& side);

// move_lists.cpp

// Returns the moves and holds in `orders`, sorted by rank.
std::vector<Order> get_ranked_moves(std::vector<Order> orders);
// Returns the destinations of `order`, first choice first.
std::vector<std::string> get_move_choices(const Order& order);
// Returns moves towards the capitals that the side of `view` does not hold.
std::vector<Order> suggest_moves(const Campaign& campaign, const View& view);
void declare_move_lists(CampaignBuilder& builder);

// move_panels.cpp

// Returns whether both sides have occupied `place` since the last turn, with their battle unresolved.
bool has_pending_battle(const Campaign& campaign, const View& view, PlaceId place);
// Returns a message with the position of `force` and the places that it could enter.
Message describe_move_options(const Campaign& campaign, const View& view, const Force& force);
void render_alternation(const Campaign& campaign, const View& view, Value& document);

}  // namespace fieldpost
