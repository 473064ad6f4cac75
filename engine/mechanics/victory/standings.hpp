#pragma once

#include "engine/turn/campaign.hpp"
#include "engine/turn/world.hpp"

namespace fieldpost {

// The goal, the turns left and the ranking of a running game, from public scores and published results only. It is the
// same for every reader, so one instance serves all the mail of a turn.
class PublicStandings {
 public:
  PublicStandings(const Campaign& campaign, const World& world);

  // Returns the template key `progress`, with the first `max_row_count` rows and the row of `viewer`. It is null once
  // the game is over.
  Value make_document(PlayerId viewer, std::size_t max_row_count) const;

 private:
  Value summary_;
  Value::Items rows_;
  std::map<PlayerId, std::size_t> row_indexes_;
};

}  // namespace fieldpost
