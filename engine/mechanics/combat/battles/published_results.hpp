#pragma once

#include "engine/turn/campaign_builder.hpp"

// What the public is told of a battle besides its winner: its score, and each player's record in the standings.
namespace fieldpost {

// Adds the field `score` to the verb `result`, and supplies the results for the standings. Call it after
// `declare_reports`.
void declare_published_results(CampaignBuilder& builder);

// Returns `message` with the argument `score`, if the accepted result of `battle` has one.
Message add_battle_score(Message message, const Battle& battle);

// Adds the result of `battle` to the summary of the turn in each side's report, whether or not results are public.
void record_result_for_sides(TurnContext& turn, const Battle& battle);

}  // namespace fieldpost
