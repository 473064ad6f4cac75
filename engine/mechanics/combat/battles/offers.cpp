#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/mechanics/combat/battles/disputes.hpp"

namespace fieldpost {
namespace {

const Battle& require_battle(const View& view, const std::string& name) {
  const Battle& battle = *find_by(view.battles, &Battle::name, name);
  if (battle.find_side(view.player_id)->is_absent) reject_order("you-conceded"_msg, {{"battle", name}});
  return battle;
}

// Returns whether `claim` is by another player than `player_id` and precedes `answer`. Only such claims can be agreed
// to or disputed.
bool precedes_answer(const Claim& claim, PlayerId player_id, const Order& answer) {
  return claim.claimant != player_id && claim.statement.time <= answer.time;
}

void require_no_result(const View& view, const Order& order) {
  const Battle& battle = require_unsettled_battle(view, order.subject);
  if (std::ranges::any_of(battle.claims, [](const Claim& claim) { return claim.unit_owner == no_player; })) {
    reject_order("result-is-in"_msg, {{"battle", battle.name}});
  }
}

Message dry_run_agreement(const View& view, const Order& order) {
  const Battle& battle = require_battle(view, order.subject);
  const bool has_claims = std::ranges::any_of(
      battle.claims, [&](const Claim& claim) { return precedes_answer(claim, view.player_id, order); });
  if (!has_claims && !battle.verdict) reject_order("nothing-reported"_msg, {{"battle", battle.name}});
  return {"agreed"_msg};
}

void apply_agreement(TurnContext& turn, PlayerId player_id, const Order& order) {
  Battle& battle = turn.world.battles.at(order.subject);
  const std::vector<Claim> original_claims = battle.claims;
  // Agreeing withdraws the player's own claims on the same subjects, except those in this mail.
  const auto contradicts = [&](const Claim& own_claim, const Claim& other) {
    return own_claim.claimant == player_id && !own_claim.is_accepted && precedes_answer(other, player_id, order) &&
           has_same_subject(own_claim, other);
  };
  const auto is_in_current_mail = [&](const Claim& own_claim) {
    return std::ranges::any_of(turn.input.orders, [&](const Order& submitted_order) {
      return submitted_order.verb == own_claim.statement.verb &&
             fold_case(submitted_order.subject) == fold_case(own_claim.statement.subject);
    });
  };
  std::erase_if(battle.claims, [&](const Claim& own_claim) {
    return own_claim.statement.time <= order.time && !is_in_current_mail(own_claim) &&
           std::ranges::any_of(original_claims, [&](const Claim& other) { return contradicts(own_claim, other); });
  });
  for (Claim& claim : battle.claims) {
    const bool is_contradicted =
        std::ranges::any_of(battle.claims, [&](const Claim& own_claim) { return contradicts(own_claim, claim); });
    if (precedes_answer(claim, player_id, order) && !is_contradicted) append_unique(claim.agreed_by, player_id);
  }
  battle.find_side(player_id)->is_disputing = false;
  clear_dispute_record(battle, player_id);
  mark_reviewed(battle, player_id, order.time);
  review_battle(turn, battle);
}

Message dry_run_dispute(const View& view, const Order& order) {
  const Battle& battle = require_battle(view, order.subject);
  const bool has_open_claim = std::ranges::any_of(battle.claims, [&](const Claim& claim) {
    return precedes_answer(claim, view.player_id, order) && !std::ranges::contains(claim.agreed_by, view.player_id);
  });
  if (!has_open_claim)
    reject_order(battle.verdict ? "already-settled"_msg : "nothing-reported"_msg, {{"battle", battle.name}});
  return {"disputed"_msg};
}

void apply_dispute(TurnContext& turn, PlayerId player_id, const Order& order) {
  Battle& battle = turn.world.battles.at(order.subject);
  Side& side = *battle.find_side(player_id);
  side.report_undelivered = false;
  record_dispute(battle, player_id);
  if (order.has_field("because")) side.dispute_reason = order.get_text("because");
  if (!std::exchange(side.is_disputing, true)) {
    notify_sides(turn, battle, {"disputed-by"_msg, {{"player", turn.get_player_name(player_id)}}}, player_id);
  }
  review_battle(turn, battle);
}

void apply_concession(TurnContext& turn, PlayerId player_id, const Order& order) {
  Battle& battle = turn.world.battles.at(order.subject);
  battle.find_side(player_id)->is_absent = true;
  std::erase_if(battle.claims,
                [&](const Claim& claim) { return claim.claimant == player_id || claim.unit_owner == player_id; });
  handle_sides_change(turn, battle, {"conceded-by"_msg, {{"player", turn.get_player_name(player_id)}}});
}

Message dry_run_offer(const BattleSettings& settings, const View& view, const Order& order) {
  const Battle& battle = require_unsettled_battle(view, order.subject);
  if (settings.dice_unplayed_battles) return {"passed-on"_msg};
  const Time offer_deadline = get_offer_deadline(settings, battle, view.public_state->deadline);
  const Time first_offer_time =
      std::min(battle.find_side(view.player_id)->available_since.value_or(infinite_time), order.time);
  // The cut-off moves with the deadline when the pause ends.
  if (first_offer_time > offer_deadline && view.public_state->paused) return {"offer-in-pause"_msg};
  return {first_offer_time <= offer_deadline ? "offer-counts"_msg : "offer-too-late"_msg,
          {{"by", make_time_argument(offer_deadline)}}};
}

void apply_offer(TurnContext& turn, PlayerId player_id, const Order& order) {
  Battle& battle = turn.world.battles.at(order.subject);
  Side& side = *battle.find_side(player_id);
  const bool is_changed = !side.available_since || side.dates != order.get_text("text");
  side.available_since = std::min(side.available_since.value_or(infinite_time), order.time);
  side.dates = order.get_text("text");
  if (is_changed)
    notify_sides(turn, battle, {"offered"_msg, {{"player", turn.get_player_name(player_id)}, {"dates", side.dates}}},
                 player_id);
  review_battle(turn, battle);
}

// `ready`, sent after a report has reached the player, ends their review period.
void end_reviews_on_ready(TurnContext& turn, PlayerId player_id) {
  const Order* ready_order = find_by(turn.input.orders, &Order::verb, "ready");
  if (ready_order == nullptr || turn.input.has_parse_errors || !turn.input_result.receipt.rejected.empty()) return;
  for (const std::string& name : turn.world.get_player(player_id).battles) {
    Battle& battle = turn.world.battles.at(name);
    const bool was_review_pending = awaits_review(battle, *battle.find_side(player_id));
    mark_reviewed(battle, player_id, ready_order->time);
    if (was_review_pending) review_battle(turn, battle);
  }
}

void request_dice(TurnContext& turn, PlayerId player_id, const Order& order) {
  Battle& battle = turn.world.battles.at(order.subject);
  if (std::exchange(battle.find_side(player_id)->wants_dice, true)) return;
  notify_sides(turn, battle, {"dice-asked"_msg, {{"player", turn.get_player_name(player_id)}}}, player_id);
  review_battle(turn, battle);
}

}  // namespace

const Battle& require_unsettled_battle(const View& view, const std::string& name) {
  const Battle& battle = require_battle(view, name);
  if (battle.verdict) reject_order("already-settled"_msg, {{"battle", name}});
  return battle;
}

void declare_offers(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<BattleSettings>();
  const Field battle_field = field::make_name("", "battle");
  const auto add_rule = [&](Verb verb, std::string conflict_group, int bot_probability_percent,
                            decltype(OrderRule::dry_run_order) dry_run_order, Campaign::Action action) {
    builder.add_order({.verb = std::move(verb),
                       .effect = OrderRule::Effect::immediate,
                       .stage = stage::answering,
                       .conflict_group = std::move(conflict_group),
                       .bot_probability_percent = bot_probability_percent,
                       .dry_run_order = std::move(dry_run_order)},
                      std::move(action));
  };
  add_rule({"agree", field::mark_list(battle_field)}, "answer", 2, dry_run_agreement, apply_agreement);
  add_rule({"dispute", battle_field, {field::mark_optional(field::make_prose("because"))}}, "answer", 1,
           dry_run_dispute, apply_dispute);
  add_rule(
      {"concede", battle_field}, "result", 1,
      [](const View& view, const Order& order) {
        require_no_result(view, order);
        return Message{"conceded"_msg};
      },
      apply_concession);
  add_rule(
      {"dice", battle_field}, "result", 2,
      [](const View& view, const Order& order) {
        require_unsettled_battle(view, order.subject);
        return Message{"dice-wanted"_msg};
      },
      request_dice);
  add_rule(
      {"available", battle_field, {field::mark_optional(field::make_prose(""))}}, "available", 4,
      [&](const View& view, const Order& order) { return dry_run_offer(settings, view, order); }, apply_offer);
  builder->on_submit.emplace_back(end_reviews_on_ready);
}

}  // namespace fieldpost
