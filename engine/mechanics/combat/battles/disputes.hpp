#pragma once

#include "engine/mechanics/combat/battles/battles.hpp"

// Review periods and dispute records.
namespace fieldpost {

// A side's report of its own losses is accepted at once. Returns whether `side` is still due a review period for such a
// report in `battle`. There is one period per owner and verb, because later self-accepting claims only add to the
// owner's losses.
bool awaits_review(const Battle& battle, const Side& side);
// Ends the review period of `reviewer` for claims made up to `cutoff`.
void mark_reviewed(Battle& battle, PlayerId reviewer, Time cutoff);
// Restarts the review periods after `owner` has withdrawn their report.
void reset_reviews(Battle& battle, PlayerId owner);

// Records the claims that `disputer` has not agreed to as disputed.
void record_dispute(Battle& battle, PlayerId disputer);
// Removes the dispute record of `disputer`, or of every side if it is `no_player`.
void clear_dispute_record(Battle& battle, PlayerId disputer);
// Reopens the dispute of each side that disputed a claim identical to `claim`.
void renew_disputes(Battle& battle, const Claim& claim);

// Ends the dispute in `battle`. Of conflicting claims, the accepted one is kept, or else an owner's own losses.
void close_dispute(Battle& battle);
// Like `close_dispute`, and also drops every claim that still needs an answer.
void drop_open_claims(Battle& battle);

// Rules on every disputed claim: accepts those of `upheld_player` (may be `no_player`), then each owner's own losses
// unless `upheld_player` disputes them. Removes and returns the rest.
std::vector<Claim> rule_on_claims(Battle& battle, PlayerId upheld_player);
// Returns whether a ruling covered the subject of `claim`, which then cannot be accepted by timeout.
bool was_ruled_on(const Battle& battle, const Claim& claim);

}  // namespace fieldpost
