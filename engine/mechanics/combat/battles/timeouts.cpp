#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/mechanics/combat/battles/disputes.hpp"
#include "engine/mechanics/combat/battles/excused_timeouts.hpp"
#include "engine/mechanics/combat/battles/rulings.hpp"
#include "engine/turn/campaign_builder.hpp"

namespace fieldpost {
namespace {

// The order in which a deadline settles a battle's questions: the result before the losses.
enum DeadlineRank { dispute_rank = 10, result_rank = 20, losses_rank = 30 };

void carry_over_or_dice(TurnContext& turn, Battle& battle) {
  if (is_carry_over_disabled(turn) || (is_at_carry_over_limit(turn, battle) && !turn.is_window_shortened())) {
    settle_by_dice(turn, battle);
  } else {
    carry_over_battle(turn, battle);
  }
}

void refer_unplayed_battle(TurnContext& turn, const Battle& battle, const std::vector<Message>& excuses) {
  Question question{.kind = "unplayed",
                    .subject = battle.name,
                    .prompt = {"asks-unplayed"_msg, {{"battle", battle.name}}},
                    .details = describe_claims(turn.campaign.rules, turn.world.public_state, battle),
                    .on_timeout = {"silence-carried"_msg},
                    .sample_answers = {make_ruling({{"carry", true}}), make_ruling({{"dice", true}})},
                    .time_limit = turn.campaign.get_settings<BattleSettings>().unplayed_ruling_timeout};
  question.details.append_range(excuses);
  for (const Side* side : get_team_leaders(battle))
    question.sample_answers.push_back(make_ruling({{"winner", turn.get_player_name(side->player)}, {"forfeit", true}}));
  turn.ask_question(referee, std::move(question));
}

void settle_unreported_battle(TurnContext& turn, Battle& battle) {
  const Time offer_deadline =
      get_offer_deadline(turn.campaign.get_settings<BattleSettings>(), battle, turn.world.public_state.deadline);
  std::vector<PlayerId> available_players;
  std::vector<Message> excuses;
  for (const Side& side : battle.sides) {
    if (side.is_absent) continue;
    const Message* excuse = turn.find_exemption(side.player, "result", battle.name);
    if (side.available_since.value_or(infinite_time) <= offer_deadline) {
      if (!std::ranges::any_of(available_players,
                               [&](PlayerId other_player) { return battle.are_allied(other_player, side.player); }))
        available_players.push_back(side.player);
    } else if (excuse != nullptr) {
      excuses.push_back(describe_excuse(turn.world.public_state, side.player, *excuse));
    }
  }
  const bool needs_ruling = available_players.size() > 1 || !excuses.empty();
  if (battle.location == no_place) {
    award_forfeit(turn, battle, no_player);
  } else if (is_carry_over_disabled(turn) || turn.is_window_shortened() ||
             (is_at_carry_over_limit(turn, battle) && battle.carry_over_count > 0 && available_players.empty())) {
    carry_over_or_dice(turn, battle);
  } else if (!needs_ruling) {
    award_forfeit(turn, battle, available_players.empty() ? no_player : available_players.front());
  } else if (is_at_carry_over_limit(turn, battle)) {
    settle_by_dice(turn, battle);
  } else {
    refer_unplayed_battle(turn, battle, excuses);
  }
}

std::vector<Message> handle_result_timeout(TurnContext& turn, PlayerId player_id, const Question& question) {
  Battle& battle = turn.world.battles.at(question.subject);
  const bool is_referred = turn.world.find_question(referee, "unplayed", battle.name) != nullptr;
  if (!battle.verdict && !battle.is_deferred && !is_referred) {
    settle_unreported_battle(turn, battle);
    review_battle(turn, battle);
  }
  if (battle.location == no_place) return {};
  const Value arguments{{"battle", battle.name}};
  if (!battle.verdict) return {{battle.is_deferred ? "carried-over"_msg : "unplayed-referred"_msg, arguments}};
  if (battle.verdict->was_fought())
    return {{is_carry_over_disabled(turn) ? "unreported-diced"_msg : "unplayed-diced"_msg, arguments}};
  if (battle.is_won_by(player_id)) return {};
  return {{battle.verdict->winner == no_player ? "all-forfeited"_msg : "you-forfeited"_msg, arguments},
          {"next-battle-alone"_msg}};
}

std::vector<Message> interrupt_agreement(TurnContext& turn, Battle& battle) {
  const Value arguments{{"battle", battle.name}};
  MessageKey message_key = "carried-over"_msg;
  if (battle.verdict) {
    drop_open_claims(battle);
    message_key = "report-lapsed"_msg;
  } else if (is_carry_over_disabled(turn)) {
    settle_by_dice(turn, battle);
    message_key = "unreported-diced"_msg;
  } else if (!battle.is_deferred) {
    carry_over_battle(turn, battle);
  }
  review_battle(turn, battle);
  return {{message_key, arguments}};
}

// Accepts the claims that `side` has not answered, except those on which the referee ruled. If `referral` is not null,
// later claims stay open, since `side` was not prompted for them.
std::vector<Message> accept_on_timeout(Battle& battle, const Side& side, const ExcusedTimeout* referral = nullptr) {
  const auto has_timed_out = [&](const Claim& claim) {
    return awaits_agreement(claim, side) &&
           (referral == nullptr || std::ranges::any_of(referral->claims, [&](const Claim& referred_claim) {
              return referred_claim.claimant == claim.claimant &&
                     referred_claim.statement.is_equivalent_to(claim.statement);
            }));
  };
  std::vector<Message> messages;
  if (std::erase_if(battle.claims,
                    [&](const Claim& claim) { return has_timed_out(claim) && was_ruled_on(battle, claim); }) > 0) {
    messages.push_back({"ruled-claims-lapsed"_msg, {{"battle", battle.name}}});
  }
  for (Claim& claim : battle.claims) {
    if (!has_timed_out(claim)) continue;
    claim.agreed_by.push_back(side.player);
    append_unique(messages, Message{"report-stands"_msg, {{"battle", battle.name}}});
  }
  mark_reviewed(battle, side.player, referral == nullptr ? infinite_time : referral->referred_at);
  return messages;
}

std::vector<Message> handle_agreement_timeout(TurnContext& turn, PlayerId player_id, const Question& question) {
  Battle& battle = turn.world.battles.at(question.subject);
  Side& side = *battle.find_side(player_id);
  const Message* excuse = turn.find_exemption(player_id, "agree", battle.name);
  // A forced turn must not end the time to answer, and cannot wait for a ruling on an excuse.
  if (turn.input.is_forced && (question.get_due_time(infinite_time) > turn.input.time || excuse != nullptr) &&
      std::ranges::any_of(battle.claims, [&](const Claim& claim) { return awaits_agreement(claim, side); })) {
    return interrupt_agreement(turn, battle);
  }
  // Otherwise a player could claim a win in every turn against an inactive opponent.
  if (battle.location == no_place && !battle.verdict && turn.get_army(player_id).get_counter("misses") > 0) {
    award_forfeit(turn, battle, no_player);
    review_battle(turn, battle);
    return {};
  }
  if (excuse == nullptr || turn.input.is_forced) {
    std::vector<Message> messages = accept_on_timeout(battle, side);
    review_battle(turn, battle);
    return messages;
  }
  refer_unanswered_report(turn, battle, side, *excuse);
  return {{"agreement-referred"_msg, {{"why", make_message_argument(*excuse)}}}};
}

std::vector<Message> handle_losses_timeout(TurnContext& turn, PlayerId player_id, const Question& question) {
  Battle& battle = turn.world.battles.at(question.subject);
  const Message* excuse = turn.find_exemption(player_id, "losses", battle.name);
  // A forced turn cannot wait for a ruling, and an absence needs none.
  if (excuse != nullptr && excuse->key != "player-away"_msg && !turn.input.is_forced && !turn.is_window_shortened())
    return {refer_unreported_losses(turn, battle, *battle.find_side(player_id), *excuse)};
  if (excuse != nullptr || turn.is_window_shortened()) {
    // Standard losses would be a forfeit, so it is left to the referee to set any that are due.
    battle.find_side(player_id)->losses_waived = true;
    turn.record_event(
        referee, {"log-losses-waived"_msg, {{"player", turn.get_player_name(player_id)}, {"battle", battle.name}}});
    return {{"losses-waived"_msg, {{"battle", battle.name}}}};
  }
  battle.find_side(player_id)->has_default_losses = true;
  review_battle(turn, battle);
  return {{"standard-losses"_msg, {{"battle", battle.name}}}};
}

void accept_referred_report(TurnContext& turn, Battle& battle) {
  for (Side& side : battle.sides) {
    const ExcusedTimeout* referral = find_excused_answer(battle, side);
    if (referral == nullptr) continue;
    for (Message& message : accept_on_timeout(battle, side, referral))
      turn.send_notice(side.player, std::move(message));
    side.is_disputing = false;
    side.report_undelivered = false;
  }
}

std::vector<Message> handle_ruling_timeout(TurnContext& turn, PlayerId /*player_id*/, const Question& question) {
  Battle& battle = turn.world.battles.at(question.subject);
  if (is_accepted_by_default(battle)) {
    accept_referred_report(turn, battle);
  } else if (battle.verdict) {
    drop_open_claims(battle);
  } else if (is_result_undecided(battle)) {
    carry_over_or_dice(turn, battle);
  } else {
    close_dispute(battle);
  }
  review_battle(turn, battle);
  return {};
}

}  // namespace

bool is_carry_over_disabled(const TurnContext& turn) {
  return turn.campaign.get_settings<BattleSettings>().dice_unplayed_battles;
}

// A shortened turn does not count towards `max_carry_overs`.
void carry_over_battle(TurnContext& turn, Battle& battle) {
  battle.is_deferred = true;
  if (!turn.is_window_shortened()) ++battle.carry_over_count;
  for (const Side& side : battle.sides) turn.record_event(side.player, {"carried-over"_msg, {{"battle", battle.name}}});
}

void award_forfeit(TurnContext& turn, Battle& battle, PlayerId winner) {
  for (Side& side : battle.sides)
    side.is_absent = side.player != winner && (side.is_absent || !battle.are_allied(side.player, winner));
  set_verdict(turn, battle, {winner, VerdictKind::forfeit});
}

bool is_at_carry_over_limit(const TurnContext& turn, const Battle& battle) {
  const auto& settings = turn.campaign.get_settings<BattleSettings>();
  return is_carry_over_disabled(turn) || battle.carry_over_count >= settings.max_carry_overs.value_or(0);
}

Time get_offer_deadline(const BattleSettings& settings, const Battle& battle, Time deadline) {
  return deadline - std::min(settings.availability_notice.value_or(Duration()), (deadline - battle.opened_at) / 2);
}

void declare_losses_question(CampaignBuilder& builder) {
  builder->question_rules["losses"] = {losses_rank, handle_losses_timeout};
  declare_excused_losses_question(builder);
}

void declare_battle_questions(CampaignBuilder& builder) {
  builder->question_rules["result"] = {result_rank, handle_result_timeout};
  builder->question_rules["agree"] = {0, handle_agreement_timeout};
  builder->question_rules["dispute"] = {dispute_rank, handle_ruling_timeout};
  if (!builder->get_settings<BattleSettings>().dice_unplayed_battles)
    builder->question_rules["unplayed"] = {0, handle_ruling_timeout};
}

}  // namespace fieldpost
