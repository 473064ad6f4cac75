#include "engine/mechanics/combat/battles/disputes.hpp"

namespace fieldpost {
namespace {

struct CompletedReview {
  PlayerId reviewer = no_player;
  PlayerId owner = no_player;
  std::string verb;
  FIELDPOST_RECORD("reviewer", reviewer, "owner", owner, "verb", verb)
};

struct DisputedClaim {
  PlayerId disputer = no_player;
  Claim claim;
  FIELDPOST_RECORD("disputer", disputer, "claim", claim)
};

struct DisputeRecord {
  static constexpr std::string_view storage_key = "dispute record";
  std::vector<CompletedReview> reviews;
  std::vector<DisputedClaim> disputed_claims;
  std::vector<Claim> ruled_claims;
  FIELDPOST_RECORD("reviews", reviews, "disputed", disputed_claims, "ruled", ruled_claims)
};

bool is_own_losses(const Claim& claim) {
  return claim.claimant == claim.unit_owner && claim.statement.verb == "losses";
}

bool is_accepted_by(const Claim& claim, PlayerId player) {
  return claim.claimant == player || std::ranges::contains(claim.agreed_by, player);
}

bool has_reviewed(const Battle& battle, PlayerId reviewer, const Claim& claim) {
  return std::ranges::any_of(battle.state.get<DisputeRecord>().reviews, [&](const CompletedReview& review) {
    return review.reviewer == reviewer && review.owner == claim.unit_owner && review.verb == claim.statement.verb;
  });
}

bool is_disputed(const Battle& battle, const Claim& claim) {
  return std::ranges::any_of(
             battle.sides,
             [&](const Side& side) { return side.is_disputing && !is_accepted_by(claim, side.player); }) ||
         std::ranges::any_of(battle.claims, [&](const Claim& other) {
           return other.claimant != claim.claimant && has_same_subject(claim, other) &&
                  other.statement.fields != claim.statement.fields;
         });
}

bool includes_subject(const std::vector<Claim>& claims, const Claim& claim) {
  return std::ranges::any_of(claims, [&](const Claim& other) { return has_same_subject(claim, other); });
}

// Removes the opponents' reports of their own losses that `upheld_player` disputes. An owner's reports are kept if
// `upheld_player` has made or accepted a claim on that owner's losses, because they only add to it.
void strike_disputed_own_losses(Battle& battle, PlayerId upheld_player) {
  if (!battle.find_side(upheld_player)->is_disputing) return;
  for (const Side& side : battle.sides) {
    const auto is_side_losses = [&](const Claim& claim) {
      return claim.unit_owner == side.player && claim.statement.verb == "losses";
    };
    if (battle.are_allied(side.player, upheld_player) || std::ranges::any_of(battle.claims, [&](const Claim& claim) {
          return is_side_losses(claim) && is_accepted_by(claim, upheld_player);
        })) {
      continue;
    }
    std::erase_if(battle.claims, [&](const Claim& claim) { return is_side_losses(claim) && is_own_losses(claim); });
    reset_reviews(battle, side.player);
  }
}

void uphold_claims(Battle& battle, PlayerId upheld_player) {
  const std::vector<Claim> original_claims = battle.claims;
  std::erase_if(battle.claims, [&](const Claim& claim) {
    return claim.claimant != upheld_player && std::ranges::any_of(original_claims, [&](const Claim& other) {
             return other.claimant == upheld_player && has_same_subject(claim, other);
           });
  });
  for (Claim& claim : battle.claims) {
    if (claim.claimant != upheld_player) continue;
    for (const Side& side : battle.sides) append_unique(claim.agreed_by, side.player);
  }
  evaluate_claims(battle);
}

}  // namespace

bool awaits_review(const Battle& battle, const Side& side) {
  if (!battle.verdict || side.is_absent) return false;
  return std::ranges::any_of(battle.claims, [&](const Claim& claim) {
    if (!claim.is_accepted || claim.claimant != claim.unit_owner || battle.are_allied(claim.claimant, side.player) ||
        has_reviewed(battle, side.player, claim)) {
      return false;
    }
    return !std::ranges::any_of(battle.claims, [&](const Claim& other) {
      return other.is_accepted && other.unit_owner == claim.unit_owner &&
             other.statement.verb == claim.statement.verb && is_accepted_by(other, side.player);
    });
  });
}

void mark_reviewed(Battle& battle, PlayerId reviewer, Time cutoff) {
  for (const Claim& claim : battle.claims) {
    if (claim.is_accepted && claim.claimant == claim.unit_owner && claim.claimant != reviewer &&
        claim.statement.time <= cutoff && !has_reviewed(battle, reviewer, claim)) {
      battle.state.get_mutable<DisputeRecord>().reviews.push_back({reviewer, claim.unit_owner, claim.statement.verb});
    }
  }
}

void reset_reviews(Battle& battle, PlayerId owner) {
  std::erase_if(battle.state.get_mutable<DisputeRecord>().reviews,
                [&](const CompletedReview& review) { return review.owner == owner; });
}

void record_dispute(Battle& battle, PlayerId disputer) {
  clear_dispute_record(battle, disputer);
  for (const Claim& claim : battle.claims) {
    if (!is_accepted_by(claim, disputer))
      battle.state.get_mutable<DisputeRecord>().disputed_claims.push_back({disputer, claim});
  }
}

void clear_dispute_record(Battle& battle, PlayerId disputer) {
  std::erase_if(battle.state.get_mutable<DisputeRecord>().disputed_claims,
                [&](const DisputedClaim& entry) { return disputer == no_player || entry.disputer == disputer; });
}

void renew_disputes(Battle& battle, const Claim& claim) {
  for (const DisputedClaim& entry : battle.state.get<DisputeRecord>().disputed_claims) {
    if (entry.claim.claimant == claim.claimant && entry.claim.statement.is_equivalent_to(claim.statement))
      battle.find_side(entry.disputer)->is_disputing = true;
  }
}

void close_dispute(Battle& battle) {
  const std::vector<Claim> original_claims = battle.claims;
  std::erase_if(battle.claims, [&](const Claim& claim) {
    return !claim.is_accepted && std::ranges::any_of(original_claims, [&](const Claim& other) {
      return has_same_subject(claim, other) && other.statement.fields != claim.statement.fields &&
             (other.is_accepted || !is_own_losses(claim));
    });
  });
  for (Side& side : battle.sides) {
    side.is_disputing = false;
    for (Claim& claim : battle.claims) {
      if (claim.is_accepted || is_own_losses(claim)) append_unique(claim.agreed_by, side.player);
    }
  }
  clear_dispute_record(battle, no_player);
}

void drop_open_claims(Battle& battle) {
  close_dispute(battle);
  std::erase_if(battle.claims, [](const Claim& claim) { return !claim.is_accepted && !is_own_losses(claim); });
}

std::vector<Claim> rule_on_claims(Battle& battle, PlayerId upheld_player) {
  std::vector<Claim> disputed_claims = battle.claims;
  std::erase_if(disputed_claims, [&](const Claim& claim) { return !is_disputed(battle, claim); });
  if (upheld_player != no_player) strike_disputed_own_losses(battle, upheld_player);
  // With the result settled, the dispute was about these claims, so a repeat of one reopens it.
  std::vector<DisputedClaim> renewable_disputes = battle.state.get<DisputeRecord>().disputed_claims;
  std::erase_if(renewable_disputes, [&](const DisputedClaim& entry) {
    return !battle.verdict || entry.disputer != upheld_player || !is_own_losses(entry.claim) ||
           includes_subject(battle.claims, entry.claim);
  });
  if (upheld_player != no_player) uphold_claims(battle, upheld_player);
  close_dispute(battle);
  battle.state.get_mutable<DisputeRecord>().disputed_claims = std::move(renewable_disputes);
  std::erase_if(battle.claims, [&](const Claim& claim) {
    return !claim.is_accepted && !is_own_losses(claim) && includes_subject(disputed_claims, claim);
  });
  std::vector<Claim>& ruled_claims = battle.state.get_mutable<DisputeRecord>().ruled_claims;
  for (const Claim& claim : disputed_claims) {
    if (claim.unit_owner != no_player && !includes_subject(ruled_claims, claim)) ruled_claims.push_back(claim);
  }
  std::erase_if(disputed_claims, [&](const Claim& claim) {
    return claim.unit_owner == no_player || std::ranges::any_of(battle.claims, [&](const Claim& remaining_claim) {
             return remaining_claim.statement.is_equivalent_to(claim.statement);
           });
  });
  return disputed_claims;
}

bool was_ruled_on(const Battle& battle, const Claim& claim) {
  return includes_subject(battle.state.get<DisputeRecord>().ruled_claims, claim);
}

}  // namespace fieldpost
