#include "engine/mechanics/combat/battles/rulings.hpp"

#include "base/text.hpp"
#include "engine/mechanics/combat/battles/battle_history.hpp"
#include "engine/mechanics/combat/battles/disputes.hpp"
#include "engine/turn/campaign_builder.hpp"

namespace fieldpost {
namespace {

// Returns the side that `ruling` names in `keyword`, or `no_player` if it lacks that field.
PlayerId get_named_side(const TurnContext& turn, const Battle& battle, const Order& ruling, std::string_view keyword) {
  if (!ruling.has_field(keyword)) return no_player;
  const PlayerId player_id = turn.world.public_state.find_player(ruling.get_text(keyword));
  if (battle.find_side(player_id) == nullptr || battle.find_side(player_id)->troops.empty() ||
      turn.world.is_eliminated(player_id)) {
    reject_order("not-a-side"_msg, {{"player", ruling.get_text(keyword)}, {"battle", battle.name}});
  }
  return player_id;
}

// `winner` may be combined with `forfeit`, and `uphold` with `winner` or `draw`. Other rulings are exclusive.
void require_single_ruling(const Order& ruling) {
  const auto keyword_count =
      std::ranges::count_if(std::array{"uphold", "winner", "draw", "forfeit", "dice", "carry", "strike"},
                            [&](const char* keyword) { return ruling.has_field(keyword); });
  const bool is_pair = (ruling.has_field("forfeit") && ruling.has_field("winner")) ||
                       (ruling.has_field("uphold") && (ruling.has_field("winner") || ruling.has_field("draw")));
  if (keyword_count != (is_pair ? 2 : 1)) reject_order("one-ruling"_msg);
}

// A ruling overrides a forfeit, but cannot readmit a side with no troops.
void readmit_sides(const TurnContext& turn, Battle& battle) {
  if (!battle.verdict || battle.verdict->was_fought()) return;
  for (Side& side : battle.sides) side.is_absent = side.troops.empty() || turn.world.is_eliminated(side.player);
}

// Sides that relied on a report count as available, so that they do not forfeit.
void strike_reports(TurnContext& turn, Battle& battle) {
  if (battle.verdict) reject_order("already-settled"_msg, {{"battle", battle.name}});
  battle.claims.clear();
  battle.is_deferred = false;
  clear_dispute_record(battle, no_player);
  for (Side& side : battle.sides) {
    side.available_since = std::min(side.available_since.value_or(infinite_time), battle.opened_at);
    reset_reviews(battle, side.player);
  }
  notify_sides(turn, battle, {"reports-struck"_msg});
}

void postpone_battle(TurnContext& turn, Battle& battle) {
  if (battle.verdict) reject_order("already-settled"_msg, {{"battle", battle.name}});
  if (is_carry_over_disabled(turn)) reject_order("never-carried-over"_msg);
  if (!battle.is_deferred) carry_over_battle(turn, battle);
  notify_sides(turn, battle, {"carried-over"_msg});
}

void require_report(const TurnContext& turn, const Battle& battle, PlayerId upheld_player, bool needs_result) {
  const Value arguments{{"player", turn.get_player_name(upheld_player)}, {"battle", battle.name}};
  const bool disputes_details = battle.verdict && battle.find_side(upheld_player)->is_disputing;
  if (!disputes_details && find_by(battle.claims, &Claim::claimant, upheld_player) == nullptr)
    reject_order("reported-nothing"_msg, arguments);
  if (needs_result && lacks_disputed_result(battle, upheld_player)) reject_order("ruling-needs-result"_msg, arguments);
}

// Applies `uphold`, `winner`, `draw` or `dice`, and returns the claims that it strikes.
std::vector<Claim> rule_on_reports(TurnContext& turn, Battle& battle, const Order& ruling) {
  const PlayerId winner = get_named_side(turn, battle, ruling, "winner");
  const PlayerId upheld_player = get_named_side(turn, battle, ruling, "uphold");
  const bool gives_result = winner != no_player || ruling.has_field("draw") || ruling.has_field("dice");
  if (upheld_player != no_player) require_report(turn, battle, upheld_player, !gives_result);
  if (!gives_result) return rule_on_claims(battle, upheld_player);
  readmit_sides(turn, battle);
  if (get_present_sides(battle).empty()) reject_order("already-settled"_msg, {{"battle", battle.name}});
  std::erase_if(battle.claims, [](const Claim& claim) { return claim.unit_owner == no_player; });
  std::vector<Claim> struck_claims = rule_on_claims(battle, upheld_player);
  if (ruling.has_field("dice")) {
    settle_by_dice(turn, battle);
    return {};
  }
  if (winner != no_player) battle.find_side(winner)->is_absent = false;
  set_verdict(turn, battle, {winner, VerdictKind::played});
  return struck_claims;
}

Message rule_on_battle(TurnContext& turn, const std::string& name, const Order& ruling) {
  Battle& battle = turn.world.battles.at(name);
  require_single_ruling(ruling);
  turn.withdraw_question(referee, "unplayed", name);
  notify_sides(turn, battle, {"referee-ruled"_msg, {{"reason", ruling.get_text("because")}}});
  std::vector<std::string> struck_claims;
  if (ruling.has_field("carry")) {
    postpone_battle(turn, battle);
  } else if (ruling.has_field("strike")) {
    strike_reports(turn, battle);
  } else if (ruling.has_field("forfeit")) {
    award_forfeit(turn, battle, get_named_side(turn, battle, ruling, "winner"));
  } else {
    for (const Claim& claim : rule_on_reports(turn, battle, ruling))
      struck_claims.push_back(turn.campaign.rules.format_order(claim.statement));
  }
  if (!struck_claims.empty())
    notify_sides(turn, battle, {"claims-struck"_msg, {{"claims", join(struck_claims, "; ")}}});
  review_battle(turn, battle);
  return {"ruled"_msg, {{"battle", name}, {"struck", join(struck_claims, "; ")}}};
}

Message settle_battle(TurnContext& turn, const Order& order) {
  if (const Battle* open_battle = find_open_battle(turn.world, order))
    return rule_on_battle(turn, open_battle->name, order);
  require_single_ruling(order);
  return correct_past_battle(turn, order);
}

std::vector<Order> make_sample_rulings(const World& world) {
  std::vector<Order> orders;
  for (const auto& [name, battle] : world.battles) {
    orders.push_back(make_order("settle", name, {{"dice", true}}));
    orders.push_back(make_order("settle", name, {{"draw", true}, {"because", "both sides held"}}));
  }
  for (const PastBattle& past_battle : world.state.get<BattleHistory>().battles) {
    orders.push_back(make_order("settle", past_battle.name,
                                {{"winner", world.public_state.get_player_name(past_battle.sides.back().player)},
                                 {"turn", past_battle.last_turn}}));
  }
  return orders;
}

}  // namespace

const Battle* find_open_battle(const World& world, const Command& settle_order) {
  const std::string folded_name = fold_case(settle_order.subject);
  const auto open_battle =
      std::ranges::find_if(world.battles, [&](const auto& entry) { return fold_case(entry.first) == folded_name; });
  if (open_battle == world.battles.end()) return nullptr;
  const Value* turn_field = settle_order.fields.find("turn");
  if (turn_field == nullptr) return &open_battle->second;
  // A battle can open in the turn that ends an earlier battle of the same name.
  const bool matches_open_battle =
      turn_field->get_number() >= open_battle->second.turn && turn_field->get_number() <= world.public_state.turn &&
      find_past_battles(world, settle_order).empty() && settle_order.fields.find(unrecorded_battles_field) == nullptr;
  return matches_open_battle ? &open_battle->second : nullptr;
}

void declare_rulings(CampaignBuilder& builder) {
  std::vector<Field> fields{field::mark_optional(field::make_name("uphold", "player")),
                            field::mark_optional(field::make_name("winner", "player")),
                            field::make_flag("draw"),
                            field::make_flag("forfeit"),
                            field::make_flag("dice"),
                            field::make_flag("carry"),
                            field::make_flag("strike"),
                            field::mark_optional(field::make_prose("because"))};
  for (auto& [kind, rule] : builder->question_rules) {
    if (kind != "dispute" && kind != "unplayed") continue;
    rule.ruling_fields = fields;
    rule.on_ruling = [](TurnContext& turn, const Question& question, const Order& ruling) {
      return rule_on_battle(turn, question.subject, ruling);
    };
  }
  fields.insert(fields.end() - 1, field::mark_optional(field::make_number("turn")));
  RefereeCommand& settle_command =
      builder.add_referee_command({"settle", field::make_new_name("", any_battle_kind), fields}, settle_battle);
  settle_command.make_samples = make_sample_rulings;
  settle_command.allowed_after_game_end = true;
}

}  // namespace fieldpost
