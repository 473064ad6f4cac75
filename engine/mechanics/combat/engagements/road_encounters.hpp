#pragma once

#include "engine/mechanics/combat/engagements/odds.hpp"
#include "engine/mechanics/movement/roads/day.hpp"

namespace fieldpost::roads {

// One side of an encounter: a player's columns, or figures that are in no army.
struct Party {
  PlayerId player_id = no_player;
  std::vector<Column*> columns;
  Band band;
  bool is_attacking = false;
};

struct EncounterHooks {
  // For a column that has won a battle in a place.
  std::vector<ClockHooks::ColumnHook> on_victory;
  // Each adds what both sides can see of one side, besides its units, to the battle sheet.
  std::vector<std::function<void(const Day&, const Party&, std::vector<Message>&)>> side_modifiers;
  // Each adds notes on the place to the battle sheet.
  std::vector<std::function<void(const World&, PlaceId, std::vector<Message>&)>> terrain_describers;
};

Party make_party(Day& day, PlayerId player_id, const RoadPosition& road_position);
// Returns whether no column of `party` has fought today.
bool can_fight_today(const Day& day, const Party& party);
// Opens a table battle, which stops the clock. Does nothing if one is already open.
void start_battle(Day& day, const RoadPosition& road_position, const Party& first_party, const Party& second_party);

}  // namespace fieldpost::roads
