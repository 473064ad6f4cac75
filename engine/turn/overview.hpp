#pragma once

#include "engine/turn/campaign.hpp"
#include "engine/turn/world.hpp"

namespace fieldpost {

// Returns the referee's open questions as a list.
Value make_queue_document(const Campaign& campaign, const World& world);

// Returns the game's status for the referee: deadline, pending questions, queue, log, news and standings. It omits the
// players' views.
Value make_referee_summary(const Campaign& campaign, const World& world);

// Returns the whole game: the referee's summary, every player's view and the dice.
Value make_overview(const Campaign& campaign, const World& world);

}  // namespace fieldpost
