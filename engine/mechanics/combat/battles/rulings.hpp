#pragma once

#include "engine/mechanics/combat/battles/battles.hpp"

// The referee's rulings on a battle, by `rule` and `settle`.
namespace fieldpost {

// The name kind of the subject of `settle`. The parser accepts any name, because the battles that
// ended before a game had a BattleHistory are known only to the daemon.
inline constexpr const char* any_battle_kind = "any_battle";

// Returns the open battle that `settle_order` names, or null if it names a past battle or none.
const Battle* find_open_battle(const World& world, const Command& settle_order);

// Declares `settle`, and the rulings of the questions `dispute` and `unplayed`.
void declare_rulings(CampaignBuilder& builder);

// timeouts.cpp: outcomes that a ruling shares with a timeout.

bool is_carry_over_disabled(const TurnContext& turn);
void carry_over_battle(TurnContext& turn, Battle& battle);
void award_forfeit(TurnContext& turn, Battle& battle, PlayerId winner);

}  // namespace fieldpost
