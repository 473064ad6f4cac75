#pragma once

#include "engine/mechanics/combat/battles/battles.hpp"

// A battle question that timed out with an excuse and awaits the referee's ruling. Unaccepted mail proves that its
// sender was reached, so that excuse alone does not change the default.
namespace fieldpost {

struct ExcusedTimeout {
  PlayerId player = no_player;
  Message excuse;
  Time referred_at;
  std::vector<Claim> claims;  // the battle's claims at `referred_at`; empty for unreported losses
  FIELDPOST_RECORD("player", player, "excuse", excuse, "referred_at", referred_at, "claims", claims)
};

// Returns the campaign's setting `excuse_time`, or zero if it has none.
Duration get_excuse_ruling_timeout(const TurnContext& turn);
Message describe_excuse(const PublicState& public_state, PlayerId player, const Message& excuse);

// Sends the claims that `side` has not answered to the referee, as a dispute.
void refer_unanswered_report(TurnContext& turn, Battle& battle, Side& side, const Message& excuse);
// Returns null unless `side` disputes only through `refer_unanswered_report`.
const ExcusedTimeout* find_excused_answer(const Battle& battle, const Side& side);
// Returns whether `battle` is contested only through `refer_unanswered_report`.
bool is_only_unanswered(const Battle& battle);
// Like `is_only_unanswered`, and every excuse is unaccepted mail.
bool is_accepted_by_default(const Battle& battle);

// Queues the unreported losses of `side` for the referee. Returns the message for its player.
Message refer_unreported_losses(TurnContext& turn, Battle& battle, Side& side, const Message& excuse);
// Keeps the referee's question about those losses open while `losses_apply` and a referred side's losses are
// unreported.
void update_excused_losses_question(TurnContext& turn, const Battle& battle, bool losses_apply);
void declare_excused_losses_question(CampaignBuilder& builder);

}  // namespace fieldpost
