#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/mechanics/combat/battles/disputes.hpp"

namespace fieldpost {
namespace {

// A name that two armies share refers to the unit of `sender`, unless `of` is given.
Combatant find_combatant(const std::vector<const Battle*>& battles, const PublicState& public_state, PlayerId sender,
                         const Order& order) {
  std::vector<Combatant> matches;
  const std::string folded_name = fold_case(order.subject);
  for (const Battle* battle : battles) {
    for (const Side& side : battle->sides) {
      if (order.has_field("of") && side.player != public_state.find_player(order.get_text("of"))) continue;
      for (const Troop& troop : side.troops) {
        if (fold_case(troop.force.name) != folded_name) continue;
        if (side.player == sender) return {battle, sender, &troop.force};
        matches.push_back({battle, side.player, &troop.force});
      }
    }
  }
  const auto has_subject_name = [&](const Battle* battle) { return battle->name == order.subject; };
  if (matches.empty() && std::ranges::any_of(battles, has_subject_name))
    reject_order("name-a-unit"_msg, {{"battle", order.subject}});
  if (matches.empty())
    reject_order("not-in-your-battles"_msg, {{"force", order.subject}, {"owner", order.get_text("of")}});
  if (matches.size() > 1) reject_order("whose-unit"_msg, {{"force", order.subject}});
  return matches.front();
}

// Returns the claims for an order such as `losses F6 none`: one for every side, or for the one that `of` names.
std::vector<Claim> make_no_loss_claims(const View& view, const Order& order) {
  const Battle* battle = find_by(view.battles, &Battle::name, order.subject);
  if (battle == nullptr) return {};
  std::vector<Claim> claims;
  for (const Side& side : battle->sides) {
    const std::string& owner = view.public_state->get_player_name(side.player);
    if (side.is_absent || (order.has_field("of") && order.get_text("of") != owner)) continue;
    Claim& claim = claims.emplace_back(Claim{view.player_id, side.player, order});
    claim.statement.fields = {{"of", owner}, {"none", true}};
  }
  return claims;
}

bool is_battle_wide(const View& view, const Order& order) {
  return order.has_field("none") && find_by(view.battles, &Battle::name, order.subject) != nullptr;
}

Message dry_run_claim(const ClaimCheck& check, const View& view, Order& order) {
  if (is_battle_wide(view, order)) {
    const std::vector<Claim> claims = make_no_loss_claims(view, order);
    if (claims.empty()) reject_order("not-a-side"_msg, {{"player", order.get_text("of")}, {"battle", order.subject}});
    for (const Claim& claim : claims) {
      require_open_to_claim(view, *find_by(view.battles, &Battle::name, order.subject), claim);
    }
    return {"no-losses"_msg};
  }
  const Combatant combatant = find_combatant(view, order);
  const std::string& owner = view.public_state->get_player_name(combatant.owner);
  if (combatant.battle->find_side(combatant.owner)->is_absent) {
    reject_order("not-a-side"_msg, {{"player", owner}, {"battle", combatant.battle->name}});
  }
  Message effect = check(*combatant.unit, order);
  order.subject = combatant.unit->name;
  order.fields = merge_values({{"of", owner}}, order.fields);
  require_open_to_claim(view, *combatant.battle, {view.player_id, combatant.owner, order});
  return effect;
}

void record_claim(TurnContext& turn, PlayerId player_id, const Order& order) {
  const View view = make_view(turn.world, player_id);
  if (is_battle_wide(view, order)) {
    for (const Claim& claim : make_no_loss_claims(view, order))
      add_claim(turn, turn.world.battles.at(order.subject), claim);
    return;
  }
  const Combatant combatant = find_combatant(view, order);
  add_claim(turn, turn.world.battles.at(combatant.battle->name), {player_id, combatant.owner, order});
}

Message dry_run_result(const View& view, Order& order) {
  const Battle& battle = *find_by(view.battles, &Battle::name, order.subject);
  if (order.has_field("winner") == order.has_field("draw"))
    reject_order("winner-or-draw"_msg, {{"battle", battle.name}});
  const PlayerId winner =
      order.has_field("draw") ? no_player : view.public_state->find_player(order.get_text("winner"));
  if (winner != no_player && (battle.find_side(winner) == nullptr || battle.find_side(winner)->is_absent)) {
    reject_order("not-a-side"_msg, {{"player", order.get_text("winner")}, {"battle", battle.name}});
  }
  // Naming either of two team-mates is the same report.
  for (const Side* leader : get_team_leaders(battle)) {
    if (battle.are_allied(leader->player, winner))
      order.fields.set("winner", view.public_state->get_player_name(leader->player));
  }
  if (battle.verdict) {
    if (battle.verdict->winner != winner && !battle.is_won_by(winner))
      reject_order("already-settled"_msg, {{"battle", battle.name}});
    return {"as-settled"_msg};
  }
  require_open_to_claim(view, battle, {view.player_id, no_player, order});
  return {"result-sent"_msg};
}

void withdraw_report(TurnContext& turn, PlayerId player_id, const Order& order) {
  if (!std::ranges::contains(turn.world.get_player(player_id).battles, order.subject)) return;
  Battle& battle = turn.world.battles.at(order.subject);
  const auto is_withdrawn = [&](const Claim& claim) {
    return claim.claimant == player_id && (!claim.is_accepted || !battle.verdict) && claim.statement.time <= order.time;
  };
  const bool is_result_withdrawn = std::ranges::any_of(
      battle.claims, [&](const Claim& claim) { return claim.unit_owner == no_player && is_withdrawn(claim); });
  const Time offer_deadline =
      get_offer_deadline(turn.campaign.get_settings<BattleSettings>(), battle, turn.world.public_state.deadline);
  // The other sides relied on that result, so they count as available.
  for (Side& side : battle.sides) {
    if (is_result_withdrawn && side.player != player_id)
      side.available_since = std::min({side.available_since.value_or(infinite_time), order.time, offer_deadline});
  }
  battle.find_side(player_id)->wants_dice = false;
  if (!battle.verdict) reset_reviews(battle, player_id);
  if (std::erase_if(battle.claims, is_withdrawn) > 0)
    notify_sides(turn, battle, {"report-withdrawn"_msg, {{"player", turn.get_player_name(player_id)}}}, player_id);
  review_battle(turn, battle);
}

std::vector<std::string> list_combatant_names(const View& view) {
  std::vector<std::string> names;
  for (const Battle& battle : view.battles) {
    names.push_back(battle.name);
    for (const Side& side : battle.sides) {
      for (const Troop& troop : side.troops) names.push_back(troop.force.name);
    }
  }
  // Included so that an absent unit gets a specific error, and a newly summoned one is recognized.
  for (const Force& force : view.army.forces) {
    names.push_back(force.name);
    for (const Force& unit : force.units) names.push_back(unit.name);
  }
  return names;
}

}  // namespace

Combatant find_combatant(const View& view, const Order& order) {
  std::vector<const Battle*> battles;
  for (const Battle& battle : view.battles) battles.push_back(&battle);
  return find_combatant(battles, *view.public_state, view.player_id, order);
}

void declare_claim(CampaignBuilder& builder, Verb verb, int bot_probability_percent, ClaimCheck check) {
  verb.subject = field::make_name("", "combatant");
  verb.subject.is_list = verb.fields.empty();
  verb.fields.insert(verb.fields.begin(), field::mark_optional(field::make_name("of", "player")));
  const std::string conflict_group = verb.name;
  builder.add_order({.verb = std::move(verb),
                     .effect = OrderRule::Effect::immediate,
                     .stage = stage::detailing,
                     .conflict_group = conflict_group,
                     .key_field = "of",
                     .bot_probability_percent = bot_probability_percent,
                     .dry_run_order = [check = std::move(check)](
                                          View& view, Order& order) { return dry_run_claim(check, view, order); }},
                    record_claim);
}

void declare_reports(CampaignBuilder& builder) {
  builder->rules.name_providers["combatant"] = list_combatant_names;
  builder.add_order({.verb = {"result",
                              field::make_name("", "battle"),
                              {field::mark_optional(field::make_name("winner", "player")), field::make_flag("draw")}},
                     .effect = OrderRule::Effect::immediate,
                     .stage = stage::reporting,
                     .conflict_group = "result",
                     .bot_probability_percent = 3,
                     .dry_run_order = dry_run_result},
                    [](TurnContext& turn, PlayerId player_id, const Order& order) {
                      Battle& battle = turn.world.battles.at(order.subject);
                      if (!battle.verdict) add_claim(turn, battle, {player_id, no_player, order});
                    });
  builder->on_cancel.emplace_back(withdraw_report);
}

}  // namespace fieldpost
