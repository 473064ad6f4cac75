#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/mechanics/combat/battles/disputes.hpp"

namespace fieldpost {
namespace {

// Bounds the quadratic comparison of claims.
constexpr int max_claims_per_side = 150;

// Returns whether `owner_claim` is an owner's report of losses at least as high as those in `other`.
bool admits_losses(const Claim& owner_claim, const Claim& other) {
  if (owner_claim.claimant != owner_claim.unit_owner || owner_claim.statement.verb != "losses") return false;
  const auto get_other_fields = [](const Order& order) {
    Value::Members fields = order.fields.get_members();
    std::erase_if(fields, [](const Value::Member& member) {
      return member.first == "models" || member.first == "points" || member.first == "wounds";
    });
    return fields;
  };
  return get_other_fields(owner_claim.statement) == get_other_fields(other.statement) &&
         owner_claim.statement.get_number("models") >= other.statement.get_number("models") &&
         owner_claim.statement.get_number("points") >= other.statement.get_number("points");
}

// Returns whether `claim` harms only its author and does not reduce an accepted claim.
bool needs_no_agreement(const Battle& battle, const Claim& claim) {
  if (claim.claimant != claim.unit_owner || (claim.statement.verb != "losses" && claim.statement.verb != "fled"))
    return false;
  return !std::ranges::any_of(battle.claims, [&](const Claim& other) {
    return other.is_accepted && has_same_subject(claim, other) && !admits_losses(claim, other);
  });
}

// Identical claims agree, and so does an owner who admits more losses than were claimed.
void match_claims(Battle& battle) {
  for (Claim& claim : battle.claims) {
    for (const Claim& other : battle.claims) {
      if (other.claimant == claim.claimant || !has_same_subject(claim, other)) continue;
      if (other.statement.fields == claim.statement.fields || admits_losses(other, claim))
        append_unique(claim.agreed_by, other.claimant);
      if (admits_losses(claim, other)) append_unique(claim.agreed_by, other.claimant);
    }
  }
}

bool are_conflicting(const Claim& first, const Claim& other) {
  return first.claimant != other.claimant && has_same_subject(first, other) &&
         !(first.is_accepted && other.is_accepted) && !std::ranges::contains(first.agreed_by, other.claimant) &&
         !std::ranges::contains(other.agreed_by, first.claimant);
}

}  // namespace

bool has_same_subject(const Claim& first, const Claim& other) {
  return first.unit_owner == other.unit_owner && first.statement.verb == other.statement.verb &&
         first.statement.subject == other.statement.subject;
}

bool awaits_agreement(const Claim& claim, const Side& side) {
  return !claim.is_accepted && !side.is_absent && claim.claimant != side.player &&
         !std::ranges::contains(claim.agreed_by, side.player);
}

bool has_conflicting_claims(const Battle& battle) {
  return std::ranges::any_of(battle.claims, [&](const Claim& first) {
    return std::ranges::any_of(battle.claims, [&](const Claim& other) { return are_conflicting(first, other); });
  });
}

bool is_contested(const Battle& battle) {
  return std::ranges::any_of(battle.sides, [](const Side& side) { return side.is_disputing; }) ||
         has_conflicting_claims(battle);
}

bool is_result_undecided(const Battle& battle) {
  if (battle.verdict) return false;
  const Claim* result_claim = find_by(battle.claims, &Claim::unit_owner, no_player);
  return result_claim == nullptr ||
         std::ranges::any_of(battle.sides, [](const Side& side) { return side.is_disputing; }) ||
         std::ranges::any_of(battle.claims, [&](const Claim& other) { return are_conflicting(*result_claim, other); });
}

bool lacks_disputed_result(const Battle& battle, PlayerId player) {
  const auto is_player_result = [&](const Claim& claim) {
    return claim.unit_owner == no_player && claim.claimant == player;
  };
  return is_result_undecided(battle) && find_by(battle.claims, &Claim::unit_owner, no_player) != nullptr &&
         !std::ranges::any_of(battle.claims, is_player_result);
}

void evaluate_claims(Battle& battle) {
  match_claims(battle);
  std::vector<Claim> accepted_claims;
  for (Claim& claim : battle.claims) {
    if (claim.is_accepted) continue;
    const bool is_agreed =
        !std::ranges::any_of(battle.sides, [&](const Side& side) { return awaits_agreement(claim, side); });
    const bool has_conflict =
        std::ranges::any_of(battle.claims, [&](const Claim& other) { return are_conflicting(claim, other); });
    if (is_agreed || (!has_conflict && needs_no_agreement(battle, claim))) accepted_claims.push_back(claim);
  }
  // One claim is accepted per subject: the latest, or the owner's if it admits more losses.
  for (Claim& claim : accepted_claims) {
    const bool is_superseded = std::ranges::any_of(battle.claims, [&](const Claim& other) {
      return other.claimant != claim.claimant && has_same_subject(claim, other) && admits_losses(other, claim) &&
             (other.is_accepted || std::ranges::any_of(accepted_claims, [&](const Claim& accepted_claim) {
                return accepted_claim.claimant == other.claimant && has_same_subject(accepted_claim, other);
              }));
    });
    std::erase_if(battle.claims, [&](const Claim& other) {
      return has_same_subject(claim, other) && (!is_superseded || other.claimant == claim.claimant);
    });
    claim.is_accepted = true;
    if (!is_superseded) battle.claims.push_back(std::move(claim));
  }
  // A dispute ends when no disputed claim remains.
  for (Side& side : battle.sides) {
    side.is_disputing =
        side.is_disputing && !side.is_absent && std::ranges::any_of(battle.claims, [&](const Claim& claim) {
          return claim.claimant != side.player && !std::ranges::contains(claim.agreed_by, side.player);
        });
  }
}

void require_open_to_claim(const View& view, const Battle& battle, const Claim& claim) {
  const Value arguments{{"battle", battle.name}};
  if (battle.find_side(view.player_id)->is_absent) reject_order("you-conceded"_msg, arguments);
  if (battle.verdict && battle.verdict->method != VerdictKind::played) reject_order("battle-not-played"_msg, arguments);
  const bool is_duplicate = std::ranges::any_of(
      battle.claims, [&](const Claim& other) { return other.statement.is_equivalent_to(claim.statement); });
  if (is_duplicate) return;
  if (std::ranges::count(battle.claims, view.player_id, &Claim::claimant) >= max_claims_per_side &&
      claim.unit_owner != no_player) {
    reject_order("too-many-claims"_msg, {{"most", max_claims_per_side}});
  }
  const bool is_settled = std::ranges::any_of(battle.claims, [&](const Claim& other) {
    return other.is_accepted && other.claimant != view.player_id && has_same_subject(claim, other) &&
           std::ranges::contains(other.agreed_by, view.player_id) && !admits_losses(claim, other);
  });
  if (is_settled) reject_order("already-stands"_msg, arguments);
  if (std::ranges::any_of(battle.claims, [&](const Claim& other) {
        return other.claimant == view.player_id && has_same_subject(claim, other) &&
               other.statement.time > claim.statement.time;
      })) {
    reject_order("overtaken"_msg);
  }
  // Each new claim extends the others' timeout, so one side could otherwise stall a turn indefinitely.
  const bool is_late = claim.statement.time > view.public_state->deadline && !view.public_state->paused;
  const bool has_earlier_claim = std::ranges::any_of(battle.claims, [&](const Claim& other) {
    return other.claimant == view.player_id && other.statement.time < claim.statement.time;
  });
  if (is_late && has_earlier_claim && !needs_no_agreement(battle, claim))
    reject_order("report-too-late"_msg, arguments);
}

void add_claim(TurnContext& turn, Battle& battle, Claim claim) {
  const auto is_same_author_and_subject = [&](const Claim& other) {
    return other.claimant == claim.claimant && has_same_subject(claim, other);
  };
  const auto is_duplicate = [&](const Claim& other) {
    return is_same_author_and_subject(other) && other.statement.fields == claim.statement.fields;
  };
  // Repeating the accepted claim withdraws a pending correction.
  const auto withdrawn_count = std::erase_if(battle.claims, [&](const Claim& other) {
    return is_same_author_and_subject(other) && !other.is_accepted && !is_duplicate(other) &&
           other.statement.time <= claim.statement.time;
  });
  if (std::ranges::any_of(battle.claims, is_duplicate)) {
    if (withdrawn_count > 0) review_battle(turn, battle);
    return;
  }
  claim.statement.line = 0;
  // A side that reports has already been sent the other sides' earlier claims.
  mark_reviewed(battle, claim.claimant, claim.statement.time);
  std::vector<PlayerId> reviewers;
  for (const Side& side : battle.sides) {
    if (awaits_review(battle, side)) reviewers.push_back(side.player);
  }
  battle.claims.push_back(claim);
  renew_disputes(battle, claim);
  evaluate_claims(battle);
  const Claim* stored_claim = nullptr;
  for (const Claim& other : battle.claims) stored_claim = is_same_author_and_subject(other) ? &other : stored_claim;
  for (const Side& side : battle.sides) {
    // Restart the side's timeout.
    const bool starts_review = awaits_review(battle, side) && !std::ranges::contains(reviewers, side.player);
    if (starts_review || (stored_claim != nullptr && awaits_agreement(*stored_claim, side)))
      turn.withdraw_question(side.player, "agree", battle.name);
  }
  notify_sides(turn, battle, {"reported"_msg, {{"player", turn.get_player_name(claim.claimant)}}}, claim.claimant);
  review_battle(turn, battle);
}

}  // namespace fieldpost
