#include "base/text.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/mechanics/combat/battles/disputes.hpp"
#include "engine/mechanics/combat/battles/excused_timeouts.hpp"
#include "engine/mechanics/combat/battles/published_results.hpp"

namespace fieldpost {
namespace {

void reach_verdict(TurnContext& turn, Battle& battle) {
  const std::vector<const Side*> present_sides = get_present_sides(battle);
  if (get_team_leaders(battle).size() < 2) {
    set_verdict(turn, battle,
                {present_sides.empty() ? no_player : present_sides.front()->player, VerdictKind::forfeit});
  } else if (const Order* result_claim = battle.find_accepted_claim("result", no_player, battle.name)) {
    set_verdict(turn, battle,
                {turn.world.public_state.find_player(result_claim->get_text("winner")), VerdictKind::played});
  } else if (!std::ranges::any_of(present_sides, [](const Side* side) { return !side->wants_dice; })) {
    settle_by_dice(turn, battle);
  }
}

// Applies the difference between the aftermaths `previous_force` and `current_force` to `force`, keeping the referee's
// edits.
void apply_force_changes(Force& force, const Force& previous_force, const Force& current_force) {
  const auto update_member = [&](auto Force::* member) {
    if (force.*member == previous_force.*member) force.*member = current_force.*member;
  };
  update_member(&Force::models);
  update_member(&Force::wounds);
  update_member(&Force::immobile_turns);
  update_member(&Force::experience);
  update_member(&Force::advances);
  force.models = std::min(force.models, force.full_models);
  force.wounds = std::min(force.wounds, force.full_wounds);
}

// Recomputes each force from its pre-battle state, so that a later report or ruling replaces an earlier one instead of
// adding to it.
void recompute_aftermath(TurnContext& turn, Battle& battle, const Verdict& verdict) {
  for (Side& side : battle.sides) {
    side.aftermath.clear();
    for (Troop& troop : side.troops) {
      Force* force = turn.get_army(side.player).find_force_or_unit(troop.force.name);
      if (force == nullptr) continue;
      if (force->location != troop.force.location && !turn.campaign.tables.get_unit_type(*force).is_summoned) continue;
      const Force previous_force = std::exchange(troop.force_after, troop.force);
      for (const auto& hook : turn.campaign.get_hooks<BattleHooks>().aftermath) {
        if (verdict.was_fought() && !side.is_absent) hook(turn, battle, side.player, troop.force_after, side.aftermath);
      }
      apply_force_changes(*force, previous_force, troop.force_after);
    }
  }
}

const Claim* find_first_result(const Battle& battle) { return find_by(battle.claims, &Claim::unit_owner, no_player); }

Question make_result_question(const TurnContext& turn, const Battle& battle, PlayerId player_id) {
  std::vector<std::string> opponents;
  const auto& settings = turn.campaign.get_settings<BattleSettings>();
  const Time cutoff = get_offer_deadline(settings, battle, turn.world.public_state.deadline);
  const bool is_available = std::ranges::any_of(battle.sides, [&](const Side& side) {
    return !side.is_absent && battle.are_allied(side.player, player_id) &&
           side.available_since.value_or(infinite_time) <= cutoff;
  });
  Question question{.kind = "result",
                    .subject = battle.name,
                    .on_timeout = {is_available ? "silence-result-available"_msg : "silence-result"_msg,
                                   {{"may_be_diced", is_at_carry_over_limit(turn, battle)}}}};
  if (settings.dice_unplayed_battles) question.on_timeout = {"silence-result-diced"_msg};
  if (battle.location == no_place) {
    question.on_timeout = {"silence-friendly"_msg};
    question.blocks_turn = false;
  }
  for (const Side* side : get_present_sides(battle)) {
    if (!battle.are_allied(side->player, player_id)) opponents.push_back(turn.get_player_name(side->player));
  }
  for (const Side* side : get_team_leaders(battle)) {
    question.sample_answers.push_back(
        make_order("result", battle.name, {{"winner", turn.get_player_name(side->player)}}));
  }
  if (!is_available) question.sample_answers.push_back(make_order("available", battle.name));
  if (battle.location == no_place) question.sample_answers.push_back(make_order("concede", battle.name));
  question.prompt = {"asks-result"_msg, {{"battle", battle.name}, {"opponents", join(opponents, ", ")}}};
  return question;
}

Question make_losses_question(const TurnContext& turn, const Battle& battle, const Side& side) {
  Question question{.kind = "losses",
                    .subject = battle.name,
                    .prompt = {"asks-losses"_msg, {{"battle", battle.name}}},
                    .on_timeout = {"silence-losses"_msg}};
  for (const Troop& troop : side.troops) {
    if (!question.sample_answers.empty() || turn.campaign.tables.get_unit_type(troop.force).is_machine) continue;
    question.sample_answers.push_back(
        make_order("losses", troop.force.name, {{turn.campaign.get_hooks<BattleHooks>().losses_field, 1}}));
  }
  question.sample_answers.push_back(
      make_order("losses", battle.name, {{"of", turn.get_player_name(side.player)}, {"none", true}}));
  return question;
}

Question make_dispute_question(const TurnContext& turn, const Battle& battle) {
  Question question{.kind = "dispute",
                    .subject = battle.name,
                    .prompt = {"asks-dispute"_msg, {{"battle", battle.name}}},
                    .details = describe_claims(turn.campaign.rules, turn.world.public_state, battle),
                    .on_timeout = {!is_result_undecided(battle)           ? "silence-detail"_msg
                                   : is_at_carry_over_limit(turn, battle) ? "silence-diced"_msg
                                                                          : "silence-carried"_msg}};
  question.blocks_turn = battle.location != no_place || !turn.world.public_state.orders_closed;
  if (is_only_unanswered(battle)) question.prompt.key = "asks-unanswered-report"_msg;
  if (is_accepted_by_default(battle)) {
    question.on_timeout = {"silence-agree"_msg};
    question.time_limit = get_excuse_ruling_timeout(turn);
    question.blocks_turn = turn.world.window.is_open && battle.location != no_place;
  }
  std::vector<PlayerId> claimants;
  if (const Claim* result_claim = find_first_result(battle)) claimants.push_back(result_claim->claimant);
  for (const Claim& claim : battle.claims) append_unique(claimants, claim.claimant);
  for (const PlayerId player_id : claimants) {
    Value fields{{"uphold", turn.get_player_name(player_id)}};
    if (lacks_disputed_result(battle, player_id)) fields.set("draw", true);
    question.sample_answers.push_back(make_ruling(std::move(fields)));
  }
  if (std::ranges::any_of(battle.claims, [](const Claim& claim) { return claim.unit_owner != no_player; }))
    question.details.push_back({"ruling-covers-details"_msg});
  for (const Side* side : get_team_leaders(battle)) {
    question.sample_answers.push_back(make_ruling({{"winner", turn.get_player_name(side->player)}}));
  }
  question.sample_answers.push_back(make_ruling({{"draw", true}}));
  question.sample_answers.push_back(make_ruling({{"dice", true}}));
  if (!battle.verdict) question.sample_answers.push_back(make_ruling({{"strike", true}}));
  return question;
}

void update_dispute_question(TurnContext& turn, const Battle& battle, bool is_open) {
  Question question = make_dispute_question(turn, battle);
  // set_question_open() does not update `prompt` or `time_limit`, so a change to either needs a new question.
  const Question* queued_question = turn.world.find_question(referee, "dispute", battle.name);
  if (queued_question != nullptr && (queued_question->prompt.key != question.prompt.key ||
                                     queued_question->time_limit.has_value() != question.time_limit.has_value())) {
    turn.withdraw_question(referee, "dispute", battle.name);
  }
  turn.set_question_open(referee, is_open, std::move(question));
}

void update_questions(TurnContext& turn, const Battle& battle) {
  const bool needs_ruling = is_contested(battle);
  const bool is_undecided = needs_ruling && !is_accepted_by_default(battle);
  const bool is_unreported = !battle.verdict && find_first_result(battle) == nullptr;
  const bool is_played = battle.verdict ? battle.verdict->method == VerdictKind::played
                                        : !is_unreported && !is_undecided && !battle.is_deferred;
  const bool asks_losses = is_played && turn.campaign.question_rules.contains("losses");
  // Any player can claim a friendly game, so it must not delay the turn.
  const bool is_friendly = battle.location == no_place;
  update_dispute_question(turn, battle, needs_ruling && !battle.is_deferred);
  update_excused_losses_question(turn, battle, asks_losses);
  if (!is_unreported) turn.withdraw_question(referee, "unplayed", battle.name);
  if (!is_unreported) turn.withdraw_question(referee, "mission", battle.name);
  const bool is_referred = turn.world.find_question(referee, "unplayed", battle.name) != nullptr;
  for (const Side& side : battle.sides) {
    const bool is_present = !side.is_absent && !turn.world.is_eliminated(side.player);
    turn.set_question_open(side.player,
                           is_present && is_unreported && !needs_ruling && !battle.is_deferred && !is_referred,
                           make_result_question(turn, battle, side.player));
    const bool needs_answer =
        awaits_review(battle, side) ||
        std::ranges::any_of(battle.claims, [&](const Claim& claim) { return awaits_agreement(claim, side); });
    const bool reopens_ruling = std::ranges::any_of(battle.claims, [&](const Claim& claim) {
      return awaits_agreement(claim, side) && was_ruled_on(battle, claim);
    });
    turn.set_question_open(side.player, is_present && needs_answer && !needs_ruling && !battle.is_deferred,
                           {.kind = "agree",
                            .subject = battle.name,
                            .prompt = {"asks-agree"_msg, {{"battle", battle.name}}},
                            .on_timeout = {reopens_ruling ? "silence-agree-ruled"_msg : "silence-agree"_msg,
                                           {{"may_be_diced", !battle.verdict && is_at_carry_over_limit(turn, battle)}}},
                            .sample_answers = {make_order("agree", battle.name), make_order("dispute", battle.name)},
                            .time_limit = turn.campaign.get_settings<BattleSettings>().agreement_timeout,
                            // For a carried-over battle, this must not block a turn in progress.
                            .blocks_turn = turn.world.window.is_open && !is_friendly});
    const bool are_losses_due = asks_losses && !side.has_default_losses && !side.losses_waived &&
                                !has_reported_losses(battle, side.player, is_undecided);
    turn.set_question_open(side.player, is_present && are_losses_due, make_losses_question(turn, battle, side));
  }
}

}  // namespace

std::vector<const Side*> get_present_sides(const Battle& battle) {
  std::vector<const Side*> present_sides;
  for (const Side& side : battle.sides) {
    if (!side.is_absent) present_sides.push_back(&side);
  }
  return present_sides;
}

std::vector<const Side*> get_team_leaders(const Battle& battle) {
  std::vector<const Side*> leaders;
  for (const Side* side : get_present_sides(battle)) {
    const auto is_team_mate = [&](const Side* other) { return battle.are_allied(other->player, side->player); };
    if (!std::ranges::any_of(leaders, is_team_mate)) leaders.push_back(side);
  }
  return leaders;
}

bool has_reported_losses(const Battle& battle, PlayerId owner, bool accepted_only) {
  return std::ranges::any_of(battle.claims, [&](const Claim& claim) {
    return claim.unit_owner == owner && claim.statement.verb == "losses" && (claim.is_accepted || !accepted_only);
  });
}

std::vector<Message> describe_claims(const Rules& rules, const PublicState& public_state, const Battle& battle) {
  std::vector<Message> messages;
  for (const Side& side : battle.sides) {
    std::vector<std::string> claim_lines;
    for (const Claim& claim : battle.claims) {
      if (claim.claimant == side.player) claim_lines.push_back(rules.format_order(claim.statement));
    }
    const ExcusedTimeout* timeout = find_excused_answer(battle, side);
    messages.push_back({"side-says"_msg,
                        {{"player", public_state.get_player_name(side.player)},
                         {"points", side.get_points()},
                         {"said", join(claim_lines, "; ")},
                         {"disputes", side.is_disputing && !side.report_undelivered},
                         {"unheard", side.is_disputing && side.report_undelivered && timeout == nullptr},
                         {"grounds", side.dispute_reason},
                         {"available", side.available_since.has_value()},
                         {"dates", side.dates},
                         {"absent", side.is_absent}}});
    if (timeout != nullptr) messages.push_back(describe_excuse(public_state, side.player, timeout->excuse));
  }
  return messages;
}

void set_verdict(TurnContext& turn, Battle& battle, Verdict verdict) {
  if (verdict.method != VerdictKind::played) battle.claims.clear();
  for (Side& side : battle.sides) {
    side.has_default_losses = verdict.method == VerdictKind::diced;
    side.is_disputing = side.is_disputing && verdict.method == VerdictKind::played;
  }
  battle.is_deferred = false;
  const Message notice{"battle-settled"_msg,
                       {{"winner", turn.get_player_name(verdict.winner)},
                        {"forfeit", !verdict.was_fought()},
                        {"diced", verdict.method == VerdictKind::diced}}};
  notify_sides(turn, battle, add_battle_score(notice, battle));
  battle.verdict = verdict;
}

void review_battle(TurnContext& turn, Battle& battle) {
  evaluate_claims(battle);
  if (!battle.verdict) reach_verdict(turn, battle);
  if (battle.verdict) recompute_aftermath(turn, battle, *battle.verdict);
  update_questions(turn, battle);
}

}  // namespace fieldpost
