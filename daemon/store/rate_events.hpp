#pragma once

#include <string>
#include <vector>

#include "daemon/store/store.hpp"

// Events that are counted against a per-turn limit. They are not part of a `World`, so they do not depend on the
// journal.
namespace fieldpost {

// Identifies one counter of one player, in one turn.
struct RateKey {
  RowId game = 0;
  PlayerId player_id = no_player;
  std::string counter;
  int turn = 0;
};

struct RateEvent {
  Time time;
  std::string label;  // equal for events that are repeats of each other
  FIELDPOST_RECORD("time", time, "label", label)
};

std::vector<RateEvent> list_rate_events(Store& store, const RateKey& key);
// Adds `event` to the counter `key`, and deletes the counter's events of other turns.
void add_rate_event(Store& store, const RateKey& key, const RateEvent& event);
// Deletes the events of the counter `key` in all turns.
void clear_rate_events(Store& store, const RateKey& key);

}  // namespace fieldpost
