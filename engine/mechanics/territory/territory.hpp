#pragma once

#include "engine/turn/turn.hpp"

namespace fieldpost {

struct TerritorySettings {
  bool publish_all_gains = false;
  bool holdings_persist = false;
  bool holdings_are_public = false;  // if they persist
  FIELDPOST_RECORD("publish_all_gains", publish_all_gains, "holdings_are_kept", holdings_persist, "holdings_are_public",
                   holdings_are_public)
};

struct TerritoryHooks {
  // Each may change `income`, the income of a place for the army that holds it. They get no hidden state.
  std::vector<std::function<void(const PublicState&, const Army&, PlaceId, int& income)>> income_modifiers;
};

// Returns the current income per turn of the holdings in `view`.
Points get_income_rate(const Campaign& campaign, const View& view);

// Returns `no_player` if `place` is not held.
PlayerId get_holder(const World& world, PlaceId place);

// For persistent holdings: gives `place` to `player_id` or `no_player`, and records the event.
void capture_place(TurnContext& turn, PlayerId player_id, PlaceId place);
// Like `capture_place`, but records no event, as in a setup.
void set_holder(const Campaign& campaign, World& world, PlayerId player_id, PlaceId place);

}  // namespace fieldpost
