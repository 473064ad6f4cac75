#include "daemon/store/rate_events.hpp"

namespace fieldpost {

#define EVENTS_OF_COUNTER "FROM rate_events WHERE game = ? AND seat = ? AND counter = ? "

std::vector<RateEvent> list_rate_events(Store& store, const RateKey& key) {
  return store.query_all<RateEvent>("SELECT time, label " EVENTS_OF_COUNTER "AND turn = ?", key.game, key.player_id,
                                    key.counter, key.turn);
}

void add_rate_event(Store& store, const RateKey& key, const RateEvent& event) {
  store.execute_sql("DELETE " EVENTS_OF_COUNTER "AND turn != ?", key.game, key.player_id, key.counter, key.turn);
  store.execute_sql("INSERT INTO rate_events VALUES (?, ?, ?, ?, ?, ?)", key.game, key.player_id, key.counter, key.turn,
                    event.time, event.label);
}

void clear_rate_events(Store& store, const RateKey& key) {
  store.execute_sql("DELETE " EVENTS_OF_COUNTER, key.game, key.player_id, key.counter);
}

}  // namespace fieldpost
