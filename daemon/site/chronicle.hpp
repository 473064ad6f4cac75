#pragma once

#include <map>
#include <vector>

#include "daemon/map_image/map_model.hpp"

namespace fieldpost {

// Accumulates a game's published results. It reads only `PublicState`, so it cannot leak a secret.
class Chronicle {
 public:
  // Adds the news of the turn before `opening_state`. Call it for each turn, in order.
  void add_turn(const PublicState& opening_state);

  // Returns a map of the last turn's battles, and of who last won each place.
  map_image::MapModel make_map_model(const PublicState& opening_state) const;
  // Returns the standings: by published results while the game runs, and then the final ones.
  Value make_standings(const PublicState& public_state) const;

 private:
  struct Results {
    int win_count = 0;
    int draw_count = 0;
    int loss_count = 0;
    int place_count = 0;
    int honour_count = 0;
  };

  void add_event(const PublicState& public_state, const Event& event);

  std::map<PlayerId, Results> results_;
  std::map<PlaceId, map_image::Token> captures_;
};

}  // namespace fieldpost
