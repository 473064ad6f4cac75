#pragma once

#include <string>
#include <vector>

#include "base/message.hpp"
#include "engine/model/army.hpp"
#include "engine/model/map.hpp"

namespace fieldpost {

// A game event. It is visible to the owner of the list that holds it.
struct Event {
  int turn = 0;
  Message message;
  FIELDPOST_RECORD("turn", turn, "note", message)
};

struct Sighting {
  PlaceId location = no_place;
  PlayerId owner = no_player;
  int turn = 0;           // when the owner's forces were last seen there; 0 is before the first move
  bool has_left = false;  // the place has since been seen without them
  // The last scout report, if there has been one.
  std::vector<std::string> kinds;
  Points points = 0;
  int scouted_turn = 0;
  std::vector<std::string> forces;  // their names, where those are known
  FIELDPOST_RECORD("at", location, "owner", owner, "turn", turn, "left", has_left, "kinds", kinds, "points", points,
                   "scouted", scouted_turn, "forces", forces)
};

struct PlayerInfo {
  std::string name;
  std::string faction;
  bool is_eliminated = false;
  std::string team;  // "" if the player has no team
  FIELDPOST_RECORD("name", name, "faction", faction, "out", is_eliminated, "team", team)
};

struct Standing {
  PlayerId player = no_player;
  int rank = 0;
  Points score = 0;
  Message text;  // the score as displayed
  FIELDPOST_RECORD("player", player, "place", rank, "score", score, "text", text)
};

// The state that all players may see.
struct PublicState {
  Map map;
  std::vector<PlayerInfo> players;
  std::map<std::string, PlayerId> player_ids_by_folded_name;
  int turn = 0;
  Time deadline;
  bool is_quick_turn = false;  // one of the short turns before the first battle
  bool paused = false;
  bool is_correction = false;  // this turn's report replaces one that was undone
  std::vector<Event> news;
  bool is_over = false;
  std::vector<Standing> standings;
  bool orders_closed = false;          // for this turn, which is partly executed
  std::optional<Message> phase;        // what the deadline is for, if it is not for orders
  std::map<PlaceId, PlayerId> owners;  // where holdings are public
  State state;
  FIELDPOST_RECORD("map", map, "players", players, "seats_by_folded_name", player_ids_by_folded_name, "turn", turn,
                   "deadline", deadline, "quick", is_quick_turn, "paused", paused, "correction", is_correction, "news",
                   news, "over", is_over, "standings", standings, "orders_closed", orders_closed, "phase", phase,
                   "owners", owners, "state", state)

  // Returns "" for `referee` and `no_player`.
  const std::string& get_player_name(PlayerId player_id) const;
  // Returns `no_player` if no player is called `name`.
  PlayerId find_player(std::string_view name) const;
  // Returns "" if `player_id` has no team.
  const std::string& get_team(PlayerId player_id) const { return players[to_index(player_id)].team; }
  // Whether `player_a` and `player_b` are the same player, or in one team.
  bool are_allied(PlayerId player_a, PlayerId player_b) const;
  // Returns the last turn whose orders have closed, which is the one that a report covers.
  int get_last_closed_turn() const { return orders_closed ? turn : std::max(turn - 1, 0); }
};

}  // namespace fieldpost
