#pragma once

#include <map>
#include <vector>

#include "engine/turn/turn.hpp"

// Players who join, leave or rejoin a game.
namespace fieldpost {

// Stored in the army of a player who has not yet deployed.
struct NewPlayerState {
  static constexpr std::string_view storage_key = "newcomer";
  bool is_elimination_exempt = false;  // having no forces does not eliminate them
  PlaceId start_place = no_place;      // where their pending army list will be deployed
  std::vector<Order> army_list;        // a line for each force
  bool is_submitted = false;
  FIELDPOST_RECORD("spared", is_elimination_exempt, "start", start_place, "list", army_list, "lodged", is_submitted)
};

inline bool is_elimination_exempt(const Army& army) { return army.state.get<NewPlayerState>().is_elimination_exempt; }
inline bool is_army_list_pending(const Army& army) { return army.state.get<NewPlayerState>().start_place != no_place; }

// Stored in `World::state`.
struct MembershipHistory {
  static constexpr std::string_view storage_key = "comings";
  std::map<PlayerId, Army> removed_armies;  // at the time of removal
  // Each deliberate membership change, as a referee command. They are replayed after `undo`.
  std::vector<Order> decisions;
  FIELDPOST_RECORD("removed", removed_armies, "decisions", decisions)
};

// The referees in a setup, which the daemon imports when the game starts.
struct InitialReferees {
  static constexpr std::string_view storage_key = "first referees";
  std::vector<PlayerId> playing_referees;
  std::string second_referee;
  FIELDPOST_RECORD("playing", playing_referees, "second", second_referee)
};

struct MembershipHooks {
  // A player has joined a running game, with no forces.
  std::vector<std::function<void(TurnContext&, PlayerId)>> on_admitted;
  // A player has been reinstated with their forces; `previous_army` is their army at removal.
  std::vector<std::function<void(TurnContext&, PlayerId, const Army& previous_army)>> on_reinstated;
};

// The key of the notice to a removed player, on which the daemon revokes their access.
inline const MessageKey player_removed_key = "position-closed"_msg;

// Archives the army of `player_id`, who is being removed, and notifies them.
void archive_player(const TurnContext& turn, PlayerId player_id);

// Puts each player's forces in `arrivals` on the map. A force whose place has an enemy or a battle goes to the nearest
// place that has neither. Forces that arrive together do not block each other.
void deploy_forces(const TurnContext& turn, const std::map<PlayerId, std::vector<Force>>& arrivals);

// Removes `player_id` from the game permanently: `undo` does not restore them.
void dismiss_player(TurnContext& turn, PlayerId player_id);

// Returns whether `campaign` accepts initial army lists by mail.
inline bool accepts_lists(const Campaign& campaign) { return std::ranges::contains(campaign.turn_steps, "lists"); }

inline void record_decision(const TurnContext& turn, Order order) {
  turn.world.state.get_mutable<MembershipHistory>().decisions.push_back(std::move(order));
}

}  // namespace fieldpost
